"""Builds positions on the default board, whose spaces face these at rotation 0."""

import sobremesa

FOGBIRD, RED, TWIN_EGG, YELLOW, SWAPBERRY, GREEN, SLIPBUG, BLUE = 0, 3, 5, 7, 10, 12, 15, 17
STONE, EATER = 4, 14


def forest(*dice, pawns=(None, None), hand="", **keys):
    """Seat 0 holds the crystals in `hand`, and these rolls are next. Morc is on blue."""
    position = {
        "game": "gus",
        "pawns": list(pawns),
        "crystals": [hand.split(), *([] for _ in pawns[1:])],
        "recipes": ["red red green", "red yellow any"],
        "morc": "blue",
        "dice": list(dice),
    }
    return sobremesa.from_position(position | keys, seed=0)


def arrival(space, **keys):
    """Seat 0 has just rolled its way onto that space."""
    game = forest(1, pawns=(space + 1, None), **keys)
    game.play("roll")
    return game
