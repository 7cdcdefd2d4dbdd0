import type { GameEntry } from "../../app/contract";
import { Cover } from "./art/Cover";

export const campo: GameEntry = {
  Cover,
  load: () => import("./module"),
  loadSheets: async () => (await import("./Sheets")).Sheets,
};
