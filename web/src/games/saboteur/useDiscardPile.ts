/** Holds the cards picked to discard, or to clear away a card in front of the player. */

import { useKeyedState } from "../../app/ui/useKeyedState";
import { clearable, discardMove, mostDiscards } from "./moves";
import type { Game } from "./view";

interface Pile {
  /** The card to clear away, or null for a plain discard. */
  clearing: string | null;
  slots: number[];
}

export function useDiscardPile(game: Game) {
  const { hand, legal_moves: legal } = game.view;
  const [pile, setPile] = useKeyedState<Pile | null>(game.ply, null);
  const wordsFor = (clearing: string | null) => (clearing ? `clear ${clearing}` : "discard");
  const words = wordsFor(pile?.clearing ?? null);
  const cards = pile?.slots.flatMap((slot) => hand[slot] ?? []) ?? [];

  /** Sets the pile. With too many cards, those picked first go back. */
  function hold(clearing: string | null, slots: number[]) {
    setPile({ clearing, slots: slots.slice(-mostDiscards(wordsFor(clearing), legal)) });
  }

  function toggle(slot: number) {
    if (!pile) return;
    const others = pile.slots.filter((each) => each !== slot);
    hold(pile.clearing, others.length < pile.slots.length ? others : [...others, slot]);
  }

  return {
    pile,
    most: mostDiscards(words, legal),
    clearable: clearable(legal),
    move: pile ? discardMove(words, cards, legal) : undefined,
    hold,
    toggle,
    stop: () => setPile(null),
  };
}
