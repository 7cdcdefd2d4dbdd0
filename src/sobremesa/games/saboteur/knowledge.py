"""What one seat knows: the only way that anything hidden leaves a game."""

from typing import Any, Final

from sobremesa.games.saboteur.legal import legal_actions
from sobremesa.games.saboteur.state import DIG, DRAFT, NOBODY, OVER, Dwarf, State, Tabletop

UNSEEN: Final = -1


class Knowledge:
    def __init__(
        self,
        top: Tabletop,
        seat: int,
        me: Dwarf | None,
        hand_sizes: list[int],
        deck_size: int,
        goals: list[int],
        shown_roles: list[int],
        shown_gold: list[int],
        offer: list[int],
    ) -> None:
        self.top = top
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

    def legal_actions(self) -> list[int]:
        if self.me is None or self.seat != self.top.to_move:
            return []
        return legal_actions(self.top, self.me.hand, self.offer)

    def __reduce__(self) -> tuple[Any, ...]:
        seen = (self.hand_sizes, self.deck_size, self.goals, self.shown_roles, self.shown_gold)
        return Knowledge, (self.top, self.seat, self.me, *seen, self.offer)


def knowledge_of(state: State, seat: int) -> Knowledge:
    top = state.top
    me = None if seat == NOBODY else state.dwarves[seat].copy()
    mapped = 0 if me is None else me.mapped
    goals = [
        state.goals[place] if mapped >> place & 1 or top.maze.has_card(cell) else UNSEEN
        for place, cell in enumerate(top.maze.goal_cells)
    ]
    return Knowledge(
        top.copy(),
        seat,
        me,
        [len(dwarf.hand) for dwarf in state.dwarves],
        len(state.deck),
        goals,
        [] if top.phase == DIG else [dwarf.role for dwarf in state.dwarves],
        [dwarf.gold for dwarf in state.dwarves] if top.phase == OVER else [],
        state.offer.copy() if top.phase == DRAFT and seat == top.to_move else [],
    )
