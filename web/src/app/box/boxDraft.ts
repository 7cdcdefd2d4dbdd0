import type { TableState } from "../net/types";
import { draftOf } from "../ui/useDraft";

export const boxDraftKey = ({ code, game }: TableState) => `box ${code} ${game}`;

/** Whether this browser has edits to the box that the table lacks. */
export function hasUnsentBox(table: TableState): boolean {
  const draft = draftOf(boxDraftKey(table));
  return draft !== undefined && JSON.stringify(draft) !== JSON.stringify(table.options.box);
}
