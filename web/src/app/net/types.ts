/** What the server sends. docs/http.md describes it. */

export interface GameEvent {
  type: string;
  seat: number;
}

export interface View<E extends GameEvent = GameEvent> {
  game: string;
  players: number;
  seat: number | null;
  to_move: number | null;
  winners: number[];
  legal_moves: string[];
  event_count: number;
  events: E[];
}

export interface Player {
  id: number;
  name: string;
  bot: string | null;
  host: boolean;
}

export interface TableState {
  code: string;
  game: string;
  status: "lobby" | "playing" | "over";
  seq: number;
  ply: number;
  seat: number | null;
  options: Record<string, unknown>;
  warnings: { code: string; message: string; params: Record<string, unknown> }[];
  players: Player[];
  view: View | null;
}

export type OptionInfo =
  | { type: "bool"; default: boolean; recommended_for?: number[] }
  | { type: "int"; default: number; min: number; max: number }
  | { type: "file"; default: object; max_bytes: number };

export interface GameInfo {
  name: string;
  players: { min: number; max: number; suggested: number };
  options: Record<string, OptionInfo>;
  presets: Record<string, Record<string, unknown>>;
  bots: string[];
}

export interface RefusalBody {
  error: string;
  params: Record<string, string | number>;
  message: string;
}
