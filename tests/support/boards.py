"""Boards for the Güs that are far from the default one."""

from tomli_w import dumps as as_toml

__all__ = ["LARGE", "SMALL", "as_toml"]

SMALL = {
    "forest": ["sol", "slipbug", "luna", "-", "twinegg", "luna"],
    "homes": [0, 1, 3, 5],
    "lucky_stones": [1, 2],
    "gem_eaters": [5],
    "die": [1, 2, 7, "morc", "forest"],
    "crystals": {"sol": 5, "luna": 7},
    "recipes": ["sol", "luna any", "sol luna", "luna luna sol", "any any"],
}

_COLOURS = ["rojo", "marron", "purple", "orange", "white", "ambar"]
_CREATURES = ["fogbird", "twinegg", "swapberry", "slipbug", "-", "twinegg"]
LARGE = {
    "forest": [
        name
        for colour, creature in zip(_COLOURS, _CREATURES, strict=True)
        for name in (creature, "-", colour, colour, colour, "-")
    ],
    "homes": [0, 9, 18, 27],
    "lucky_stones": [3, 20],
    "gem_eaters": [8, 30],
    "die": [1, 2, 3, 4, 5, 6, "morc", "forest"],
    "crystals": dict.fromkeys(_COLOURS, 8),
    "recipes": [
        "rojo marron purple orange white",
        "ambar ambar any any",
        "white purple",
        "rojo rojo marron",
        "orange any",
    ],
}
