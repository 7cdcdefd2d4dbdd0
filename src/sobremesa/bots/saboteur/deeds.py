"""How much each public move says against its player, by a network that has seen many rounds."""

import math
from typing import Final

from sobremesa.bots.learned.choices import clipped
from sobremesa.bots.learned.files import network_named
from sobremesa.bots.learned.network import Features
from sobremesa.bots.saboteur.onlooker import Onlooker, maze_before
from sobremesa.bots.saboteur.routes import breadth, cards_needed, maze_after, only_blocks
from sobremesa.games.saboteur import actions, events
from sobremesa.games.saboteur.cards import (
    BREAK,
    BROKEN_TOOLS,
    MAP,
    PATH,
    REPAIR,
    ROCKFALL,
    STOPS_DIGGING,
    SWAP_ROLES,
    THEFT,
    Card,
)
from sobremesa.games.saboteur.maze import Maze
from sobremesa.games.saboteur.shapes import FEATURE_NAMES
from sobremesa.games.saboteur.state import Tabletop

# However odd a move, people do odd things.
_STRONGEST_CLUE: Final = 6.0


class Deeds:
    """This round's turns. A seat's earlier ones are forgotten when its role is swapped."""

    def __init__(self, top: Tabletop) -> None:
        self._setup = top.setup
        happenings = events.this_round(top.events)
        self.onlooker = Onlooker(top.setup, maze_before(top.maze, happenings))
        self.seats: list[int] = []
        self.rows: list[Features] = []
        self._effects = [0] * top.setup.players
        self._turns = 0
        # How many have gone by since the maze last changed
        self.idle_turns = 0
        for event in happenings:
            self._note(event)
            self.onlooker.see(event)

    def clues(self) -> list[float]:
        """For each deed, the logarithm of how many times likelier a saboteur is to do it."""
        network = network_named(f"{self._setup.rules.game}-clues")
        return [
            clipped(it, -_STRONGEST_CLUE, _STRONGEST_CLUE) for it in network.rate({}, self.rows)
        ]

    def evidence(self) -> list[float]:
        """For each seat, the same of all its deeds together, and not as a logarithm."""
        totals = [0.0] * self._setup.players
        for index, clue in enumerate(self.clues()):
            totals[self.seats[index]] += clue
        return [math.exp(clipped(total, -12.0, 12.0)) for total in totals]

    def _note(self, event: int) -> None:
        kind, seat, payload = events.kind_of(event), events.seat_of(event), events.payload_of(event)
        if kind != events.PLAYED and kind != events.DISCARDED and kind != events.CLEARED:
            return
        looks = self.onlooker.suspicion()
        row = self._circumstances(seat, looks)
        self.seats.append(seat)
        self.rows.append(row)
        self._turns += 1
        self.idle_turns += 1
        if kind == events.DISCARDED:
            row["discard"] = 1.0
            row["further discards"] = float(payload - 1)
        elif kind == events.CLEARED:
            row["clear"] = 1.0
            row["of a tool"] = float(payload & BROKEN_TOOLS != 0)
            self._effects[seat] &= ~payload
        elif actions.card_in(payload).aims_at_a_cell:
            self._describe_digging(row, seat, payload)
        else:
            self._describe_aiming(row, seat, payload, looks)

    def _circumstances(self, seat: int, looks: list[float]) -> Features:
        setup, maze = self._setup, self.onlooker.maze
        needed = cards_needed(maze)
        distance = min([needed[place] for place in _hidden_goals(maze)])
        return {
            "players": setup.players / 10,
            "time": self._turns / len(setup.full_deck),
            "deck gone": float(
                self._turns + setup.players * setup.hand_size >= len(setup.full_deck)
            ),
            "distance": min(distance, 10.0) / 8,
            "near": float(distance < 3.5),
            "halfway": float(distance < 5.5),
            "cannot dig": float(self._effects[seat] & STOPS_DIGGING != 0),
            "has looked": float(len(self.onlooker.looked[seat])),
            "looks guilty": looks[seat],
        }

    def _describe_digging(self, row: Features, seat: int, action: int) -> None:
        maze, card, cell = self.onlooker.maze, actions.card_in(action), actions.target_of(action)
        if card.kind == MAP:
            row["map"] = 1.0
            row["of the middle"] = float(cell == maze.goal_cells[1])
            row["again"] = float(maze.goal_cells.index(cell) in self.onlooker.looked[seat])
            return
        after, self.idle_turns = maze_after(maze, action), 0
        lying = actions.shape_in(action) if card.kind == PATH else maze.shape_at(cell)
        assert lying is not None
        verb = "removes" if card.kind == ROCKFALL else "lays"
        row[f"{verb} a dead end" if only_blocks(lying) else f"{verb} a tunnel"] = 1.0
        if lying.feature:
            row[f"{verb} {FEATURE_NAMES[lying.feature]}"] = 1.0
        was, now = cards_needed(maze), cards_needed(after)
        gains = [clipped(was[place] - now[place], -3.0, 3.0) for place in _hidden_goals(maze)]
        row["most gained"], row["least gained"] = max(gains), min(gains)
        row["gained"] = sum(gains) / len(gains)
        row["advances"], row["sets back"] = float(max(gains) > 0.5), float(min(gains) < -0.5)
        middle = maze.goal_cells[1]
        row["widens"] = clipped(breadth(after, middle) - breadth(maze, middle), -2.0, 2.0)
        row["ends opened"] = clipped(float(len(after.ends) - len(maze.ends)), -3.0, 3.0) / 2

    def _describe_aiming(self, row: Features, seat: int, action: int, looks: list[float]) -> None:
        card = actions.card_in(action)
        target = seat if card.kind == THEFT else actions.target_of(action)
        row[deed_name(card)] = 1.0
        if target == seat:
            row["on itself"] = 1.0
        else:
            row["target looks guilty"] = looks[target]
            row["target looks very guilty"] = float(looks[target] > 0.6)
            row["target could dig"] = float(self._effects[target] & STOPS_DIGGING == 0)
        if card.kind == BREAK:
            self._effects[target] |= card.effects
        elif card.kind == REPAIR:
            self._effects[target] &= ~actions.effect_in(action)
        elif card.kind == SWAP_ROLES:
            kept = [index for index, each in enumerate(self.seats) if each != target]
            self.seats = [self.seats[index] for index in kept]
            self.rows = [self.rows[index] for index in kept]


def deed_name(card: Card) -> str:
    """An action card's name, whatever the tool."""
    if card.effects & BROKEN_TOOLS:
        return "break" if card.kind == BREAK else "repair"
    return card.name


def _hidden_goals(maze: Maze) -> list[int]:
    hidden = [place for place in range(3) if maze.is_face_down_goal(maze.goal_cells[place])]
    return hidden or [0, 1, 2]
