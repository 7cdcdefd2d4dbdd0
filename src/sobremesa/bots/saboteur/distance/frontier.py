# Compiled by mypyc.
"""The open ends nearest the gold: which cards would dig on from them, and how exposed they are."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.bots.saboteur.distance.a_star import steps_between
from sobremesa.bots.saboteur.distance.routes import DEAD_END_WITH, Routes, only_blocks
from sobremesa.games.saboteur.pieces.cards import CARDS, PATH, Card
from sobremesa.games.saboteur.pieces.grid import NORTH, neighbour
from sobremesa.games.saboteur.pieces.maze import (
    NO_SITE,
    Maze,
    cell_of,
    live_edges_at,
    matches,
    opened_edges_at,
)


def _outlines_of(card: Card) -> int:
    """Returns a bit for each set of edges that the card's longest tunnel can open."""
    if card.family != PATH or only_blocks(card.shapes[0]):
        return 0
    widest = [max(lying.tunnels, key=lambda tunnel: tunnel.bit_count()) for lying in card.shapes]
    return sum({1 << tunnel for tunnel in widest})


_OUTLINES: Final = vec[i64]([_outlines_of(card) for card in CARDS])


def nearest_end(maze: Maze, goal: i64) -> i64:
    best: i64 = NO_SITE
    for site in maze.ends:
        steps = steps_between(cell_of(site), goal)
        if best == NO_SITE or steps < steps_between(cell_of(best), goal):
            best = site
    return best


def outlines_that_advance(maze: Maze, goal: i64) -> i64:
    """Returns a bit for each set of edges with which a tunnel would fit the front and lead on."""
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


def has_one_of(outlines: i64, card: i64) -> bool:
    return _OUTLINES[card] & outlines != 0


def count_with(outlines: i64, cards: vec[i64]) -> i64:
    count: i64 = 0
    for card in cards:
        count += has_one_of(outlines, card)
    return count


def would_block(card: Card, site: i64) -> bool:
    if card.family != PATH or not only_blocks(card.shapes[0]):
        return False
    ways = card.openings
    return matches(ways[0], site) or matches(ways[len(ways) - 1], site)


def blocks_that_fit(maze: Maze, goal: i64, cards: vec[i64]) -> i64:
    """Counts the cards that are dead ends and could be laid on the end nearest the goal."""
    site = nearest_end(maze, goal)
    count: i64 = 0
    for card in cards:
        count += would_block(CARDS[card], site)
    return count


def once_blocked(routes: Routes, goal: i64) -> Routes:
    """Returns the routes once a dead end lies on the end nearest the goal."""
    site = nearest_end(routes.maze, goal)
    if site == NO_SITE:
        return routes
    return routes.with_cell(cell_of(site), DEAD_END_WITH[opened_edges_at(site)])
