/** Sorts the legal moves that came with the view by the card and the target that they name. */

import { kindOf, toolsOf, turned } from "./cards";
import type { Cell, Tool } from "./view";

export interface Play {
  move: string;
  /** As it will lie. */
  card: string;
  cell?: Cell;
  seat?: number;
  tool?: Tool;
}

export function playsOf(card: string, legalMoves: string[]): Play[] {
  const names = kindOf(card) === "path" ? [card, turned(card)] : [card];
  return legalMoves.flatMap((move): Play[] => {
    const [name = "", target = "", tool] = move.split(" ");
    if (!names.includes(name)) return [];
    if (target.includes(",")) return [{ move, card: name, cell: target }];
    return [{ move, card: name, seat: Number(target), tool: toolsOf(tool ?? name)[0] }];
  });
}

export function aimsAtPlayers(card: string): boolean {
  return toolsOf(card).length > 0;
}

/** How a card aimed at a cell or a seat is written, whether or not that is legal. */
export function attempt(card: string, target: Cell | number): string {
  const tools = toolsOf(card);
  return tools.length > 1 ? `${card} ${target} ${tools[0]}` : `${card} ${target}`;
}
