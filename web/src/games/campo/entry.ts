import type { GameEntry } from "../../app/gameModule";
import { Cover } from "./art/Cover";

export const campo: GameEntry = {
  Cover,
  load: () => import("./module"),
  loadSheets: async () => (await import("./Sheets")).Sheets,
};
