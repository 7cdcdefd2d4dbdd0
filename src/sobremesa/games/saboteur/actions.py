"""A move packed into one integer: its target, a detail, the card and the verb."""

from typing import Final

from mypy_extensions import i64

from sobremesa.games.saboteur.cards import (
    BASE_CARD_COUNT,
    BREAK,
    CARDS,
    PATH,
    REPAIR,
    THEFT,
    Card,
    is_an_effect,
)
from sobremesa.games.saboteur.grid import CELL_COUNT
from sobremesa.games.saboteur.shapes import Shape

PLAY: Final = 0
DISCARD: Final = 1
TAKE: Final = 2
CLEAR: Final = 3
STEAL: Final = 4

_CARD: Final = 3
_DETAIL: Final = 10
_TARGET: Final = 15


def play(card: i64, target: i64, detail: i64 = 0) -> i64:
    """The target is a cell or a seat. The detail is which way a path lies, or which effect."""
    return target << _TARGET | detail << _DETAIL | card << _CARD | PLAY


def aimed_at(play: i64, target: i64) -> i64:
    """A play that had no target yet."""
    return target << _TARGET | play


def discard(card: i64, second: i64 = -1, third: i64 = -1) -> i64:
    """Lowest card first. The others, if any, are the target."""
    return ((third + 1) << 7 | second + 1) << _TARGET | card << _CARD | DISCARD


def clear(effect: i64, card: i64, second: i64) -> i64:
    return (second + 1) << _TARGET | effect << _DETAIL | card << _CARD | CLEAR


def take(nuggets: i64) -> i64:
    return nuggets << _TARGET | TAKE


def steal(victim: i64) -> i64:
    return victim << _TARGET | STEAL


def verb_of(action: i64) -> i64:
    return action & 7


def _card_number(action: i64) -> i64:
    return action >> _CARD & 127


def card_in(action: i64) -> Card:
    return CARDS[_card_number(action)]


def discard_count(action: i64) -> i64:
    others = target_of(action)
    return 1 if others == 0 else 2 if others < 128 else 3


def discard_at(action: i64, index: i64) -> i64:
    return _card_number(action) if index == 0 else (target_of(action) >> 7 * index - 7 & 127) - 1


def discards_in(action: i64) -> list[int]:
    return [discard_at(action, index) for index in range(discard_count(action))]


def _detail_of(action: i64) -> i64:
    return action >> _DETAIL & 31


def effect_in(action: i64) -> i64:
    return _detail_of(action)


def shape_in(action: i64) -> Shape:
    return card_in(action).shapes[_detail_of(action)]


def target_of(action: i64) -> i64:
    return action >> _TARGET


def is_well_formed(action: int, expanded: bool) -> bool:
    """Whether the integer is the one way to pack some move of this edition, legal or not."""
    if not 0 <= action < CELL_COUNT << _TARGET:
        return False
    kinds = len(CARDS) if expanded else BASE_CARD_COUNT
    verb, target, detail = verb_of(action), target_of(action), _detail_of(action)
    if _card_number(action) >= kinds:
        return False
    if verb == PLAY:
        return _is_well_formed_play(card_in(action), target, detail)
    if verb == DISCARD and target == 0:
        return detail == 0
    if not expanded:
        return action == take(target)
    if verb != DISCARD and verb != CLEAR:
        return action == steal(target)
    count = discard_count(action)
    for index in range(1, count):
        if not discard_at(action, index - 1) <= discard_at(action, index) < kinds:
            return False
    if target >> 14:
        return False
    return count == 2 and is_an_effect(detail) if verb == CLEAR else detail == 0


def _is_well_formed_play(card: Card, target: i64, detail: i64) -> bool:
    if card.kind == PATH:
        return detail < len(card.shapes)
    if card.kind == BREAK or card.kind == REPAIR:
        return is_an_effect(detail) and card.effects & detail != 0
    return detail == 0 and (card.kind != THEFT or target == 0)
