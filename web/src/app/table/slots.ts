/** What surrounds a game's own table: it differs between live play, a replay and a lesson. */

import { type ComponentChildren, createContext } from "preact";
import type { GameModule } from "../gameModule";
import type { LogLine } from "./Log";

export interface TableSlots {
  Rules?: GameModule["Rules"];
  /** In the top bar's corner. Without it, there is a way home. */
  menu?: ComponentChildren;
  /** Under the top bar. */
  banner?: ComponentChildren;
  /** Above the board, which makes room for them. */
  notices?: ComponentChildren;
  /** Lies over the top bar for a moment. */
  toast?: ComponentChildren;
  /** For a shared screen. */
  lastSaid?: ComponentChildren;
  /** By seat. */
  reactions?: Record<number, ComponentChildren>;
  /** Beside the prompt, when it only says whose turn it is. */
  whileWaiting?: ComponentChildren;
  /** Buttons beside the last move. */
  tools?: ComponentChildren;
  /** In place of the game's own prompt. */
  prompt?: string;
  /** Beside the prompt. */
  clock?: ComponentChildren;
  /** Under the log, on a screen wide enough to show that. */
  side?: ComponentChildren;
  /** In place of the game's own controls. */
  controls?: ComponentChildren;
  /** For a screen that covers the table while it waits for a player: what would end the wait. */
  waitRemedies?: ComponentChildren;
  /** Lies over everything, given the log and the first event since this seat's last turn. */
  recap?(log: LogLine[], since: number): ComponentChildren;
  /** Under the final scores. Without it, they are not shown. */
  ending?: { body: ComponentChildren; footer: ComponentChildren };
}

export const SlotsContext = createContext<TableSlots>({});
