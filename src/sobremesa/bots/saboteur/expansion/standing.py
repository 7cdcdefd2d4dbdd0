"""The table as a bot sizes it up in Saboteur 2: its own way to the gold, and its pay."""

import math
from functools import lru_cache
from typing import Final

from sobremesa.bots.saboteur.beliefs import Beliefs
from sobremesa.bots.saboteur.expansion.roles import role_chances
from sobremesa.bots.saboteur.outlook import Outlook
from sobremesa.bots.saboteur.routes import DEAD_END_WITH, cards_needed
from sobremesa.games.saboteur.expansion.pay import CUTS
from sobremesa.games.saboteur.knowledge import Knowledge
from sobremesa.games.saboteur.maze import Maze, maze_of
from sobremesa.games.saboteur.setup import BLUE, BOSS, GEOLOGIST, GREEN, PROFITEER, SABOTEUR
from sobremesa.games.saboteur.shapes import BLUE_DOOR, CRYSTAL, GREEN_DOOR, SHAPES

_DOOR_SHUT_TO: Final = {BLUE: GREEN_DOOR, GREEN: BLUE_DOOR}
# Among sensible players, about this many cards are used up for each step toward the gold.
_CARDS_A_STEP: Final = 9.0
_STEPS_ASSUMED: Final = 2.0
_CARDS_A_CRYSTAL: Final = 25.0


@lru_cache(maxsize=1024)
def as_seen_by(colour: int, maze: Maze) -> Maze:
    """The maze with a dead end in place of each door that is shut to the colour."""
    doors = maze.cells_with(_DOOR_SHUT_TO[colour])
    if not doors:
        return maze
    cards = maze.cards()
    for cell in doors:
        cards[cell] = DEAD_END_WITH[SHAPES[cards[cell]].openings].number
    return maze_of(maze.goal_cells, cards)


class Standing(Outlook):
    """Its `distance` is by the ways that would pay this seat."""

    def __init__(self, known: Knowledge, beliefs: Beliefs) -> None:
        self._lone_boss = known.top.setup.lone_boss
        super().__init__(known, beliefs)
        self.effects = known.top.effects
        self.gold = known.shown_gold
        self.open_distance = self.open_distance_in(self.maze)
        self.cards_left = known.deck_size + sum(known.hand_sizes)
        # For each seat, the chance of each role; then the same for the next spare role
        self.roles, self.spare_role = role_chances(known, self.beliefs.suspicion)
        slack = self.cards_left / _cards_a_step(known, self.open_distance) - self.open_distance
        self.gold_chance = 1.0 / (1.0 + math.exp(min(20.0, -0.7 * slack)))

    def open_distance_in(self, maze: Maze) -> float:
        """Whatever the doors."""
        return super().distance_in(maze)

    def distance_for(self, colour: int, maze: Maze) -> float:
        return self.open_distance_in(as_seen_by(colour, maze))

    def distance_in(self, maze: Maze) -> float:
        if self.role == BLUE or self.role == GREEN:
            return self.distance_for(self.role, maze)
        if self.role == BOSS and not self._lone_boss:
            return min(self.distance_for(BLUE, maze), self.distance_for(GREEN, maze))
        return self.open_distance_in(maze)

    def others_with(self, role: int) -> float:
        return sum([chances[role] for seat, chances in enumerate(self.roles) if seat != self.seat])

    def ends_soon(self) -> bool:
        return self.open_distance < 3.5 or self.deck_size == 0

    def is_open(self) -> bool:
        """Whether the gold may yet be reached, at the pace that this table digs."""
        return self.gold_chance > 0.06

    def wants_the_gold(self) -> bool:
        if self.role == PROFITEER:
            # He wins anyway, so he backs the side with fewer to share with.
            return self._others_paid_for_gold() < self.others_with(SABOTEUR)
        return self.role != SABOTEUR and self.role != GEOLOGIST

    def rivalry(self, seat: int) -> float:
        """From 0 to 1: how likely the seat is to be working against this one."""
        if seat == self.seat:
            return 0.0
        chances = self.roles[seat]
        if not self.wants_the_gold():
            return chances[BLUE] + chances[GREEN] + chances[BOSS]
        other_team = 0.0
        if self.role == BLUE or self.role == GREEN:
            other = BLUE + GREEN - self.role
            is_ahead = self.distance_for(other, self.maze) < self.distance
            other_team = chances[other] * (1.0 if is_ahead else 0.4)
        return chances[SABOTEUR] + other_team

    def prospects(self, role: int) -> float:
        """About how many nuggets this round would pay this seat in that role."""
        if role == GEOLOGIST:
            to_come = min(self.cards_left, _CARDS_A_STEP * self.open_distance) / _CARDS_A_CRYSTAL
            crystals = len(self.maze.cells_with(CRYSTAL)) + to_come
            return crystals / (1.0 + self.others_with(GEOLOGIST))
        cut, profiteers = CUTS.get(role, 0), self.others_with(PROFITEER)
        if_buried = _pay(self.others_with(SABOTEUR) + profiteers, cut) * (1.0 - self.gold_chance)
        if_found = _pay(self._others_paid_for_gold() + profiteers, cut) * self.gold_chance
        if role == BLUE or role == GREEN:
            detour = self.distance_for(role, self.maze) - self.open_distance
            return if_found * (0.8 if detour < 0.5 else 0.3)
        if role == PROFITEER:
            return if_found + if_buried
        return if_buried if role == SABOTEUR else if_found

    def _others_paid_for_gold(self) -> float:
        # Most rounds pay one team only.
        return 0.55 * (self.others_with(BLUE) + self.others_with(GREEN)) + self.others_with(BOSS)


def _cards_a_step(known: Knowledge, distance: float) -> float:
    """The pace of the digging in all rounds so far, starting from that of sensible players."""
    setup = known.top.setup
    in_play = len(setup.full_deck) - setup.cards_set_aside
    whole_way = min(cards_needed(setup.bare_maze))
    cards = _CARDS_A_STEP * _STEPS_ASSUMED + in_play - known.deck_size - sum(known.hand_sizes)
    steps = _STEPS_ASSUMED + max(0.0, whole_way - distance)
    for outcome in known.top.outcomes:
        cards += _CARDS_A_STEP * whole_way if outcome.gold_reached else in_play
        steps += max(0.0, whole_way - min(cards_needed(outcome.maze)))
    return cards / steps


def _pay(other_winners: float, cut: int) -> float:
    return max(0.0, max(1.0, 5.0 - other_winners) - cut)
