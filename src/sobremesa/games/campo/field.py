"""The 6 by 6 field: its cells, and the ways between them. A set of cells is a bit mask."""

from typing import Final

SIDE: Final = 6
CELLS: Final = list(range(SIDE * SIDE))
NOWHERE: Final = -1
CELL_NAMES: Final = tuple([f"{column}{row}" for row in "123456" for column in "abcdef"])

# Clockwise, so a quarter turn to the right adds two.
DIRECTION_NAMES: Final = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
STRAIGHT: Final = [0, 2, 4, 6]
NO_DIRECTION: Final = -1
_EAST: Final = (0, 1, 1, 1, 0, -1, -1, -1)
_SOUTH: Final = (-1, -1, 0, 1, 1, 1, 0, -1)


def _beside(cell: int, direction: int) -> int:
    column, row = cell % SIDE + _EAST[direction], cell // SIDE + _SOUTH[direction]
    return row * SIDE + column if 0 <= column < SIDE and 0 <= row < SIDE else NOWHERE


def _onward(cell: int, direction: int) -> int:
    if _beside(cell, direction) != NOWHERE:
        return _beside(cell, direction)
    back = (direction + 4) % 8
    while _beside(cell, back) != NOWHERE:
        cell = _beside(cell, back)
    return cell


_BESIDE: Final = [_beside(cell, direction) for cell in CELLS for direction in range(8)]
_ONWARD: Final = [_onward(cell, direction) for cell in CELLS for direction in range(8)]


def neighbour(cell: int, direction: int) -> int:
    """NOWHERE at the edge."""
    return _BESIDE[cell * 8 + direction]


def onward(cell: int, direction: int) -> int:
    """One step on. At the edge, that is the other end of the same row, column or diagonal."""
    return _ONWARD[cell * 8 + direction]


_NEIGHBOURS: Final = [
    [neighbour(cell, way) for way in STRAIGHT if neighbour(cell, way) != NOWHERE] for cell in CELLS
]


def neighbours(cell: int) -> list[int]:
    """The cells N, E, S and W of this one. Don't change the list."""
    return _NEIGHBOURS[cell]


def holds(cells: int, cell: int) -> bool:
    return cells >> cell & 1 == 1


def with_cell(cells: int, cell: int) -> int:
    return cells | 1 << cell


def exchanged(cells: int, one: int, other: int) -> int:
    """The set once the tiles of two cells have changed places."""
    return cells if holds(cells, one) == holds(cells, other) else cells ^ (1 << one | 1 << other)


def cell_names(cells: int) -> list[str]:
    return [CELL_NAMES[cell] for cell in CELLS if holds(cells, cell)]
