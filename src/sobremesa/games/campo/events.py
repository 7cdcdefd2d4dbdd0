# Compiled by mypyc.
"""The kinds of event, with what the payload of each holds."""

from typing import Final

from sobremesa.games.campo.tiles import TILE_NAMES

MOVED: Final = 0  # the action
TURN_BEGAN: Final = 1  # 1 if a card was drawn
TOKEN_DROPPED: Final = 2  # the cell
LANDED: Final = 3  # see `landing`
EXPLODED: Final = 4  # the cell
SUIT_SPENT: Final = 5
ELIMINATED: Final = 6
GONE: Final = 7
GAME_ENDED: Final = 8  # the ending

LAST_ALIVE: Final = 0
DIED_TOGETHER: Final = 1
STALEMATE: Final = 2
ENDING_NAMES: Final = ("last_alive", "died_together", "stalemate")


def landing(start: int, direction: int, steps: int, tile: int, was_face_down: bool) -> int:
    return int(was_face_down) << 16 | tile << 11 | steps << 9 | direction << 6 | start


def landing_parts(payload: int) -> tuple[int, int, int, str, bool]:
    """Unpacks what `landing` packed, with the tile as its name."""
    tile = TILE_NAMES[payload >> 11 & 31]
    return payload & 63, payload >> 6 & 7, payload >> 9 & 3, tile, payload >> 16 == 1
