# Compiled by mypyc.
"""What one seat knows: the only way that anything hidden leaves a game."""

from typing import Any

from sobremesa.games.saboteur.model.state import (
    DIG,
    DRAFT,
    NOBODY,
    UNSEEN,
    Dwarf,
    PublicState,
    State,
)
from sobremesa.games.saboteur.pieces.roles import SABOTEUR


class Knowledge:
    def __init__(
        self,
        public: PublicState,
        seat: int,
        me: Dwarf | None,
        hand_sizes: list[int],
        deck_size: int,
        goals: list[int],
        shown_roles: list[int],
        shown_gold: list[int],
        offer: list[int],
        seen_roles: list[int],
    ) -> None:
        self.public = public
        # NOBODY and None for a spectator
        self.seat = seat
        self.me = me
        self.hand_sizes = hand_sizes
        self.deck_size = deck_size
        # North to south: the goal, or UNSEEN
        self.goals = goals
        # These three are empty until the rules show them.
        self.shown_roles = shown_roles
        self.shown_gold = shown_gold
        self.offer = offer
        # For each seat, the role card that this one has looked at, or UNSEEN. Empty if none.
        self.seen_roles = seen_roles

    def seen_role(self, seat: int) -> int:
        return self.seen_roles[seat] if self.seen_roles else UNSEEN

    def is_a_saboteur(self, seat: int) -> bool | None:
        """Says whether another seat is a saboteur. Returns None if this seat doesn't know."""
        if self.seen_role(seat) != UNSEEN:
            return self.seen_role(seat) == SABOTEUR
        if self.me is None or self.me.fellows is None or seat == self.seat:
            return None
        is_as_dealt = self.public.has_its_dealt_role(seat)
        return seat in self.me.fellows if is_as_dealt else None

    def __reduce__(self) -> tuple[Any, ...]:
        seen = (self.hand_sizes, self.deck_size, self.goals, self.shown_roles, self.shown_gold)
        return Knowledge, (self.public, self.seat, self.me, *seen, self.offer, self.seen_roles)


def knowledge_of(state: State, seat: int) -> Knowledge:
    public = state.public
    me = None if seat == NOBODY else state.dwarves[seat].copy()
    goals = [
        state.goals[place]
        if (me is not None and me.has_mapped(place)) or not public.maze.is_face_down_goal(cell)
        else UNSEEN
        for place, cell in enumerate(public.maze.goal_cells)
    ]
    return Knowledge(
        public.copy(),
        seat,
        me,
        [len(dwarf.hand) for dwarf in state.dwarves],
        len(state.deck),
        goals,
        [] if public.phase == DIG else [dwarf.role for dwarf in state.dwarves],
        state.purses_in_sight(),
        state.offer.copy() if public.phase == DRAFT and seat == public.to_move else [],
        state.roles_seen_by(me),
    )
