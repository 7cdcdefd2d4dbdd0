"""Builds positions from drawings."""

import sobremesa

_CARDS = {
    **{"│": "NS", "─": "EW", "┌": "ES", "┐": "SW", "└": "NE", "┘": "NW", "┼": "NESW"},
    **{"├": "NES", "┤": "NSW", "┬": "ESW", "┴": "NEW", "╪": "E+W", "╡": "W"},
}


def sketch(*rows):
    """A maze drawn one character to a cell, around the start `S`. `╪` and `╡` are dead ends."""
    top = next(y for y, row in enumerate(rows) if "S" in row)
    left = rows[top].index("S")
    return {
        f"{x - left},{y - top}": _CARDS[mark]
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark in _CARDS
    }


def position(*rows, hand=(), roles="msm", options=None, **keys):
    """Seat 0 holds `hand`, and every other seat a map. Roles go by their letters in `mse`."""
    names = {"m": "miner", "s": "saboteur", "e": "selfish"}
    data = {
        "game": "saboteur",
        "options": {"distance": 4, **(options or {})},
        "roles": [names[letter] for letter in roles],
        "hands": [list(hand), *(["map"] for _ in roles[1:])],
        "maze": sketch(*rows or ["S"]),
    }
    return sobremesa.from_position(data | keys, seed=0)


def expanded(roles, hand=(), **keys):
    """The last round of Saboteur 2, with its roles as words. Every other seat holds a map."""
    data = {
        "game": "saboteur2",
        "options": {"distance": 4, "rounds": 1},
        "roles": roles.split(),
        "hands": [list(hand), *(["map"] for _ in roles.split()[1:])],
    }
    return sobremesa.from_position(data | keys, seed=0)
