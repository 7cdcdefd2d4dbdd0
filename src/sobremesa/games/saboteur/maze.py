"""The face-up cards, which of their tunnels are live, and the sites where a card could go."""

from typing import Any, Final

from sobremesa.games.saboteur.cards import CROSSING
from sobremesa.games.saboteur.grid import (
    ALL_EDGES,
    EDGES,
    START,
    cell_at,
    cell_text,
    edge_letters,
    neighbour,
    opposite,
)
from sobremesa.games.saboteur.shapes import LADDER, SHAPES, Shape

# A site is an empty cell beside a face-up card, packed with what its neighbours ask of it:
# cell, then three edge masks: those met by a live tunnel, by any card, and by an opening.
_SITE_CELL: Final = 12
_SITE_LIVE: Final = 8
_SITE_TOUCHED: Final = 4
NO_SITE: Final = 0


def site_cell(site: int) -> int:
    return site >> _SITE_CELL


def live_edges_at(site: int) -> int:
    return site >> _SITE_LIVE & ALL_EDGES


def touched_edges_at(site: int) -> int:
    return site >> _SITE_TOUCHED & ALL_EDGES


def matches(lying: Shape, site: int) -> bool:
    """Whether opening would meet opening, and wall meet wall, all round."""
    return lying.openings & touched_edges_at(site) == site & ALL_EDGES


class Maze:
    """Never changed once built, so that games, clones, views and bots can share one."""

    def __init__(self, goal_cells: list[int], tiles: dict[int, int], sites: list[int]) -> None:
        self.goal_cells = goal_cells
        # For each face-up cell, its shape's number and then the edges of its live tunnels
        self._tiles = tiles
        # Sorted, so that the order of legal moves doesn't depend on how the maze grew
        self.sites = sites

    def has_card(self, cell: int) -> bool:
        return cell in self._tiles

    def shape_at(self, cell: int) -> Shape | None:
        tile = self._tiles.get(cell)
        return None if tile is None else SHAPES[tile >> 4]

    def live_edges(self, cell: int) -> int:
        return self._tiles.get(cell, 0) & ALL_EDGES

    def is_goal(self, cell: int) -> bool:
        goals = self.goal_cells
        return cell == goals[0] or cell == goals[1] or cell == goals[2]

    def is_face_down_goal(self, cell: int) -> bool:
        return self.is_goal(cell) and cell not in self._tiles

    def is_beside_a_goal(self, cell: int) -> bool:
        return any([self.is_goal(neighbour(cell, edge)) for edge in EDGES])

    def cells_with(self, feature: int) -> list[int]:
        return [cell for cell, number in self.cards().items() if SHAPES[number].feature == feature]

    def path_cells(self) -> list[int]:
        """The cells of the cards that players laid."""
        return sorted([cell for cell in self._tiles if cell != START and not self.is_goal(cell)])

    def site_at(self, cell: int) -> int:
        """A face-down goal's cell is a site too, though no card may go there."""
        index = self._site_index(cell)
        if index < len(self.sites) and site_cell(self.sites[index]) == cell:
            return self.sites[index]
        return NO_SITE

    def with_card(self, cell: int, lying: Shape) -> "Maze":
        maze = Maze(self.goal_cells, self._tiles.copy(), self.sites.copy())
        maze._put(cell, lying)
        return maze

    def without(self, cell: int) -> "Maze":
        cards = self.cards()
        del cards[cell]
        return maze_of(self.goal_cells, cards)

    def cards(self) -> dict[int, int]:
        """The shape's number at every face-up cell but the start."""
        return {cell: self._tiles[cell] >> 4 for cell in sorted(self._tiles) if cell != START}

    def as_dict(self) -> dict[str, str]:
        return {cell_text(cell): SHAPES[number].name for cell, number in self.cards().items()}

    def live_as_dict(self) -> dict[str, str]:
        live = [cell for cell in self.cards() if self.live_edges(cell)]
        return {cell_text(cell): edge_letters(self.live_edges(cell)) for cell in live}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Maze):
            return False
        return self._tiles == other._tiles and self.goal_cells == other.goal_cells

    def __hash__(self) -> int:
        return hash(frozenset(self._tiles.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return maze_of, (self.goal_cells.copy(), self.cards())

    def _site_index(self, cell: int) -> int:
        least = cell << _SITE_CELL
        low, high = 0, len(self.sites)
        while low < high:
            middle = (low + high) >> 1
            if self.sites[middle] < least:
                low = middle + 1
            else:
                high = middle
        return low

    def _mark_site(self, cell: int, marks: int) -> None:
        index = self._site_index(cell)
        if index < len(self.sites) and site_cell(self.sites[index]) == cell:
            self.sites[index] |= marks
        else:
            self.sites.insert(index, cell << _SITE_CELL | marks)

    def _put(self, cell: int, lying: Shape) -> None:
        site = self.site_at(cell)
        if site != NO_SITE:
            self.sites.pop(self._site_index(cell))
        self._tiles[cell] = lying.number << 4
        for edge in EDGES:
            beside = neighbour(cell, edge)
            if beside not in self._tiles:
                facing = opposite(edge)
                opening = facing if lying.opens_to(edge) else 0
                self._mark_site(beside, facing << _SITE_TOUCHED | opening)
        is_way_in = cell == START or lying.feature == LADDER
        self._light(cell, ALL_EDGES if is_way_in else live_edges_at(site))

    def _light(self, first: int, first_edges: int) -> None:
        """Makes live the tunnels at these edges of a card, and all that they lead to."""
        waiting = [first << 4 | first_edges]
        while waiting:
            entry = waiting.pop()
            cell = entry >> 4
            tile = self._tiles[cell]
            lit = SHAPES[tile >> 4].joined_to(entry & ALL_EDGES) & ~tile
            if lit == 0:
                continue
            self._tiles[cell] = tile | lit
            for edge in EDGES:
                if lit & edge:
                    beside = neighbour(cell, edge)
                    if beside in self._tiles:
                        waiting.append(beside << 4 | opposite(edge))
                    else:
                        self._mark_site(beside, opposite(edge) << _SITE_LIVE)


def goal_cells_at(distance: int) -> list[int]:
    """North to south."""
    return [cell_at(distance, -2), cell_at(distance, 0), cell_at(distance, 2)]


def maze_of(goal_cells: list[int], cards: dict[int, int]) -> Maze:
    """The start, and a shape (by its number) at each of these cells."""
    maze = Maze(goal_cells, {}, [])
    maze._put(START, CROSSING)
    for cell, number in cards.items():
        maze._put(cell, SHAPES[number])
    return maze
