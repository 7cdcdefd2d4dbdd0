# Compiled by mypyc.
"""The moves that Saboteur 2 adds, packed into integers."""

from typing import Final

from mypy_extensions import i64

from sobremesa.games.saboteur.model.actions import (
    DISCARD,
    card_number_in,
    packed,
    target_of,
)

CLEAR: Final = 3
STEAL: Final = 4


def discard(card: i64, second: i64 = -1, third: i64 = -1) -> i64:
    """Packs a discard of up to three cards, lowest first. The later ones are its target."""
    return packed(DISCARD, card, (third + 1) << 7 | second + 1, 0)


def clear(effect: i64, card: i64, second: i64) -> i64:
    return packed(CLEAR, card, second + 1, effect)


def steal(victim: i64) -> i64:
    return packed(STEAL, 0, victim, 0)


def discard_count(action: i64) -> i64:
    others = target_of(action)
    return 1 if others == 0 else 2 if others < 128 else 3


def discard_at(action: i64, index: i64) -> i64:
    return card_number_in(action) if index == 0 else (target_of(action) >> 7 * index - 7 & 127) - 1


def discards_in(action: i64) -> list[int]:
    return [discard_at(action, index) for index in range(discard_count(action))]
