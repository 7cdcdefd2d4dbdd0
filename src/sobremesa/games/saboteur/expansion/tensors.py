# Compiled by mypyc.
"""The blocks that Saboteur 2 adds for learning environments. docs/environments.md lists them."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.core.boxes import unplayable
from sobremesa.core.tensors import ArrayWriter, Encoder
from sobremesa.games.saboteur.expansion.model import actions as added
from sobremesa.games.saboteur.expansion.model.state import CLEARED, expansion_public, memory_of
from sobremesa.games.saboteur.model import actions
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.pieces.cards import EFFECT_CARDS, SWAP_ROLES, THEFT
from sobremesa.games.saboteur.pieces.roles import ROLES
from sobremesa.games.saboteur.tensors.encoder import SaboteurEncoder
from sobremesa.games.saboteur.tensors.maze import MazeBlocks
from sobremesa.games.saboteur.tensors.moves import MoveBlocks, slot_of
from sobremesa.games.saboteur.tensors.past import DISCARDS, PastBlocks
from sobremesa.games.saboteur.tensors.seats import EFFECTS, SeatBlocks

# There is an index for every set of a hand's slots.
_LARGEST_HAND: Final = 12
_EFFECTS: Final = sorted(EFFECT_CARDS)


class _SeatBlocks(SeatBlocks):
    def __init__(self, encoder: Encoder, setup: Setup) -> None:
        super().__init__(encoder, setup)
        layout, players = encoder.observation, setup.players
        self._thieves = layout.add("thieves", players, high=max(4, setup.copies_of(THEFT)))
        swaps = max(2, setup.copies_of(SWAP_ROLES))
        self._dropped_roles = layout.add("dropped_roles", ROLES, high=swaps)
        self._given = layout.add("given_cards", players, self.kinds, high=max(6, setup.hand_size))

    def fill(self, array: ArrayWriter, known: Knowledge) -> None:
        super().fill(array, known)
        for order, thief in enumerate(expansion_public(known.public).thieves):
            array.put(self._thieves + self.encoder.seen_from(known.seat, thief), order + 1)
        memory = memory_of(known.me)
        for role in memory.dropped_roles:
            array.count(self._dropped_roles + role)
        for given in memory.given_hands:
            start = self._given + self.encoder.seen_from(known.seat, given.holder) * self.kinds
            for card in given.cards:
                array.count(start + card)


class _PastBlocks(PastBlocks):
    def face_down_deed(self, kind_of_event: i64) -> int | None:
        return DISCARDS + 1 if kind_of_event == CLEARED else super().face_down_deed(kind_of_event)


class _MoveBlocks(MoveBlocks):
    def __init__(self, encoder: Encoder, setup: Setup, maze_blocks: MazeBlocks) -> None:
        super().__init__(encoder, setup, maze_blocks)
        if setup.hand_size > _LARGEST_HAND:
            cause = f"an environment of Saboteur 2 holds hands of up to {_LARGEST_HAND} cards."
            raise unplayable("hand", cause, "number")
        layout, sets = encoder.actions, 1 << setup.hand_size
        self._discard_several = layout.add("discard_several", sets)
        self._clear = layout.add("clear", EFFECTS, sets)
        self._steal = layout.add("steal", setup.players)

    def index_of_other(self, known: Knowledge, hand: vec[i64], action: i64) -> i64:
        verb, count = actions.verb_of(action), added.discard_count(action)
        if verb == added.STEAL:
            return self._steal + self.encoder.seen_from(known.seat, actions.target_of(action))
        if count == 1:
            return super().index_of_other(known, hand, action)
        slots: i64 = 0
        slot: i64 = -1
        for index in range(count):
            slot = slot_of(hand, added.discard_at(action, index), slot + 1)
            slots |= 1 << slot
        if verb == added.CLEAR:
            effect = _EFFECTS.index(actions.effect_in(action))
            return self._clear + (effect << known.public.setup.hand_size) + slots
        return self._discard_several + slots


class ExpansionEncoder(SaboteurEncoder):
    def seat_blocks(self, setup: Setup) -> SeatBlocks:
        return _SeatBlocks(self, setup)

    def past_blocks(self, setup: Setup) -> PastBlocks:
        return _PastBlocks(self, setup)

    def move_blocks(self, setup: Setup, maze_blocks: MazeBlocks) -> MoveBlocks:
        return _MoveBlocks(self, setup, maze_blocks)
