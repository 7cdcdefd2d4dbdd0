/** The two choices that take more than one tap: a trade, and a spin. */

import { useHint, useStateFor } from "../../app/table/hooks";
import { type Game, optionsOf } from "./view";

export type Turn = ReturnType<typeof useTurn>;

export function useTurn(game: Game) {
  const { view, ply } = game;
  const [giving, setGiving] = useStateFor<string | null>(ply, null);
  const [spin, setSpin] = useStateFor<number | null>(ply, null);
  const spins = optionsOf(view, "spin").map(Number);
  const { length } = view.board.forest;

  /** The entry of the forest that the player would face after that spin. */
  const entryAfter = (spaces: number) =>
    ((view.pawns[view.active] ?? 0) - view.rotation - spaces + 2 * length) % length;

  function spinOn(steps: number) {
    const index = spins.indexOf(spin ?? -1) + steps;
    setSpin(spins.at(index % spins.length) ?? null);
  }

  useHint(game, ([verb, first = ""]) => {
    setGiving(verb === "trade" ? first : null);
    setSpin(verb === "spin" ? Number(first) : null);
  });

  return {
    isMine: view.legal_moves.length > 0,
    /** The crystal picked for a trade. */
    giving,
    setGiving,
    /** The spin in preview. */
    spin,
    spins,
    setSpin,
    spinOn,
    entryAfter,
  };
}
