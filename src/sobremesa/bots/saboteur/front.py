"""The open ends nearest the gold: which cards would dig on from them, and how exposed they are."""

from typing import Final

from mypy_extensions import i64

from sobremesa.bots.saboteur.routes import DEAD_END_WITH, only_blocks, steps_between
from sobremesa.games.saboteur.cards import CARDS, PATH, Card
from sobremesa.games.saboteur.grid import NORTH, neighbour
from sobremesa.games.saboteur.maze import (
    NO_SITE,
    Maze,
    cell_of,
    live_edges_at,
    matches,
    opened_edges_at,
)


def _outlines_of(card: Card) -> int:
    """One bit for each set of edges that the card's longest tunnel can open."""
    if card.kind != PATH or only_blocks(card.shapes[0]):
        return 0
    widest = [max(lying.tunnels, key=lambda tunnel: tunnel.bit_count()) for lying in card.shapes]
    return sum({1 << tunnel for tunnel in widest})


_OUTLINES: Final = [_outlines_of(card) for card in CARDS]


def nearest_end(maze: Maze, goal: i64) -> i64:
    best: i64 = NO_SITE
    for site in maze.ends:
        if best == NO_SITE or steps_between(cell_of(site), goal) < steps_between(
            cell_of(best), goal
        ):
            best = site
    return best


def outlines_that_advance(maze: Maze, goal: i64) -> i64:
    """One bit for each set of edges with which a tunnel would fit at the front and lead on."""
    best = nearest_end(maze, goal)
    outlines: i64 = 0
    for site in maze.ends:
        steps = steps_between(cell_of(site), goal)
        if steps == steps_between(cell_of(best), goal):
            onward: i64 = 0
            for turn in range(4):
                if steps_between(neighbour(cell_of(site), NORTH << turn), goal) < steps:
                    onward |= NORTH << turn
            onward &= ~live_edges_at(site)
            for openings in range(16):
                if openings & onward and matches(openings, site):
                    outlines |= 1 << openings
    return outlines


def count_with(outlines: i64, cards: list[int]) -> int:
    count: i64 = 0
    for card in cards:
        count += _OUTLINES[card] & outlines != 0
    return count


def blocks_that_fit(maze: Maze, goal: i64, dead_ends: list[Card]) -> int:
    """How many of these could be laid on the end nearest the goal."""
    site = nearest_end(maze, goal)
    count: i64 = 0
    for card in dead_ends:
        ways = card.openings
        count += matches(ways[0], site) or matches(ways[len(ways) - 1], site)
    return count


def once_blocked(maze: Maze, goal: i64) -> Maze:
    """The maze with a dead end on the end nearest the goal."""
    site = nearest_end(maze, goal)
    if site == NO_SITE:
        return maze
    return maze.with_card(cell_of(site), DEAD_END_WITH[opened_edges_at(site)])
