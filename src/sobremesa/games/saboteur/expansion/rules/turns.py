# Compiled by mypyc.
"""What the moves that Saboteur 2 adds do."""

from mypy_extensions import i64

from sobremesa.games.saboteur.expansion.model import actions as added
from sobremesa.games.saboteur.expansion.model import memory
from sobremesa.games.saboteur.expansion.model.state import (
    CLEARED,
    GAVE,
    GOT,
    INSPECTED,
    expansion_public,
    expansion_state,
)
from sobremesa.games.saboteur.model import actions, events
from sobremesa.games.saboteur.model.events import announce, confide
from sobremesa.games.saboteur.model.state import PublicState, State
from sobremesa.games.saboteur.pieces.cards import (
    FREE,
    HANDS_OFF,
    INSPECT,
    SWAP_HANDS,
    SWAP_ROLES,
    THEFT,
    TRAP,
    is_an_added_action,
)
from sobremesa.games.saboteur.pieces.effects import THIEVING, TRAPPED, with_effect
from sobremesa.games.saboteur.pieces.hands import without_card
from sobremesa.games.saboteur.rules import turns
from sobremesa.games.saboteur.rules.turns import Turns


class ExpansionTurns(Turns):
    def make_move(self, state: State, action: i64) -> None:
        verb, card = actions.verb_of(action), actions.card_in(action)
        if verb == added.STEAL:
            self.rounds.take_gold(state, actions.target_of(action))
        elif verb != actions.PLAY:
            self._discard(state, action)
        else:
            memory.see_cards_leave(state, card.number, 1)
            if is_an_added_action(card):
                self._play(state, action)
            else:
                super().make_move(state, action)

    def _discard(self, state: State, action: i64) -> None:
        """Trades up to three cards for as many, or two for one and for clearing an effect."""
        public, dwarf, count = state.public, state.mover(), added.discard_count(action)
        memory.see_cards_leave(state, memory.FACE_DOWN, count)
        clears = actions.verb_of(action) == added.CLEAR
        if clears:
            _lift(public, public.to_move, actions.effect_in(action))
            announce(public, CLEARED, public.to_move, actions.effect_in(action))
        else:
            announce(public, events.DISCARDED, public.to_move, count)
        for index in range(count):
            turns.discard(public, dwarf, added.discard_at(action, index))
        for _ in range(1 if clears else count):
            turns.draw(state, dwarf)
        self.pass_the_turn(state)

    def _play(self, state: State, action: i64) -> None:
        public, dwarf = state.public, state.mover()
        card, target = actions.card_in(action), actions.target_of(action)
        dwarf.hand = without_card(dwarf.hand, card.number)
        announce(public, events.PLAYED, public.to_move, action)
        if card.kind == TRAP:
            public.effects[target] = with_effect(public.effects[target], TRAPPED)
        elif card.kind == THEFT:
            _become_a_thief(public)
        else:
            public.played = public.played.then(card.number)
        if card.kind == FREE or card.kind == HANDS_OFF:
            _lift(public, target, card.effects)
        elif card.kind == INSPECT:
            memory.see_role(dwarf, target)
            confide(public, dwarf, INSPECTED, state.dwarves[target].role)
        elif card.kind == SWAP_ROLES:
            _swap_role(state, target)
        elif card.kind == SWAP_HANDS:
            _swap_hands(state, target)
        turns.draw(state, state.dwarves[target] if card.kind == SWAP_HANDS else dwarf)
        self.pass_the_turn(state)


def _become_a_thief(public: PublicState) -> None:
    seat, expanded = public.to_move, expansion_public(public)
    public.effects[seat] = with_effect(public.effects[seat], THIEVING)
    expanded.thieves = (*expanded.thieves, seat)


def _lift(public: PublicState, seat: i64, effect: i64) -> None:
    turns.remove_effect(public, seat, effect)
    if effect == THIEVING:
        expanded = expansion_public(public)
        expanded.thieves = tuple([thief for thief in expanded.thieves if thief != seat])


def _swap_role(state: State, target: int) -> None:
    public, changed = expansion_public(state.public), state.dwarves[target]
    expanded = expansion_state(state)
    memory.see_role_dropped(state, target)
    expanded.dropped_roles = [*expanded.dropped_roles, changed.role]
    changed.role, state.spare_roles = state.spare_roles[0], state.spare_roles[1:]
    public.spare_role_count -= 1
    confide(public, changed, events.ROLE, changed.role)
    if public.setup.saboteurs_know_each_other:
        public.swapped = tuple(sorted({*public.swapped, target}))


def _swap_hands(state: State, target: int) -> None:
    public, mover, other = state.public, state.mover(), state.dwarves[target]
    mover.hand, other.hand = other.hand, mover.hand
    for dwarf, partner in [(mover, other), (other, mover)]:
        for card in partner.hand:
            confide(public, dwarf, GAVE, card)
        for card in dwarf.hand:
            confide(public, dwarf, GOT, card)
    memory.see_hands_swapped(state, public.to_move, target)
