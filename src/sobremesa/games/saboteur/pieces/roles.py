# Compiled by mypyc.
"""The roles of both editions. A role is its index in ROLE_NAMES."""

from typing import Final

ROLE_NAMES: Final = [
    *("miner", "saboteur", "selfish"),
    *("blue", "green", "geologist", "boss", "profiteer"),
]
MINER: Final = 0
SABOTEUR: Final = 1
SELFISH: Final = 2
BLUE: Final = 3
GREEN: Final = 4
GEOLOGIST: Final = 5
BOSS: Final = 6
PROFITEER: Final = 7
ROLES: Final = 8


def role_names(roles: list[int]) -> list[str]:
    return [ROLE_NAMES[role] for role in roles]
