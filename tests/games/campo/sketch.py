"""Builds positions from drawings."""

import sobremesa

_TILES = {
    **{".": "blank", "*": "mine", "↑": "step-N", "→": "step-E", "↓": "step-S", "←": "step-W"},
    **{"↗": "step-NE", "↘": "step-SE", "⇒": "jump-E", "⇘": "jump-SE", "⇐": "jump-W"},
}
CELLS = [column + row for row in "123456" for column in "abcdef"]


def field(*rows, pawns=("a1", "f6"), hand=(), **keys):
    """One character to a cell, from a1, and blanks for the rest. Seat 0 holds `hand`."""
    drawn = [row.ljust(6, ".") for row in [*rows, *[""] * 6][:6]]
    position = {
        "game": "campo",
        "tiles": [[_TILES[mark] for mark in row] for row in drawn],
        "pawns": list(pawns),
        "hands": [list(hand), *([] for _ in pawns[1:])],
    }
    return sobremesa.from_position(position | keys, seed=0)
