import type { GameEntry } from "../../app/gameModule";
import { Cover, ExpansionCover } from "./art/Cover";

export const saboteur: GameEntry = { Cover, load: () => import("./module") };

export const saboteur2: GameEntry = {
  Cover: ExpansionCover,
  load: () => import("./expansion/module"),
};
