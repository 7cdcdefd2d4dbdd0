"""How much digging is left between the live tunnels and each goal."""

from functools import lru_cache
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import ROCKFALL
from sobremesa.games.saboteur.grid import column_of, row_of
from sobremesa.games.saboteur.maze import (
    Maze,
    cell_of,
    is_card,
    live_edges_at,
    shape_of,
    touched_edges_at,
)
from sobremesa.games.saboteur.shapes import LADDER, PLAIN, SHAPES, Shape

# Effort is counted in tenths of a card. Fewer cards fit a cell with more neighbours.
_CARD: Final = 10
_EXTRA_NEIGHBOUR: Final = 2
_SEALED_OFF: Final = 200
# No way that is worth digging strays further from the start.
_HORIZON: Final = 24

DEAD_END_WITH: Final = {
    lying.openings: lying for lying in SHAPES if lying.is_dead_end and lying.feature == PLAIN
}


def steps_between(cell: i64, other: i64) -> i64:
    columns, rows = column_of(cell) - column_of(other), row_of(cell) - row_of(other)
    return max(columns, -columns) + max(rows, -rows)


def edge_count(edges: i64) -> int:
    return (edges & 1) + (edges >> 1 & 1) + (edges >> 2 & 1) + (edges >> 3 & 1)


def only_blocks(lying: Shape) -> bool:
    """A dead end, unless it has a ladder and so begins a tunnel."""
    return lying.is_dead_end and lying.feature != LADDER


def live_ends(maze: Maze) -> list[int]:
    """The cells that a live tunnel opens onto."""
    return [cell_of(spot) for spot in maze.spots if live_edges_at(spot) and not is_card(spot)]


@lru_cache(maxsize=4096)
def cards_needed(maze: Maze) -> tuple[float, ...]:
    """For each goal, north to south, about how many more cards would reach it."""
    survey = _Survey(maze)
    survey.spread()
    efforts = [0 if maze.has_card(goal) else survey.effort_to(goal) for goal in maze.goal_cells]
    return tuple([effort / _CARD for effort in efforts])


class _Survey:
    """The least effort from the live ends to each cell of a rectangle around the maze."""

    def __init__(self, maze: Maze) -> None:
        spots = maze.spots
        north: i64 = -3
        south: i64 = 3
        for spot in spots:
            north, south = min(north, row_of(cell_of(spot))), max(south, row_of(cell_of(spot)))
        east = max(column_of(maze.goal_cells[0]) + 1, column_of(cell_of(spots[len(spots) - 1])))
        self._west: i64 = max(column_of(cell_of(spots[0])), -_HORIZON) - 1
        self._north: i64 = max(north, -_HORIZON) - 1
        self._rows: i64 = min(south, _HORIZON) + 2 - self._north
        self._columns: i64 = min(east, _HORIZON) + 2 - self._west
        size = self._rows * self._columns
        # For an empty cell, the effort of a card there. Nothing for a goal or the rim.
        self._costs = vec[i64]([_CARD] * size)
        # For a card, four bits for each way in: the ways out of its tunnel, if that is cut off
        self._crossings = vec[i64]([-1] * size)
        # An empty cell has one entry, and a card one for each way in.
        self._efforts = vec[i64]([_SEALED_OFF] * (4 * size))
        self._waiting = vec[i64](capacity=2 * size)
        self._fence()
        for spot in spots:
            self._chart(spot)
        for goal in maze.goal_cells:
            self._costs[self._index_of(goal)] = 0

    def effort_to(self, cell: i64) -> int:
        return self._efforts[4 * self._index_of(cell)]

    def spread(self) -> None:
        done: i64 = 0
        while done < len(self._waiting):
            entry = self._waiting[done]
            done += 1
            index, effort = entry >> 2, self._efforts[entry]
            if self._crossings[index] >= 0:
                exits = self._crossings[index] >> 4 * (entry & 3) & 15
            else:
                exits = 15 if self._costs[index] else 0
                effort += self._costs[index]
            if exits & 1:
                self._enter(index - 1, 2, effort)
            if exits & 2:
                self._enter(index + self._rows, 3, effort)
            if exits & 4:
                self._enter(index + 1, 0, effort)
            if exits & 8:
                self._enter(index - self._rows, 1, effort)

    def _enter(self, index: i64, side: i64, effort: i64) -> None:
        entry = 4 * index + (side if self._crossings[index] >= 0 else 0)
        if effort < self._efforts[entry]:
            self._efforts[entry] = effort
            self._waiting = append(self._waiting, entry)

    def _index_of(self, cell: i64) -> i64:
        return (column_of(cell) - self._west) * self._rows + row_of(cell) - self._north

    def _fence(self) -> None:
        costs, rows = self._costs, self._rows
        for row in range(rows):
            costs[row] = costs[len(costs) - 1 - row] = 0
        for column in range(self._columns):
            costs[column * rows] = costs[column * rows + rows - 1] = 0

    def _chart(self, spot: i64) -> None:
        column, row = column_of(cell_of(spot)), row_of(cell_of(spot))
        if max(column, -column) > _HORIZON or max(row, -row) > _HORIZON:
            return
        index = self._index_of(cell_of(spot))
        if is_card(spot):
            lying, unlit = shape_of(spot), ~live_edges_at(spot)
            north, east = lying.joined_to(1) & unlit, lying.joined_to(2) & unlit
            south, west = lying.joined_to(4) & unlit, lying.joined_to(8) & unlit
            self._crossings[index] = north | east << 4 | south << 8 | west << 12
            return
        self._costs[index] += _EXTRA_NEIGHBOUR * (edge_count(touched_edges_at(spot)) - 1)
        if live_edges_at(spot):
            self._enter(index, 0, 0)


def breadth(maze: Maze, goal: i64) -> float:
    """How many open ends lie at or near the front, so that one dead end can't stop the dig."""
    front: i64 = 1000
    total = 0.0
    for site in maze.ends:
        front = min(front, steps_between(cell_of(site), goal))
    for site in maze.ends:
        behind = steps_between(cell_of(site), goal) - front
        if behind < 40:
            total += 1.0 / float(1 << behind)
    return total


def maze_after(maze: Maze, action: int) -> Maze:
    """The maze after a path card or a rockfall, before any goal is turned up."""
    if actions.card_in(action).kind == ROCKFALL:
        return maze.without(actions.target_of(action))
    return maze.with_card(actions.target_of(action), actions.shape_in(action))
