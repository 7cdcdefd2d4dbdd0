import type { GameEntry } from "../app/contract";
import { saboteur } from "./saboteur/entry";

export const GAMES: Record<string, GameEntry> = { saboteur };
