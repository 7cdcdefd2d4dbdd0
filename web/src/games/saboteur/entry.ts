import type { GameEntry } from "../../app/contract";
import { Cover } from "./art/Cover";

export const saboteur: GameEntry = { Cover, load: () => import("./module") };
