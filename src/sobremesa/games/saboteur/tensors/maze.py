# Compiled by mypyc.
"""The blocks for the maze. It has no border, so it is two lists, and not a picture."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from sobremesa.core.tensors import MOST, ArrayWriter, Layout
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.model.state import UNSEEN
from sobremesa.games.saboteur.pieces.cards import CARDS, GOAL_NAMES, PATH, ROCKFALL
from sobremesa.games.saboteur.pieces.grid import EAST, NORTH, SOUTH, column_of, row_of
from sobremesa.games.saboteur.pieces.maze import (
    Maze,
    cell_of,
    is_card,
    live_edges_at,
    opened_edges_at,
    shape_of,
    touched_edges_at,
)
from sobremesa.games.saboteur.pieces.shapes import Shape

_GOALS: Final = len(GOAL_NAMES)
_SITE_FACTS: Final = 13
_CARD_FACTS: Final = 19


class MazeBlocks:
    def __init__(self, layout: Layout, setup: Setup) -> None:
        self.most_cards: i64 = 1 + _GOALS + setup.copies_of(PATH)
        # The start has four. A card that is laid or turned up adds at most two, and a rockfall one.
        self.most_sites: i64 = 2 + 2 * self.most_cards + setup.copies_of(ROCKFALL)
        self._lists_unlit_sites = setup.loose_paths or any(
            [lying.is_way_in for card in CARDS[: len(setup.copies)] for lying in card.shapes]
        )
        self._goal_column = layout.add("goal_column", 1, high=12)
        self._goals = layout.add("goals", _GOALS, _GOALS + 1)
        self._site_cells = layout.add("site_cells", self.most_sites, 2, low=-MOST, high=MOST)
        self._sites = layout.add("sites", self.most_sites, _SITE_FACTS)
        self._card_cells = layout.add("card_cells", self.most_cards, 2, low=-MOST, high=MOST)
        self._cards = layout.add("cards", self.most_cards, _CARD_FACTS)

    def sites_of(self, maze: Maze) -> vec[i64]:
        """Lists where a card might go: the live ends from east to west, and then any others."""
        sites = _reversed(maze.ends)
        if self._lists_unlit_sites:
            for spot in _reversed(maze.spots):
                if not (is_card(spot) or live_edges_at(spot) or maze.is_goal(cell_of(spot))):
                    sites = append(sites, spot)
        return sites

    def cards_of(self, maze: Maze) -> vec[i64]:
        return vec[i64]([spot for spot in _reversed(maze.spots) if is_card(spot)])

    def fill(self, array: ArrayWriter, known: Knowledge) -> None:
        maze = known.public.maze
        array.put(self._goal_column, column_of(maze.goal_cells[0]))
        for place in range(_GOALS):
            start = self._goals + place * (_GOALS + 1)
            if known.goals[place] != UNSEEN:
                array.mark(start + known.goals[place])
            array.put(start + _GOALS, not maze.is_face_down_goal(maze.goal_cells[place]))
        sites, cards = self.sites_of(maze), self.cards_of(maze)
        for index in range(len(sites)):
            site, start = sites[index], self._sites + index * _SITE_FACTS
            put_cell(array, self._site_cells + 2 * index, cell_of(site))
            opened, walled = opened_edges_at(site), touched_edges_at(site) & ~opened_edges_at(site)
            array.put_bits(
                start, 1 | opened << 1 | live_edges_at(site) << 5 | walled << 9, _SITE_FACTS
            )
        for index in range(len(cards)):
            card, start = cards[index], self._cards + index * _CARD_FACTS
            put_cell(array, self._card_cells + 2 * index, cell_of(card))
            lying = shape_of(card)
            facts = 1 | lying.openings << 1 | live_edges_at(card) << 5 | _joins_of(lying) << 9
            array.put_bits(start, facts | (1 << lying.feature >> 1) << 15, _CARD_FACTS)


def put_cell(array: ArrayWriter, start: i64, cell: i64) -> None:
    array.put(start, column_of(cell))
    array.put(start + 1, row_of(cell))


def _joins_of(lying: Shape) -> i64:
    """Returns a bit for each pair of edges that a tunnel joins: NE, NS, NW, ES, EW and SW."""
    north, east, south = lying.joined_to(NORTH), lying.joined_to(EAST), lying.joined_to(SOUTH)
    return north >> 1 | east >> 2 << 3 | south >> 3 << 5


def _reversed(spots: vec[i64]) -> vec[i64]:
    backwards = spots[:]
    for index in range(len(spots)):
        backwards[index] = spots[len(spots) - 1 - index]
    return backwards
