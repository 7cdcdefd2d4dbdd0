# Compiled by mypyc.
"""How a round of Saboteur 2 begins and ends: cards are set aside, and thieves steal."""

from sobremesa.core.errors import LEGAL
from sobremesa.games.saboteur.expansion.model.state import (
    STOLE,
    THEFTS,
    OutOfTheRound,
    cards_set_aside,
)
from sobremesa.games.saboteur.expansion.rules import pay
from sobremesa.games.saboteur.expansion.rules.legal import against_robbing
from sobremesa.games.saboteur.model.events import announce
from sobremesa.games.saboteur.model.state import State
from sobremesa.games.saboteur.pieces.cards import GOLD
from sobremesa.games.saboteur.rules.rounds import end_round, show_the_roles


def set_cards_aside(state: State) -> None:
    count = cards_set_aside(state.public.setup)
    state.added = OutOfTheRound([state.deck.pop() for _ in range(count)], [])


def end_digging(state: State) -> None:
    public, roles = state.public, [dwarf.role for dwarf in state.dwarves]
    show_the_roles(state, pay.outcome_of(public, roles, public.to_move, state.goals.index(GOLD)))
    _call_the_next_thief(state)


def purses_in(state: State) -> list[int]:
    return [dwarf.gold for dwarf in state.dwarves]


def has_someone_to_rob(state: State, thief: int) -> bool:
    purses = purses_in(state)
    return any([against_robbing(purses, thief, victim) == LEGAL for victim in range(len(purses))])


def steal(state: State, victim: int) -> None:
    public = state.public
    state.dwarves[victim].gold -= 1
    state.mover().gold += 1
    announce(public, STOLE, public.to_move, victim)
    outcome = pay.with_theft(public.outcomes[-1], public.to_move, victim)
    public.outcomes = (*public.outcomes[:-1], outcome)
    public.picks_made += 1
    _call_the_next_thief(state)


def _call_the_next_thief(state: State) -> None:
    """Ends the round once no thief is left with someone to rob."""
    public = state.public
    for thief in pay.thieves_in_order(public)[public.picks_made :]:
        if has_someone_to_rob(state, thief):
            public.phase, public.to_move = THEFTS, thief
            return
        public.picks_made += 1
    end_round(state)
