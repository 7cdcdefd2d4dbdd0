import type { GameEntry } from "../app/gameModule";
import { campo } from "./campo/entry";
import { gus } from "./gus/entry";
import { saboteur, saboteur2 } from "./saboteur/entry";

/** The games that the client can draw, by the server's names for them. */
export const GAMES: Record<string, GameEntry> = { saboteur, saboteur2, campo, gus };
