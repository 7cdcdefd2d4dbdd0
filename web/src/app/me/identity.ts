/** The secret tokens by which the server knows this device, and the guests who share it. */

import { request } from "../net/api";
import type { Guest, Look, Lookup } from "../net/schema";
import { readStored, writeStored } from "../storage";

const TOKEN_BYTES = 16;
const PERSONAL = ["name", "typedName", "look", "drafts", "seats", "record", "notices"] as const;
/** Sent when this tab changes its token or its guests. Other tabs get a `storage` event. */
export const IDENTITY_CHANGED = "identity-changed";

function freshToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const hasToken = (): boolean => readStored("token", "") !== "";

export function myToken(): string {
  if (!hasToken()) writeStored("token", freshToken());
  return readStored("token", "");
}

/** A shared screen has a token of its own, so that no private link opens the chat that it shows. */
export function screenToken(): string {
  if (!readStored("screenToken", "")) writeStored("screenToken", freshToken());
  return readStored("screenToken", "");
}

/** Takes the token from the server's cookie, which outlasts storage that Safari has erased. */
export async function recallToken(): Promise<void> {
  const { token } = await request("GET /api/me/cookie");
  if (token && !hasToken()) {
    writeStored("token", token);
    writeStored("known", true);
  }
}

/** Notes that the server has a person for this device, so that their going is noticed. */
export const noteKnown = (): void => writeStored("known", true);

/**
 * Renews the cookie and the list of guests. If this device's person has been forgotten, or has
 * signed it out, it starts afresh: their old private links hold its token.
 */
export async function checkIn(): Promise<void> {
  const [token, wasKnown] = [myToken(), readStored("known", false)];
  const [{ is_known }] = await Promise.all([
    request("POST /api/me/cookie", { token }),
    refreshGuests(),
  ]);
  if (token !== myToken()) return;
  if (is_known) noteKnown();
  else if (wasKnown) {
    for (const key of PERSONAL) writeStored(key, null);
    await signOutOthers();
  }
}

/** Gives this device a new token, and ends every other that its person has. */
export async function signOutOthers(): Promise<void> {
  // Kept first, so that the person is not lost if the reply is.
  writeStored("nextToken", readStored("nextToken", freshToken()));
  const token = readStored("nextToken", "");
  await request("POST /api/me/sign-out-others", { token: myToken(), body: { token } });
  writeStored("token", token);
  writeStored("nextToken", null);
  writeStored("known", false);
  await checkIn();
  dispatchEvent(new Event(IDENTITY_CHANGED));
}

export const isSigningOut = (): boolean => readStored("nextToken", "") !== "";

export const fetchHome = (token: string) => request("GET /api/me", { token });

/** Makes one person of this device's and those who have these tokens. */
export async function linkWith(tokens: string[]): Promise<void> {
  await request("POST /api/me/tokens", { token: myToken(), body: { tokens } });
}

export async function forgetMe(): Promise<void> {
  await request("DELETE /api/me", { token: myToken() });
  noteKnown();
  await checkIn();
}

export const guests = (): Guest[] => readStored<Guest[]>("sharers", []);

export async function refreshGuests(): Promise<void> {
  const token = myToken();
  const found = (await request("GET /api/me/guests", { token })).guests;
  if (token !== myToken() || JSON.stringify(found) === JSON.stringify(guests())) return;
  writeStored("sharers", found);
  dispatchEvent(new Event(IDENTITY_CHANGED));
}

/** Returns the token of the guest with that name, unless it is taken, or else of a new one. */
export async function guestToken(look: Look, taken: (string | undefined)[]): Promise<string> {
  await refreshGuests();
  const name = look.name.trim();
  const isSame = (each: Guest) => each.name.toLowerCase() === name.toLowerCase();
  const known = guests().find((each) => isSame(each) && !taken.includes(each.token));
  if (known) return known.token;
  const body = { name, face: look.face, colour: look.colour };
  const { token } = await request("POST /api/me/guests", { token: myToken(), body });
  await refreshGuests();
  return token;
}

/** Lets the person who has that token play on this device too, as a guest. */
export async function shareWith(token: string): Promise<void> {
  await request("POST /api/me/guests/link", { token: myToken(), body: { token } });
  await refreshGuests();
}

/** Finds the group's newest table, and which of this device's tokens belong to the group. */
export function lookUpGroup(code: string, onlyWatches = false): Promise<Lookup> {
  const tokens = onlyWatches ? [] : [myToken(), ...guests().map((it) => it.token)];
  return request("POST /api/tables/{code}/lookup", { code, body: { tokens } });
}
