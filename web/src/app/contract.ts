/** What the shell gives a game's screens, and what a game registers. */

import type { ComponentType } from "preact";
import type { Player, View } from "./net/types";

export interface GameProps<V extends View = View> {
  code: string;
  view: V;
  players: Player[];
  options: Record<string, unknown>;
  /** How many moves have been made. Choices made at one ply don't outlive it. */
  ply: number;
  /** A move of ours is on its way. */
  sending: boolean;
  /** Why the last move, or the last one asked about, is refused. */
  refusal: string | null;
  play(move: string): void;
  /** Asks the server why a move that isn't among the legal ones is refused. */
  explain(move: string): void;
  clearRefusal(): void;
  /** While the player reads a screen, the bots wait. Each new screen has its own key. */
  setReading(key: string | null): void;
}

export interface GameModule {
  // biome-ignore lint/suspicious/noExplicitAny: each game narrows the view to its own
  Table: ComponentType<GameProps<any>>;
  Rules: ComponentType;
  /** Shows the lobby what an option that is loaded from a file holds. */
  // biome-ignore lint/suspicious/noExplicitAny: each game knows its own options
  FilePreview?: ComponentType<{ value: any }>;
}

export interface GameEntry {
  Cover: ComponentType;
  /** A game's screens are fetched only when they are needed. */
  load(): Promise<GameModule>;
}
