"""What is in the box of Campo Explosivo."""

from collections.abc import Mapping
from typing import Any

from sobremesa.core.boxes import BOX, Box, Contents, Part, check_total, merged, unplayable
from sobremesa.games.campo.cards import CARD_NAMES

MOST_IN_THE_DECK = 200
MOST_IN_A_HAND = 20

_TILES = {"mine": 8, "step": 4, "diagonal_step": 4, "jump": 4, "diagonal_jump": 4}
_DECK = {"mine": None, "suit": 0, "explore": None}
_DECK |= {"swap-tiles": 8, "rotate": 8, "swap-places": 4, "sabotage": 6}
_HAND = dict.fromkeys(CARD_NAMES, 0) | {"suit": 1, "explore": 1}
_PARTS = (
    Part("size", "The field's side, in tiles", 6, 4, 8),
    Part("tiles", "Copies of each tile. Blanks fill the rest of the field", _TILES, 0, 64),
    Part("deck", "Copies of each card in the deck", _DECK, 0, 99),
    Part("hand", "Copies of each card in each first hand", _HAND, 0, MOST_IN_A_HAND),
    Part("tokens", "Each player's mine tokens", None, 0, 20),
)


def _contents(players: int, options: Mapping[str, Any]) -> Contents:
    deck = {"mine": players - 1, "explore": 7 - players}
    return merged(_PARTS, {"deck": deck, "tokens": 2 if players == 2 else 1}, options.get(BOX, {}))


def _check(players: int, box: Contents) -> None:
    tiles, cells = sum(box["tiles"].values()), box["size"] ** 2
    if tiles > cells:
        cause = f"there are {tiles} tiles besides the blanks, and the field has {cells} cells."
        raise unplayable("tiles", cause, "too_many_tiles", found=tiles, most=cells)
    check_total("deck", box["deck"], MOST_IN_THE_DECK)
    check_total("hand", box["hand"], MOST_IN_A_HAND)


def _warnings(players: int, options: Mapping[str, Any], box: Contents) -> dict[str, str]:
    laid = box["tokens"] + box["deck"]["mine"] + box["hand"]["mine"]
    if box["tiles"]["mine"] + laid == 0 and not options["sudden_death"]:
        return {"harmless": "Nothing can explode, so every game is a draw."}
    if 2 * box["tiles"]["mine"] > box["size"] ** 2:
        return {"deadly": "Over half the field is mines, so games end in a few turns."}
    return {}


CAMPO_BOX = Box(_PARTS, _contents, _check, _warnings)
