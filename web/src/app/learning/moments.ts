/** Replays and lessons ask the server for moments of a record, so they too know no rules. */

import { request } from "../net/api";
import type { Player, TalkLine, View } from "../net/types";

export interface GameRecord {
  game: string;
  players: number;
  moves: string[];
  names?: string[];
  talk?: TalkLine[];
}

export type Viewpoint = number | "all" | null;

export interface Moment {
  ply: number;
  options: Record<string, unknown>;
  view: View;
  /** Only with all secrets shown. */
  position: object | null;
}

export function momentOf({ talk: _, ...record }: GameRecord, seat: Viewpoint, ply?: number) {
  return request<Moment>("POST", "/moments", { record, seat, ply });
}

export function playerNamed(name: string, id: number, bot: string | null = null): Player {
  return { id, name, bot, host: false, person: false, connected: true, offered: false, wins: 0 };
}
