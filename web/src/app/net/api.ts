import { lookUp, t } from "../i18n";
import { seatAt } from "../memory";
import type { RefusalBody } from "./types";

const TIMEOUT_MS = 8000;

export class Refused extends Error {
  constructor(readonly body: RefusalBody) {
    super(body.message);
  }
}

/** A failure in the player's language. A game's own catalogue words its rules. */
export function failureText(failure: unknown, game = "app"): string {
  if (!(failure instanceof Refused)) return t("error.unreachable");
  const { error, params, message } = failure.body;
  const reason = `reason.${params.reason}`;
  return lookUp(game, reason) ?? lookUp("app", `error.${error}`, params) ?? message;
}

export async function request<T>(method: string, path: string, body?: unknown, token?: string) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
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

/** A request about one table, as this browser's seat there. */
export function atTable<T>(code: string, method: string, route: string, body?: unknown) {
  return request<T>(method, `/tables/${code}/${route}`, body, seatAt(code)?.token);
}
