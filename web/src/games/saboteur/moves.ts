/** Sorts the legal moves that came with the view by the card and the target that they name. */

import { kindOf, toolsOf, turned } from "./cards";
import type { Cell, Tool } from "./view";

export interface Play {
  move: string;
  /** The card as it will lie, which for a path may be turned. */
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
    if (target === "") return [{ move, card: name }];
    if (target.includes(",")) return [{ move, card: name, cell: target }];
    return [{ move, card: name, seat: Number(target), tool: toolsOf(tool ?? name)[0] }];
  });
}

export function aimsAtPlayers(card: string): boolean {
  return !["path", "map", "rockfall", "theft"].includes(kindOf(card));
}

/** The legal move that begins with these words and gives up these cards, in whatever order. */
export function discardMove(
  words: string,
  cards: string[],
  legalMoves: string[],
): string | undefined {
  const wanted = String([...cards].sort());
  const listed = (move: string) =>
    String(
      move
        .slice(words.length + 1)
        .split(" ")
        .sort(),
    );
  return legalMoves.find((move) => move.startsWith(`${words} `) && listed(move) === wanted);
}

/** How many cards a move that begins with these words may give up. */
export function mostDiscards(words: string, legalMoves: string[]): number {
  const moves = legalMoves.filter((move) => move.startsWith(`${words} `));
  return Math.max(0, ...moves.map((move) => move.slice(words.length + 1).split(" ").length));
}

/** The cards in front of the player that may be cleared away. */
export function clearable(legalMoves: string[]): string[] {
  const clears = legalMoves.filter((move) => move.startsWith("clear "));
  return [...new Set(clears.flatMap((move) => move.split(" ")[1] ?? []))];
}

/** How a card aimed at a cell or a seat is written, whether or not that is legal. */
export function attempt(card: string, target: Cell | number): string {
  const tools = toolsOf(card);
  return tools.length > 1 ? `${card} ${target} ${tools[0]}` : `${card} ${target}`;
}

/** Where in the hand these cards are, with a different place for each copy. */
export function slotsOf(cards: string[], hand: string[]): number[] {
  const slots: number[] = [];
  for (const card of cards)
    slots.push(hand.findIndex((it, at) => it === card && !slots.includes(at)));
  return slots;
}
