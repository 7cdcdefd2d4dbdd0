"""A move packed into one integer: its target, a detail, the card and the verb."""

from typing import Final

from sobremesa.games.saboteur.cards import BREAK, CARDS, PATH, REPAIR, TOOL_NAMES, Card
from sobremesa.games.saboteur.grid import CELL_COUNT
from sobremesa.games.saboteur.shapes import Shape

PLAY: Final = 0
DISCARD: Final = 1
TAKE: Final = 2

_CARD: Final = 3
_DETAIL: Final = 10
_TARGET: Final = 13
MAX_TARGET: Final = CELL_COUNT - 1


def play(card: int, target: int, detail: int = 0) -> int:
    """The target is a cell or a seat. The detail is which way a path lies, or which tool."""
    return target << _TARGET | detail << _DETAIL | card << _CARD | PLAY


def discard(card: int) -> int:
    return card << _CARD | DISCARD


def take(nuggets: int) -> int:
    return nuggets << _TARGET | TAKE


def verb_of(action: int) -> int:
    return action & 7


def _card_number(action: int) -> int:
    return action >> _CARD & 127


def card_in(action: int) -> Card:
    return CARDS[_card_number(action)]


def _detail_of(action: int) -> int:
    return action >> _DETAIL & 7


def tool_in(action: int) -> int:
    return _detail_of(action)


def shape_in(action: int) -> Shape:
    return card_in(action).shapes[_detail_of(action)]


def target_of(action: int) -> int:
    return action >> _TARGET


def is_well_formed(action: int) -> bool:
    """Whether the integer is the one way to pack some move, legal or not."""
    if not 0 <= target_of(action) <= MAX_TARGET or _card_number(action) >= len(CARDS):
        return False
    if verb_of(action) == TAKE:
        return action == take(target_of(action))
    card = card_in(action)
    if verb_of(action) != PLAY:
        return action == discard(card.number)
    detail = _detail_of(action)
    if card.kind == PATH:
        return detail < len(card.shapes)
    if card.kind == BREAK or card.kind == REPAIR:
        return detail in TOOL_NAMES and card.tools & detail != 0
    return detail == 0
