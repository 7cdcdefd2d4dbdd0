import { lookUp, t, type Values } from "../i18n";
import type { Refusal } from "./types";

const TIMEOUT_MS = 8000;
// A long record waits its turn on the server, and a person's change goes to all their tables.
const LONG_TIMEOUT_MS = 180_000;
const TAKES_LONG = /^\w+ \/(records|moments|reviews|coach|retries)|\/record$|^(POST|DELETE) \/me$/;

export class Refused extends Error {
  constructor(readonly body: Refusal) {
    super(body.message);
  }
}

/** A place counts a list's items from 0, and people from 1. */
function counted(place: Values[string]): string {
  const word = (_: string, index: string) => ` ${t("fault.item", { number: Number(index) + 1 })}`;
  return String(place ?? "").replace(/\[(\d+)\]/g, word);
}

/** A failure in the player's language. A game's own catalogue words its rules. */
export function failureText(failure: unknown, game = "app"): string {
  if (!(failure instanceof Refused)) return t("error.unreachable");
  const { error } = failure.body;
  const given = failure.body.params as Values;
  const params: Values = { ...given, exact: given.least === given.most };
  const cause =
    lookUp(game, `fault.${params.fault}`, params) ?? lookUp("app", `fault.${params.fault}`, params);
  const advice = params.near ? t("fault.near", { near: params.near }) : "";
  const details = {
    ...params,
    place: (error === "bad_board" ? counted(params.place) : params.place) || "none",
    cause: [cause, advice].join(" ").trim(),
  };
  const words = lookUp(game, `reason.${params.reason}`) ?? lookUp("app", `error.${error}`, details);
  return words?.trim() ?? t("error.unexpected", { error });
}

export async function request<T>(method: string, path: string, body?: unknown, token?: string) {
  const abort = new AbortController();
  const patience = TAKES_LONG.test(`${method} ${path}`) ? LONG_TIMEOUT_MS : TIMEOUT_MS;
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    const response = await fetch(`/api${path}`, {
      method,
      signal: abort.signal,
      body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
      headers: {
        "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
    });
    const reply = await response.json();
    if (!response.ok) throw new Refused(reply);
    return reply as T;
  } finally {
    clearTimeout(timer);
  }
}

/** A request about one table. Without a token, it is a spectator's. */
export function atTable<T>(
  code: string,
  method: string,
  route: string,
  body?: unknown,
  token?: string,
) {
  return request<T>(method, `/tables/${code}/${route}`, body, token);
}
