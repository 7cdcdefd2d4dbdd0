"""The table as a bot sizes it up, whichever side it is on."""

from typing import Final

from sobremesa.bots.saboteur.beliefs import Beliefs
from sobremesa.bots.saboteur.routes import breadth, cards_needed
from sobremesa.games.saboteur.cards import STOPS_DIGGING
from sobremesa.games.saboteur.knowledge import UNSEEN, Knowledge
from sobremesa.games.saboteur.maze import Maze

# The worth of a move that no sensible player makes
NEVER: Final = -10.0


class Outlook:
    def __init__(self, known: Knowledge, beliefs: Beliefs) -> None:
        assert known.me is not None
        self.seat = known.seat
        self.role = known.me.role
        self.hand = list(known.me.hand)
        self.hand_sizes = known.hand_sizes
        self.deck_size = known.deck_size
        self.goals = known.goals
        self.maze = known.top.maze
        self.broken = [effects & STOPS_DIGGING for effects in known.top.effects]
        self.beliefs = beliefs
        self.distance = self.distance_in(self.maze)
        self.breadth = self.breadth_in(self.maze)

    def distance_in(self, maze: Maze) -> float:
        """How many cards the gold is away, on average over where it may be."""
        needed = cards_needed(maze)
        gold = self.beliefs.gold
        return gold[0] * needed[0] + gold[1] * needed[1] + gold[2] * needed[2]

    def breadth_in(self, maze: Maze) -> float:
        goals, chances = maze.goal_cells, self.beliefs.gold
        return sum([chances[place] * breadth(maze, goals[place]) for place in range(3)])

    def knows_the_gold(self) -> bool:
        return max(self.beliefs.gold) == 1.0

    def map_worth(self, cell: int) -> float:
        """From 0 to 1: how much a look at this goal would tell."""
        place = self.maze.goal_cells.index(cell)
        if self.knows_the_gold() or self.goals[place] != UNSEEN:
            return 0.0
        # An outer goal settles which way to bend; the middle one only says to bend or not.
        return 0.6 + 0.3 * self.beliefs.gold[place] + (0.0 if place == 1 else 0.1)

    def can_dig(self, seat: int) -> bool:
        return self.broken[seat] == 0 and self.hand_sizes[seat] > 0

    def turns_until(self, seat: int) -> int:
        return (seat - self.seat) % len(self.broken)
