"""What a sensible onlooker makes of a round's public moves, by rules of thumb."""

from typing import Final

from sobremesa.bots.saboteur.odds import suspicion_from
from sobremesa.bots.saboteur.routes import cards_needed, maze_after, only_blocks
from sobremesa.games.saboteur import actions, events
from sobremesa.games.saboteur.cards import (
    BREAK,
    MAP,
    PATH,
    REPAIR,
    ROCKFALL,
    SWAP_ROLES,
    THIEVING,
)
from sobremesa.games.saboteur.maze import Maze, maze_of
from sobremesa.games.saboteur.setup import Setup
from sobremesa.games.saboteur.shapes import BLUE_DOOR, CRYSTAL, GREEN_DOOR, SHAPES
from sobremesa.games.saboteur.state import Tabletop

# How many times likelier a saboteur is to do each thing than a miner is
_BLOCKS: Final = 30.0
_LAYS_IDLE_DEAD_END: Final = 8.0
_BENDS_AWAY: Final = 5.0
_DIGS_IDLY: Final = 1.3
_DIGS_ON: Final = 0.6
_DIGS_ON_NEAR_A_GOAL: Final = 0.3
_CLEARS_THE_WAY: Final = 0.15
_DISCARDS: Final = 1.15
_HARMS_A_MINER: Final = 12.0
_HELPS_A_MINER: Final = 0.3
_NEAR: Final = 3.5

# Someone who looks at a second goal has probably not found the gold under the first.
_LOOKS_ELSEWHERE: Final = 0.15
_DIGS_TOWARD_WHAT_THEY_SAW: Final = 1.8


