"""How much digging is left between the live tunnels and each goal."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import Final

from sobremesa.games.saboteur.grid import EDGES, column_of, neighbour, opposite, row_of
from sobremesa.games.saboteur.maze import Maze, live_edges_at, site_cell, touched_edges_at
from sobremesa.games.saboteur.shapes import LADDER, Shape

# Effort is counted in tenths of a card. Fewer cards fit a cell with more neighbours.
_CARD: Final = 10
_EXTRA_NEIGHBOUR: Final = 2
_SEALED_OFF: Final = 200


def steps_between(cell: int, other: int) -> int:
    return abs(column_of(cell) - column_of(other)) + abs(row_of(cell) - row_of(other))


def only_blocks(lying: Shape) -> bool:
    """A dead end, unless it has a ladder and so begins a tunnel."""
    return lying.is_dead_end and lying.feature != LADDER


def live_ends(maze: Maze) -> list[int]:
    """The cells that a live tunnel opens onto."""
    return [site_cell(site) for site in maze.sites if live_edges_at(site)]


@lru_cache(maxsize=4096)
def cards_needed(maze: Maze) -> tuple[float, ...]:
    """For each goal, north to south, about how many more cards would reach it."""
    ends = live_ends(maze)
    costs = {site_cell(site): _cost_of(site) for site in maze.sites}
    # A tunnel that is cut off is free to reuse, so each of its cards may save a step.
    shortcuts = len([cell for cell in maze.cards() if not maze.live_edges(cell)])
    return tuple([_effort(maze, goal, ends, costs, shortcuts) / _CARD for goal in maze.goal_cells])


def _cost_of(site: int) -> int:
    touched = touched_edges_at(site)
    return _CARD + _EXTRA_NEIGHBOUR * (len([edge for edge in EDGES if touched & edge]) - 1)


def _effort(maze: Maze, goal: int, ends: list[int], costs: dict[int, int], shortcuts: int) -> int:
    """A* over empty cells."""
    if maze.has_card(goal):
        return 0
    frontier: list[tuple[int, int, int]] = []
    for cell in ends:
        heappush(frontier, (_CARD * max(0, steps_between(cell, goal) - shortcuts), 0, cell))
    settled: set[int] = set()
    while frontier:
        estimate, minus_spent, cell = heappop(frontier)
        if cell == goal or estimate >= _SEALED_OFF:
            return min(estimate, _SEALED_OFF)
        if cell in settled or maze.is_goal(cell):
            continue
        settled.add(cell)
        spent = costs.get(cell, _CARD) - minus_spent
        for onward in _reached_from(maze, cell):
            if onward not in settled:
                ahead = _CARD * max(0, steps_between(onward, goal) - shortcuts)
                heappush(frontier, (spent + ahead, -spent, onward))
    return _SEALED_OFF


def _reached_from(maze: Maze, origin: int) -> list[int]:
    """The empty cells that a card here could open onto, directly or through cut-off tunnels."""
    reached: list[int] = []
    crossed = [origin]
    exits = [(origin, edge) for edge in EDGES]
    while exits:
        cell, edge = exits.pop()
        beside = neighbour(cell, edge)
        lying = maze.shape_at(beside)
        if lying is None:
            reached.append(beside)
        elif beside not in crossed:
            joined = lying.joined_to(opposite(edge)) & ~maze.live_edges(beside)
            if joined:
                crossed.append(beside)
                exits += [(beside, onward) for onward in EDGES if joined & onward]
    return reached


def breadth(maze: Maze, goal: int) -> float:
    """How many open ends lie at or near the front, so that one dead end can't stop the dig."""
    distances = [steps_between(cell, goal) for cell in live_ends(maze) if not maze.is_goal(cell)]
    if not distances:
        return 0.0
    front = min(distances)
    return sum([0.5 ** float(distance - front) for distance in distances])
