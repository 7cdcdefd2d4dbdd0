/** What the shell gives a game's screens, and what a game registers. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Chapter } from "./learning/lesson";
import type { BoxInfo } from "./net/schema";
import type { GameEvent, Player, TalkLine, View } from "./net/types";

export interface Hint {
  /** The game's screen readies it, as if the player had tapped all but the last tap. */
  move: string;
  words: string;
}

export interface GameProps<V extends View = View, Overlays = object> {
  code: string;
  /** A `screen` is shared by the room, and nobody taps it. */
  mode: "live" | "screen" | "replay" | "lesson";
  /** Turns may take days, so moves may have been made for a player who was not there. */
  isSlow?: boolean;
  view: V;
  players: Player[];
  options: Record<string, unknown>;
  /** What the engine works out from the view, for the screen to show. */
  overlays: Partial<Overlays>;
  /** How many moves have been made. Choices made at one ply don't outlive it. */
  ply: number;
  /** A move of ours is on its way. */
  sending: boolean;
  /** Why the last move, or the last one asked about, is refused. */
  refusal: string | null;
  hint: Hint | null;
  talk: TalkLine[];
  /** Only someone with a seat at a live table has it. */
  claim?(subject: string, says: string): void;
  /** The same is true of this: their view when there had been so many events, without those. */
  viewAt?(events: number): Promise<View>;
  play(move: string): void;
  /** Asks the server why a move that isn't among the legal ones is refused. */
  explain(move: string): void;
  /** It takes any hint away too. */
  clearRefusal(): void;
  /** While the player reads a screen, the bots wait. Each new screen has its own key. */
  setReading(key: string | null): void;
}

export interface SecretsProps<Position, V extends View = View> {
  view: V;
  position: Position;
  players: Player[];
}

// biome-ignore lint/suspicious/noExplicitAny: each game narrows views, positions and options to its own
type Own = any;

/** The box is the table's. It is empty for a game that has none. */
export interface RulesProps extends BoxInfo {
  /** Those of the table, or else the usual ones. */
  options: Record<string, unknown>;
}

/** One thing that a box has a count of. */
export interface Piece {
  name: string;
  picture: ComponentChildren;
}

export interface GameModule {
  Table: ComponentType<GameProps<Own, Own>>;
  Rules: ComponentType<RulesProps>;
  lesson: Chapter[];
  /** For players who can't read: what a step of the lesson is about. Its words can be spoken. */
  LessonPicture?: ComponentType<{ step: string }>;
  /** For a replay with all secrets shown: a public view, with what the position adds to it. */
  reveal(view: Own, position: Own): View;
  /** For the same: list items with the secrets that have no place in a view. */
  Secrets: ComponentType<SecretsProps<Own, Own>>;
  /** What a speaker says with a claim. */
  claimWords?(line: TalkLine, players: Player[]): string;
  /** A public event in words, for a review that marks moves. */
  eventWords?(event: GameEvent, players: Player[]): string;
  /** Shows the lobby what an option that is loaded from a file holds. */
  FilePreview?: ComponentType<{ value: Own }>;
  /** For a box: what that name stands for under that key. */
  pieceOf?(key: string, name: string): Piece;
  /** That option as a file, to be edited and loaded again. */
  fileOf?(value: Own): Promise<File>;
}

export interface GameEntry {
  Cover: ComponentType;
  /** A game's screens are fetched only when they are needed. */
  load(): Promise<GameModule>;
  /** Only a print-and-play game has it: the box, on sheets of paper. */
  loadSheets?(): Promise<ComponentType<RulesProps>>;
}
