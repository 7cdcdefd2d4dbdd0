/** What this browser stores. Where storage is blocked, values last as long as the tab. */

import type { Retry } from "./learning/retry";
import { platform } from "./platform";

type Preference = "language" | "muted" | "no_reactions" | "speaks" | "notices";
/** `sharers` is a copy of the server's list of guests. Earlier releases wrote `guests`. */
type Identity = "token" | "nextToken" | "known" | "sharers" | "guests" | "name" | "look";
/** The static site's: this browser's id as a host, and what it knows of another. */
type Site = "hostId" | "reachable" | "guestSeenAt" | "hostName";
type Place = "drafts" | "seats" | "record" | "lessons";
type Key = Preference | Identity | Site | Place | "typedName" | "screenToken";

/** These are the same with every host. No host may be sent what is stored about another. */
const SHARED: Key[] = [
  ...([
    "language",
    "muted",
    "no_reactions",
    "speaks",
    "name",
    "typedName",
    "look",
    "lessons",
  ] as const),
  ...(["hostId", "reachable", "guestSeenAt"] as const),
];
const nameOf = (key: Key) =>
  `sobremesa.${SHARED.includes(key) ? "" : platform.storagePrefix}${key}`;

/** What is stored about one table. `token` and `guests` were written by earlier releases. */
export interface StoredTable {
  /** For each seat, how many of the game's events have had their screens shown. */
  screens?: Record<number, number>;
  /** What a seat has privately guessed, by the seat and then what the guess is about. */
  guesses?: Record<number, Record<string, string>>;
  /** For each seat of a slow table, how far the game and the talk had got at its last look. */
  looked?: Record<number, { events: number; lines: number }>;
  /** The newest way back as this person that they have been told of. */
  seenReturn?: number;
  /** The news of this table that the person has asked not to be shown on other pages. */
  hushed?: "playing" | "turn";
  /** At a practice table, the coach's remark that it was opened from. */
  retry?: Retry;
  token?: string;
  guests?: string[];
  /** Whether an earlier release has already migrated those two. */
  isCarriedOver?: boolean;
}

const MAX_TABLES = 100;
// The tab's history keeps this through a reload, and is there even with storage blocked.
const unsaved = new Map<string, string>(history.state?.unsaved);

// A record is too large for it. Drafts change with each letter, which is too often for Safari.
const fitsInHistory = (name: string) => !/\.(record|drafts)$/.test(name);

export function historyState(): object {
  return { ...history.state, unsaved: [...unsaved].filter(([name]) => fitsInHistory(name)) };
}

export function readStored<T>(key: Key, fallback: T): T {
  try {
    return (
      JSON.parse(unsaved.get(nameOf(key)) ?? localStorage.getItem(nameOf(key)) ?? "") ?? fallback
    );
  } catch {
    return fallback;
  }
}

export function writeStored(key: Key, value: unknown): void {
  const wasUnsaved = unsaved.delete(nameOf(key));
  try {
    localStorage.setItem(nameOf(key), JSON.stringify(value));
  } catch {
    unsaved.set(nameOf(key), JSON.stringify(value));
  }
  const isNews = wasUnsaved || unsaved.has(nameOf(key));
  if (isNews && fitsInHistory(nameOf(key))) history.replaceState(historyState(), "");
}

export const isStorageBlocked = (): boolean => unsaved.has(nameOf("token"));

export function storedTables(): Record<string, StoredTable> {
  return readStored("seats", {});
}

export function storeForTable(code: string, notes: StoredTable): void {
  const { [code]: old, ...rest } = storedTables();
  const newest = Object.entries(rest).slice(-MAX_TABLES);
  writeStored("seats", Object.fromEntries([...newest, [code, { ...old, ...notes }]]));
}
