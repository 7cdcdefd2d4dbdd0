# Compiled by mypyc.
"""The rules in which an edition may differ, as the base game has them."""

from typing import Any

from mypy_extensions import i64

from sobremesa.core.action_buffer import ActionBuffer
from sobremesa.core.boxes import Box
from sobremesa.core.errors import MalformedMove, Refusal
from sobremesa.core.reading import Field
from sobremesa.core.text import GameText
from sobremesa.games.saboteur.formats import position, view_json, view_reader
from sobremesa.games.saboteur.formats.text import SaboteurText
from sobremesa.games.saboteur.model import actions
from sobremesa.games.saboteur.model.knowledge import Knowledge, knowledge_of
from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.model.state import Dwarf, PublicState, State
from sobremesa.games.saboteur.pieces.box import SABOTEUR_BOX
from sobremesa.games.saboteur.pieces.cards import BASE_COPIES
from sobremesa.games.saboteur.rules import legal, notation, rounds, turns
from sobremesa.games.saboteur.rules.reasons import REASONS
from sobremesa.games.saboteur.sampling import sampler


class Edition:
    """It holds nothing, so one object serves every game."""

    def box(self) -> Box:
        return SABOTEUR_BOX

    def in_packing_order(self, copies: list[int]) -> list[int]:
        """A deck with so many of each card, before it is shuffled."""
        return [card for card, count in enumerate(copies) for _ in range(count)]

    def prepare_the_deck(self, state: State) -> None:
        """Between the shuffle and the deal."""

    def is_well_formed(self, action: int) -> bool:
        return actions.is_well_formed(action, len(BASE_COPIES))

    def spell(self, action: int) -> str:
        return notation.spell(action)

    def action_in(self, first: str, rest: list[str]) -> int | None:
        return notation.action_in(first, rest)

    def parse(self, move: str) -> int:
        words = move.split()
        action = self.action_in(words[0], words[1:]) if words else None
        if action is None or not self.is_well_formed(action):
            raise MalformedMove(move)
        return action

    def list_actions(self, found: ActionBuffer, state: State) -> None:
        legal.list_actions(found, state.public, state.mover().hand, state.offer)

    def list_known_actions(self, found: ActionBuffer, known: Knowledge) -> None:
        """The same, from the view of the seat to move."""
        assert known.me is not None
        legal.list_actions(found, known.public, known.me.hand, known.offer)

    def refusal(self, state: State, action: i64) -> Refusal | None:
        return REASONS[legal.refusal(state.public, state.mover().hand, state.offer, action)]

    def make_move(self, state: State, action: i64) -> None:
        turns.make_move(state, action)

    def end_digging(self, state: State, gold_reached: bool) -> None:
        rounds.end_digging(state, gold_reached)

    def has_its_dealt_role(self, public: PublicState, seat: i64) -> bool:
        return True

    def role_changed_by(self, event: i64) -> int | None:
        """The seat that gets another role by that event."""
        return None

    def knowledge_of(self, state: State, seat: int) -> Knowledge:
        return knowledge_of(state, seat)

    def unseen_cards(self, known: Knowledge) -> list[int]:
        return sampler.unseen_cards(known, [])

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
        return SaboteurText()

    def write_position(self, state: State) -> dict[str, Any]:
        return position.write_position(state)

    def read_position(self, setup: Setup, seed: str, written: Field) -> State:
        return position.read_position(setup, seed, written)

    def __reduce__(self) -> str:
        return "BASE_GAME"


BASE_GAME = Edition()
