/** The secret tokens by which the server knows this device's owner and its guests. */

import { request } from "../net/api";
import type { Lookup } from "../net/schema";
import { readStored, storedTables, storeForTable, writeStored } from "../storage";

interface Guest {
  token: string;
  name: string;
}

const TOKEN_BYTES = 16;
const MAX_GUESTS = 150;

export function freshToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function myToken(): string {
  if (!readStored("token", "")) writeStored("token", freshToken());
  return readStored("token", "");
}

export const fetchHome = (token: string) => request("GET /api/me", { token });

export const guests = (): Guest[] => readStored<Guest[]>("guests", []);

export function addGuest(guest: Guest): void {
  const others = guests().filter((each) => each.token !== guest.token);
  writeStored("guests", [...others.slice(-MAX_GUESTS), guest]);
}

/** Returns the token of the guest with that name, unless it is taken, or else a new one. */
export function guestToken(name: string, taken: (string | undefined)[]): string {
  const isSame = (each: Guest) => each.name.toLowerCase() === name.toLowerCase();
  const known = guests().find((each) => isSame(each) && !taken.includes(each.token));
  return known?.token ?? freshToken();
}

/** Finds the group's newest table, and which of this device's tokens belong to the group. */
export function lookUpGroup(code: string, onlyWatches = false): Promise<Lookup> {
  const stored = storedTables()[code];
  const others = [
    stored?.token ?? "",
    ...(stored?.guests ?? []),
    ...guests().map((it) => it.token),
  ];
  const tokens = onlyWatches ? [] : [myToken(), ...others.filter(Boolean)];
  return request("POST /api/tables/{code}/lookup", { code, body: { tokens } });
}

const unmigratedTables = () =>
  Object.entries(storedTables()).filter(([, notes]) => notes.token && !notes.isCarriedOver);

export const hasTableTokens = (): boolean => unmigratedTables().length > 0;

/** Gives the owner the seats that an earlier release stored with a token for each table. */
export async function migrateTableTokens(): Promise<void> {
  const seats = unmigratedTables();
  const tokens = seats.flatMap(([, notes]) => notes.token ?? []);
  await request("POST /api/me/tokens", { token: myToken(), body: { tokens } });
  for (const [code, notes] of seats) {
    for (const token of notes.guests ?? []) addGuest({ token, name: "" });
    storeForTable(code, { isCarriedOver: true });
  }
}

/** Makes that token this device's own, and gives it all that the old one had. */
export async function switchToToken(token: string): Promise<void> {
  await request("POST /api/me/tokens", { token, body: { tokens: [myToken()] } });
  writeStored("token", token);
}

export async function forgetMe(): Promise<void> {
  await request("DELETE /api/me", { token: myToken() });
  for (const key of ["token", "name", "look", "seats", "record", "notices"] as const)
    writeStored(key, null);
}
