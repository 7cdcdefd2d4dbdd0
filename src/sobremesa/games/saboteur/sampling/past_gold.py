# Compiled by mypyc.
"""Invents a past for the gold cards that agrees with every pay-out and offer that a seat saw."""

from typing import Final

from sobremesa.core.chance import Chance
from sobremesa.core.piles import without
from sobremesa.core.shared_log import EMPTY
from sobremesa.games.saboteur.model import picks
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.model.state import DRAFT, OVER, Outcome, State
from sobremesa.games.saboteur.rules import gold

# A position may hold gold that no real past explains, so the search must give up some time.
_ATTEMPTS: Final = 200


def sample_gold(state: State, known: Knowledge, chance: Chance) -> None:
    if known.public.phase == OVER:
        state.gold_deck = chance.shuffled(
            gold.after_paying(known.public.setup.gold_deck, known.shown_gold)
        )
        for seat, dwarf in enumerate(state.dwarves):
            dwarf.gold = known.shown_gold[seat]
        return
    for _ in range(_ATTEMPTS):
        if _retell(state, known, chance):
            break
    _add_untold_rounds(state, known, chance)
    state.gold_deck = chance.shuffled(state.gold_deck)


def _retell(state: State, known: Knowledge, chance: Chance) -> bool:
    """Pays each round again. False if that leaves other cards than the seat saw later."""
    for dwarf in state.dwarves:
        dwarf.gold, dwarf.passed_on, dwarf.picks = 0, 0, EMPTY
    outcomes = known.public.outcomes
    drafts = [_seen_in_draft(known, outcome, chance) for outcome in outcomes]
    awaited = [nuggets for seen in drafts for nuggets in seen]
    deck = known.public.setup.gold_deck
    agrees = True
    for index, outcome in enumerate(outcomes):
        seen = drafts[index]
        drafted = seen
        if outcome.takers:
            free = without(deck, awaited)
            unseen = len(outcome.takers) - len(seen)
            agrees = agrees and len(free) + len(awaited) == len(deck) and len(free) >= unseen
            drafted = [_draw(free, chance) for _ in range(unseen)] + seen
            deck, awaited = without(deck, drafted), awaited[len(seen) :]
        else:
            deck = gold.after_paying(deck, outcome.payouts)
        agrees = agrees and not (outcome.gold_ran_out and deck)
        _pay_out(state, outcome, drafted)
    state.gold_deck = deck
    return agrees


def _seen_in_draft(known: Knowledge, outcome: Outcome, chance: Chance) -> list[int]:
    """Lists a draft's cards from the seat's first sight of it on, in a possible order."""
    me, public = known.me, known.public
    if me is None or not outcome.takers:
        return []
    is_running = public.phase == DRAFT and outcome.round == public.round
    order: list[int] = []
    pile: list[int] = []
    for pick in picks.picks_in_round(me.picks, outcome.round):
        offer = picks.pick_offer(pick)
        order += [*chance.shuffled(without(pile, offer)), picks.pick_taken(pick)]
        pile = without(offer, [picks.pick_taken(pick)])
    if is_running and known.offer:
        return order + chance.shuffled(without(pile, known.offer)) + known.offer
    if is_running and not order:
        # The game began from a position in mid-draft, after this seat had seen the cards.
        return chance.shuffled(picks.cards_in(me.passed_on))[: len(outcome.takers)]
    return order + chance.shuffled(pile)


def _pay_out(state: State, outcome: Outcome, cards: list[int]) -> None:
    public = state.public
    is_running = public.phase == DRAFT and outcome.round == public.round
    picks_made = public.picks_made if is_running else len(cards)
    for seat, dwarf in enumerate(state.dwarves):
        dwarf.gold += outcome.payouts[seat]
    for turn in range(picks_made):
        dwarf = state.dwarves[outcome.takers[turn]]
        dwarf.gold += cards[turn]
        dwarf.picks = dwarf.picks.then(picks.pick_of(outcome.round, cards[turn:], cards[turn]))
        dwarf.passed_on = picks.tally_of(cards[turn + 1 :]) if is_running else 0
    state.offer = sorted(cards[picks_made:], reverse=True)


def _add_untold_rounds(state: State, known: Knowledge, chance: Chance) -> None:
    """Guesses the gold from before a starting position: a card a round, for two seats in three."""
    public = known.public
    first_round = public.outcomes[0].round if public.outcomes else public.round
    if first_round == 1 and (known.me is None or known.me.gold == state.dwarves[known.seat].gold):
        return
    deck = state.gold_deck.copy()
    if known.me is not None:
        deck = gold.after_paying(deck, [known.me.gold - state.dwarves[known.seat].gold])
    for _ in range(first_round - 1):
        for seat, dwarf in enumerate(state.dwarves):
            if seat != known.seat and deck and chance.below(3):
                dwarf.gold += _draw(deck, chance)
    state.gold_deck = deck


def _draw(cards: list[int], chance: Chance) -> int:
    return cards.pop(chance.below(len(cards))) if cards else 1
