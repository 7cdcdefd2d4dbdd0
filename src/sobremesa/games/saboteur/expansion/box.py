"""What is in the box of Saboteur 2, with the base game's cards."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from sobremesa.core.boxes import BOX, Box, Contents, Part, merged
from sobremesa.games.saboteur.pieces.box import (
    cards_part,
    check_dealing,
    digging_warnings,
    hand_part,
    packed_deck,
    roles_part,
)
from sobremesa.games.saboteur.pieces.cards import ADDED_COPIES, BASE_COPIES

PRINTED_COPIES = Counter(BASE_COPIES) + Counter(ADDED_COPIES)
_PARTS = (
    roles_part({"blue": 4, "green": 4, "saboteur": 3, "geologist": 2, "boss": 1, "profiteer": 1}),
    hand_part(6),
    Part("set_aside", "Cards left out of each round, unseen", 10, 0, 100),
    cards_part(dict(PRINTED_COPIES)),
)


def _contents(players: int, options: Mapping[str, Any]) -> Contents:
    return merged(_PARTS, {}, options.get(BOX, {}))


def packed_base_first(copies: list[int]) -> list[int]:
    """Makes an unshuffled deck in which the base game's cards lie before the expansion's."""
    first = [min(copies[card], count) for card, count in enumerate(BASE_COPIES.values())]
    rest = [count - (first[card] if card < len(first) else 0) for card, count in enumerate(copies)]
    return packed_deck(first) + packed_deck(rest)


def _check(players: int, box: Contents) -> None:
    check_dealing(players, box, box["set_aside"])


def _warnings(players: int, options: Mapping[str, Any], box: Contents) -> dict[str, str]:
    warnings = digging_warnings(options, box)
    crystals = sum(count for name, count in box["cards"].items() if name.endswith(":crystal"))
    if box["roles"]["geologist"] and not crystals:
        warnings["no_crystals"] = "With no crystals, a geologist can never be paid."
    return warnings


SABOTEUR_2_BOX = Box(_PARTS, _contents, _check, _warnings)
