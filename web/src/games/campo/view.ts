/** A seat's view of Campo Explosivo. docs/campo.md describes each key. */

import type { GameProps } from "../../app/gameModule";
import type { ViewWith } from "../../app/net/types";
import type { Card, Facts, Overlays } from "./schema";

export type * from "./schema";

export type CampoView = ViewWith<Facts>;
export type CampoEvent = Facts["events"][number];
export type Game = GameProps<CampoView, Overlays>;
/** Anything that lies in front of a player, to be picked up and played. */
export type Item = Card | "token";

export const ITEMS: Item[] = [
  "suit",
  "token",
  "mine",
  "explore",
  "rotate",
  "swap-tiles",
  "swap-places",
  "sabotage",
];
