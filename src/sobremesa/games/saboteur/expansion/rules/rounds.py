# Compiled by mypyc.
"""How a round of Saboteur 2 begins and ends: cards are set aside, and thieves steal."""

from sobremesa.core.errors import LEGAL
from sobremesa.games.saboteur.expansion.model.state import (
    STOLE,
    THEFTS,
    cards_set_aside,
    expansion_public,
    expansion_state,
)
from sobremesa.games.saboteur.expansion.rules import pay
from sobremesa.games.saboteur.expansion.rules.legal import against_robbing
from sobremesa.games.saboteur.model.events import announce
from sobremesa.games.saboteur.model.state import State
from sobremesa.games.saboteur.pieces.cards import GOLD
from sobremesa.games.saboteur.rules.rounds import Rounds, show_the_roles


class ExpansionRounds(Rounds):
    def prepare_the_deal(self, state: State) -> None:
        """Forgets the last round's thieves and swaps, and sets some cards aside."""
        public, expanded = expansion_public(state.public), expansion_state(state)
        public.thieves = public.swapped = ()
        expanded.set_aside = [state.deck.pop() for _ in range(cards_set_aside(public.setup))]
        expanded.dropped_roles = []

    def end_digging(self, state: State, gold_reached: bool) -> None:
        """Shows the roles, pays the winners, and lets the thieves begin."""
        public, roles = expansion_public(state.public), [dwarf.role for dwarf in state.dwarves]
        outcome, verdict = pay.judged(public, roles, public.to_move, state.goals.index(GOLD))
        public.verdicts = (*public.verdicts, verdict)
        show_the_roles(state, outcome)
        self._call_the_next_thief(state)

    def take_gold(self, state: State, target: int) -> None:
        """Has the thief to move steal a nugget from that seat."""
        public = expansion_public(state.public)
        state.dwarves[target].gold -= 1
        state.mover().gold += 1
        announce(public, STOLE, public.to_move, target)
        public.note_theft(public.to_move, target)
        public.picks_made += 1
        self._call_the_next_thief(state)

    def _call_the_next_thief(self, state: State) -> None:
        """Gives the move to the next thief with someone to rob, or else ends the round."""
        public = state.public
        for thief in pay.thieves_in_order(public)[public.picks_made :]:
            if has_someone_to_rob(state, thief):
                public.phase, public.to_move = THEFTS, thief
                return
            public.picks_made += 1
        self.end_round(state)


def has_someone_to_rob(state: State, thief: int) -> bool:
    purses = state.purses()
    return any([against_robbing(purses, thief, victim) == LEGAL for victim in range(len(purses))])
