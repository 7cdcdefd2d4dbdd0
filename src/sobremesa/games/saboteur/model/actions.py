# Compiled by mypyc.
"""A move packed into one integer: its target, a detail, the card and the verb."""

from typing import Final

from mypy_extensions import i64

from sobremesa.games.saboteur.pieces.cards import CARDS, Card
from sobremesa.games.saboteur.pieces.grid import CELL_COUNT
from sobremesa.games.saboteur.pieces.shapes import Shape

PLAY: Final = 0
DISCARD: Final = 1
TAKE: Final = 2

_CARD: Final = 3
_DETAIL: Final = 10
_TARGET: Final = 15


def packed(verb: i64, card: i64, target: i64, detail: i64) -> i64:
    return target << _TARGET | detail << _DETAIL | card << _CARD | verb


def play(card: i64, target: i64, detail: i64 = 0) -> i64:
    """Packs a play. The target is a cell or a seat, and the detail a way to lie or an effect."""
    return packed(PLAY, card, target, detail)


def discard(card: i64) -> i64:
    return packed(DISCARD, card, 0, 0)


def take(nuggets: i64) -> i64:
    return packed(TAKE, 0, nuggets, 0)


def verb_of(action: i64) -> i64:
    return action & 7


def card_number_in(action: i64) -> i64:
    return action >> _CARD & 127


def card_in(action: i64) -> Card:
    return CARDS[card_number_in(action)]


def _detail_of(action: i64) -> i64:
    return action >> _DETAIL & 31


def effect_in(action: i64) -> i64:
    return _detail_of(action)


def shape_in(action: i64) -> Shape:
    return card_in(action).shapes[_detail_of(action)]


def target_of(action: i64) -> i64:
    return action >> _TARGET


def is_in_range(action: int, kinds: int) -> bool:
    return 0 <= action < CELL_COUNT << _TARGET and card_number_in(action) < kinds