class Onlooker:
    """Begins at that maze, and must then be shown each event in its order."""

    def __init__(self, setup: Setup, maze: Maze) -> None:
        self._setup = setup
        self.maze = maze
        # For each seat, how many times likelier its moves are if it is a saboteur
        self.evidence = [1.0] * setup.players
        # For each seat, the goals that it has looked at, and what its moves say of each goal
        self.looked: list[list[int]] = [[] for _ in self.evidence]
        self.hints = [[1.0, 1.0, 1.0] for _ in self.evidence]

    def copy(self) -> "Onlooker":
        twin = Onlooker(self._setup, self.maze)
        twin.evidence = self.evidence.copy()
        twin.looked = [places.copy() for places in self.looked]
        twin.hints = [hints.copy() for hints in self.hints]
        return twin

    def see(self, event: int) -> None:
        kind, seat = events.kind_of(event), events.seat_of(event)
        if kind == events.DISCARDED:
            self.evidence[seat] *= _DISCARDS
        elif kind == events.GOAL_TURNED:
            lying = SHAPES[events.extra_of(event)]
            self.maze = self.maze.with_card(events.payload_of(event), lying)
        elif kind == events.PLAYED:
            self.maze = self._weigh(self.maze, seat, events.payload_of(event))

    def after(self, seat: int, action: int) -> "Onlooker":
        """One who has also seen the seat play this card."""
        twin = self.copy()
        twin.maze = twin._weigh(self.maze, seat, action)
        return twin

    def suspicion(self) -> list[float]:
        return suspicion_from(self._setup, self.evidence)

    def gold_chances(self, suspicion: list[float]) -> list[float]:
        """For each goal, going by the moves of those who have looked and are trusted."""
        weights = [float(self.maze.is_face_down_goal(cell)) for cell in self.maze.goal_cells]
        for seat, hints in enumerate(self.hints):
            if self.looked[seat]:
                for place in range(3):
                    weights[place] *= hints[place] ** (1.0 - suspicion[seat])
        total = sum(weights) or 1.0
        return [weight / total for weight in weights]

    def _weigh(self, maze: Maze, seat: int, action: int) -> Maze:
        """Takes one played card as evidence, and returns the maze after it."""
        kind, target = actions.card_in(action).kind, actions.target_of(action)
        if kind == MAP:
            self._weigh_look(seat, maze.goal_cells.index(target))
        elif kind == BREAK:
            self.evidence[seat] *= self._siding_with(target, _HELPS_A_MINER, _HARMS_A_MINER)
        elif kind == SWAP_ROLES:
            self.evidence[target] = 1.0
        elif kind == REPAIR and target != seat and actions.effect_in(action) != THIEVING:
            self.evidence[seat] *= self._siding_with(target, _HARMS_A_MINER, _HELPS_A_MINER)
        elif kind == PATH or kind == ROCKFALL:
            after = maze_after(maze, action)
            self._weigh_digging(maze, after, seat, action)
            return after
        return maze

    def _siding_with(self, target: int, if_saboteur: float, if_miner: float) -> float:
        """Players act on how their target looks to the table, which may not be the truth."""
        looks_guilty = self.suspicion()[target]
        blend: float = if_saboteur**looks_guilty * if_miner ** (1.0 - looks_guilty)
        return blend

    def _weigh_look(self, seat: int, place: int) -> None:
        if place not in self.looked[seat]:
            for earlier in self.looked[seat]:
                self.hints[seat][earlier] *= _LOOKS_ELSEWHERE
            self.looked[seat].append(place)

    def _weigh_digging(self, before: Maze, after: Maze, seat: int, action: int) -> None:
        hidden = [place for place in range(3) if not before.has_card(before.goal_cells[place])]
        was, now = cards_needed(before), cards_needed(after)
        gains = [was[place] - now[place] for place in hidden]
        gain = max(gains) if max(gains) > 0.5 else min(gains)
        if actions.card_in(action).kind == ROCKFALL:
            removed = before.shape_at(actions.target_of(action))
            helps = gain > 0.0 or (removed is not None and removed.is_dead_end)
            ratio = _CLEARS_THE_WAY if helps else _BLOCKS if gain < -0.5 else _DIGS_IDLY
            if removed is not None and removed.feature in (BLUE_DOOR, GREEN_DOOR):
                # One team wants any door gone.
                ratio = _DIGS_IDLY
        elif only_blocks(actions.shape_in(action)):
            is_for_pay = actions.shape_in(action).feature == CRYSTAL
            ratio = _DIGS_IDLY if is_for_pay else _BLOCKS if gain < 0.0 else _LAYS_IDLE_DEAD_END
        elif gain > 0.5:
            is_near = min([was[place] for place in hidden]) < _NEAR
            ratio = _DIGS_ON_NEAR_A_GOAL if is_near else _DIGS_ON
            for place in self.looked[seat]:
                if place in hidden and min(gains) < 0.5:
                    toward = _DIGS_TOWARD_WHAT_THEY_SAW
                    self.hints[seat][place] *= toward if was[place] > now[place] else 1 / toward
        else:
            ratio = _BENDS_AWAY if gain < -0.5 else _DIGS_IDLY
        self.evidence[seat] *= ratio


def onlooker_of(top: Tabletop) -> Onlooker:
    """One who has seen this round so far."""
    happenings = events.this_round(top.events)
    onlooker = Onlooker(top.setup, maze_before(top.maze, happenings))
    for event in happenings:
        onlooker.see(event)
    return onlooker


def maze_before(maze: Maze, happenings: list[int]) -> Maze:
    if not happenings:
        return maze
    cards = maze.cards()
    for event in reversed(happenings):
        payload = events.payload_of(event)
        if events.kind_of(event) == events.GOAL_TURNED:
            del cards[payload]
        elif events.kind_of(event) == events.PLAYED:
            if actions.card_in(payload).kind == PATH:
                del cards[actions.target_of(payload)]
            elif actions.card_in(payload).kind == ROCKFALL:
                cards[actions.target_of(payload)] = events.extra_of(event)
    return maze_of(maze.goal_cells, cards)
