"""A move packed into one integer: its target, a detail, the card and the verb."""

from typing import Final

from sobremesa.games.saboteur.cards import (
    BASE_CARD_COUNT,
    BREAK,
    CARDS,
    EFFECT_CARDS,
    PATH,
    REPAIR,
    THEFT,
    Card,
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
_MAX_TARGET: Final = CELL_COUNT - 1


def play(card: int, target: int, detail: int = 0) -> int:
    """The target is a cell or a seat. The detail is which way a path lies, or which effect."""
    return target << _TARGET | detail << _DETAIL | card << _CARD | PLAY


def discard(card: int, second: int = -1, third: int = -1) -> int:
    """Lowest card first. The others, if any, are the target."""
    return ((third + 1) << 7 | second + 1) << _TARGET | card << _CARD | DISCARD


def clear(effect: int, card: int, second: int) -> int:
    return (second + 1) << _TARGET | effect << _DETAIL | card << _CARD | CLEAR


def take(nuggets: int) -> int:
    return nuggets << _TARGET | TAKE


def steal(victim: int) -> int:
    return victim << _TARGET | STEAL


def verb_of(action: int) -> int:
    return action & 7


def _card_number(action: int) -> int:
    return action >> _CARD & 127


def card_in(action: int) -> Card:
    return CARDS[_card_number(action)]


def discards_in(action: int) -> list[int]:
    cards = [_card_number(action)]
    others = target_of(action)
    while others:
        cards.append((others & 127) - 1)
        others >>= 7
    return cards


def _detail_of(action: int) -> int:
    return action >> _DETAIL & 31


def effect_in(action: int) -> int:
    return _detail_of(action)


def shape_in(action: int) -> Shape:
    return card_in(action).shapes[_detail_of(action)]


def target_of(action: int) -> int:
    return action >> _TARGET


def is_well_formed(action: int, expanded: bool) -> bool:
    """Whether the integer is the one way to pack some move of this edition, legal or not."""
    kinds = len(CARDS) if expanded else BASE_CARD_COUNT
    verb, target, detail = verb_of(action), target_of(action), _detail_of(action)
    if not 0 <= target <= _MAX_TARGET or _card_number(action) >= kinds:
        return False
    if verb == PLAY:
        return _is_well_formed_play(card_in(action), target, detail)
    if verb == DISCARD and target == 0:
        return detail == 0
    if not expanded:
        return action == take(target)
    if verb != DISCARD and verb != CLEAR:
        return action == steal(target)
    cards = discards_in(action)
    if cards != sorted(cards) or cards[-1] >= kinds:
        return False
    return len(cards) == 2 and detail in EFFECT_CARDS if verb == CLEAR else detail == 0


def _is_well_formed_play(card: Card, target: int, detail: int) -> bool:
    if card.kind == PATH:
        return detail < len(card.shapes)
    if card.kind == BREAK or card.kind == REPAIR:
        return detail in EFFECT_CARDS and card.effects & detail != 0
    return detail == 0 and (card.kind != THEFT or target == 0)
