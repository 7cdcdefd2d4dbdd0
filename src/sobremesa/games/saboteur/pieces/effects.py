# Compiled by mypyc.
"""The cards that lie in front of a player, such as broken tools. A set of them is a bit mask."""

from typing import Final

from mypy_extensions import i64

NO_EFFECTS: Final = 0
PICK: Final = 1
LAMP: Final = 2
CART: Final = 4
BROKEN_TOOLS: Final = 7
TRAPPED: Final = 8
THIEVING: Final = 16
TOOL_NAMED: Final = {"pick": PICK, "lamp": LAMP, "cart": CART}
TOOL_NAMES: Final = {tool: name for name, tool in TOOL_NAMED.items()}


def has(effects: i64, any_of: i64) -> bool:
    return effects & any_of != 0


def with_effect(effects: i64, effect: i64) -> i64:
    return effects | effect


def without_effect(effects: i64, effect: i64) -> i64:
    return effects & ~effect


def first_of(effects: i64) -> i64:
    return effects & -effects


def each_of(effects: int) -> list[int]:
    return [1 << place for place in range(effects.bit_length()) if effects >> place & 1]
