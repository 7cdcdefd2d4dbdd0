/** The server's types, with the fields that the client adds. */

import type * as wire from "./schema";

export type { GameEvent, GameInfo, Refusal, TalkLine, View } from "./schema";

/** A game's view: the keys that every view has, and the game's own from its `schema.ts`. */
export type ViewWith<Facts> = Omit<wire.View, "events"> & Facts;

export interface Player extends wire.Player {
  /** Whether they are one of several people on this device. */
  sharesDevice?: boolean;
}

export interface TableState extends wire.TableState {
  players: Player[];
  bench: Player[];
  /** When `seconds_left` run out, by `performance.now()`. */
  deadline: number | null;
}
