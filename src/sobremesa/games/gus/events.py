# Compiled by mypyc.
"""The kinds of event, with what the payload of each holds. None has a secret."""

from typing import Final

MOVED: Final = 0  # the action, unless it is a roll or a healing
ROLLED: Final = 1  # the face, plus one
WALKED: Final = 2  # a pair: the first space stepped on, and the number of steps
FOREST_TURNED: Final = 3  # a pair: the spaces, and the new rotation
MORC_MOVED: Final = 4  # the clearing that he left
VISIT_DROPPED: Final = 5  # the cause
BUG_WENT_BACK: Final = 6
HEALED: Final = 7  # a pair: the recipe, and the action
RECIPE_DRAWN: Final = 8  # a pair: the recipe, and the slot
TURN_BEGAN: Final = 9
GAME_ENDED: Final = 10  # the ending

GUARDED: Final = 0
NONE_LEFT: Final = 1
EMPTY_HANDED: Final = 2
BUG_AWAY: Final = 3
CAUSE_NAMES: Final = ("guarded", "none_left", "empty_handed", "bug_away")

ALL_HEALED: Final = 0
STALLED: Final = 1
ENDING_NAMES: Final = ("all_healed", "stalled")


def pair(small: int, other: int) -> int:
    return other << 16 | small


def halves_of(payload: int) -> tuple[int, int]:
    return payload & 0xFFFF, payload >> 16
