import type { GameEntry } from "../../app/contract";
import { Cover } from "./art/Cover";

export const gus: GameEntry = { Cover, load: () => import("./module") };
