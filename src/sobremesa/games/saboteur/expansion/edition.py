# Compiled by mypyc.
"""Saboteur 2: every way in which it departs from the base game."""

from typing import Any

from mypy_extensions import i64

from sobremesa.core.action_buffer import ActionBuffer
from sobremesa.core.boxes import Box
from sobremesa.core.errors import Refusal
from sobremesa.core.reading import Field
from sobremesa.core.text import GameText
from sobremesa.games.saboteur.edition import Edition
from sobremesa.games.saboteur.expansion import sampler
from sobremesa.games.saboteur.expansion.box import SABOTEUR_2_BOX
from sobremesa.games.saboteur.expansion.formats import position, view_json, view_reader
from sobremesa.games.saboteur.expansion.formats.text import ExpansionText
from sobremesa.games.saboteur.expansion.model import actions
from sobremesa.games.saboteur.expansion.model.state import THEFTS, in_plain_sight
from sobremesa.games.saboteur.expansion.rules import legal, rounds, turns
from sobremesa.games.saboteur.expansion.rules.reasons import REASONS
from sobremesa.games.saboteur.model import events
from sobremesa.games.saboteur.model.actions import card_in, target_of
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.model.state import DIG, Dwarf, PublicState, State
from sobremesa.games.saboteur.pieces.cards import BASE_COPIES, SWAP_ROLES


class Expansion(Edition):
    def box(self) -> Box:
        return SABOTEUR_2_BOX

    def in_packing_order(self, copies: list[int]) -> list[int]:
        """The base game's cards lie first, and the expansion's after them."""
        first = [min(copies[card], count) for card, count in enumerate(BASE_COPIES.values())]
        rest = [
            count - (first[card] if card < len(first) else 0) for card, count in enumerate(copies)
        ]
        return super().in_packing_order(first) + super().in_packing_order(rest)

    def prepare_the_deck(self, state: State) -> None:
        rounds.set_cards_aside(state)

    def is_well_formed(self, action: int) -> bool:
        return actions.is_well_formed(action)

    def spell(self, action: int) -> str:
        return actions.spell(action)

    def action_in(self, first: str, rest: list[str]) -> int | None:
        return actions.action_in(first, rest)

    def list_actions(self, found: ActionBuffer, state: State) -> None:
        if state.public.phase == DIG:
            legal.list_turns(found, state.public, state.mover().hand)
        elif state.public.phase == THEFTS:
            legal.list_thefts(found, state.public, rounds.purses_in(state))

    def list_known_actions(self, found: ActionBuffer, known: Knowledge) -> None:
        assert known.me is not None
        if known.public.phase == DIG:
            legal.list_turns(found, known.public, known.me.hand)
        elif known.public.phase == THEFTS:
            legal.list_thefts(found, known.public, known.shown_gold)

    def refusal(self, state: State, action: i64) -> Refusal | None:
        hand, purses = state.mover().hand, rounds.purses_in(state)
        return REASONS[legal.refusal(state.public, hand, purses, action)]

    def make_move(self, state: State, action: i64) -> None:
        turns.make_move(state, action)

    def end_digging(self, state: State, gold_reached: bool) -> None:
        rounds.end_digging(state)

    def has_its_dealt_role(self, public: PublicState, seat: i64) -> bool:
        return seat not in in_plain_sight(public).swapped

    def role_changed_by(self, event: i64) -> int | None:
        action = events.payload_of(event)
        is_a_swap = events.kind_of(event) == events.PLAYED and card_in(action).kind == SWAP_ROLES
        return target_of(action) if is_a_swap else None

    def knowledge_of(self, state: State, seat: int) -> Knowledge:
        return sampler.knowledge_of(state, seat)

    def unseen_cards(self, known: Knowledge) -> list[int]:
        return sampler.unseen_cards(known)

    def sample(self, known: Knowledge, seed: str) -> State:
        return sampler.sample_state(known, seed)

    def facts(self, known: Knowledge) -> dict[str, Any]:
        return view_json.facts(known)

    def public_side(self, known: Knowledge, event: int) -> dict[str, Any]:
        return view_json.public_side(known, event)

    def add_secret(self, told: dict[str, Any], note: int) -> None:
        view_json.add_secret(told, note)

    def read_knowledge(self, setup: Setup, data: dict[str, Any]) -> Knowledge:
        return view_reader.read_knowledge(setup, data)

    def read_event(self, public: PublicState, event: dict[str, Any]) -> None:
        view_reader.read_event(public, event)

    def read_secrets(self, public: PublicState, me: Dwarf, event: dict[str, Any]) -> None:
        view_reader.read_secrets(public, me, event)

    def text(self) -> GameText:
        return ExpansionText()

    def write_position(self, state: State) -> dict[str, Any]:
        return position.write_position(state)

    def read_position(self, setup: Setup, seed: str, written: Field) -> State:
        return position.read_position(setup, seed, written)

    def __reduce__(self) -> str:
        return "EXPANSION"


EXPANSION = Expansion()


def is_expansion(setup: Setup) -> bool:
    return isinstance(setup.edition, Expansion)
