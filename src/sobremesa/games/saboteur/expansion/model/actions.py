# Compiled by mypyc.
"""The moves that Saboteur 2 adds, as integers and as text: `clear trap EW map`, `steal 2`."""

from typing import Final

from mypy_extensions import i64

from sobremesa.core.words import count_in
from sobremesa.games.saboteur.model import actions
from sobremesa.games.saboteur.model.actions import (
    DISCARD,
    PLAY,
    card_number_in,
    effect_in,
    packed,
    target_of,
    verb_of,
)
from sobremesa.games.saboteur.pieces.cards import CARD_NAMED, CARDS, EFFECT_CARDS, card_names
from sobremesa.games.saboteur.rules import notation

CLEAR: Final = 3
STEAL: Final = 4


def discard(card: i64, second: i64 = -1, third: i64 = -1) -> i64:
    """Lowest card first. The others, if any, are the target."""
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


def is_well_formed(action: int) -> bool:
    if not actions.is_in_range(action, len(CARDS)):
        return False
    verb = verb_of(action)
    if verb == PLAY:
        return actions.is_well_formed(action, len(CARDS))
    if verb != DISCARD and verb != CLEAR:
        return action == steal(target_of(action))
    count = discard_count(action)
    for index in range(1, count):
        if not discard_at(action, index - 1) <= discard_at(action, index) < len(CARDS):
            return False
    if target_of(action) >> 14:
        return False
    effect = effect_in(action)
    return count == 2 and effect in EFFECT_CARDS if verb == CLEAR else effect == 0


def spell(action: int) -> str:
    verb = verb_of(action)
    if verb == PLAY:
        return notation.spell(action)
    if verb == STEAL:
        return f"steal {target_of(action)}"
    cards = " ".join(sorted(card_names(discards_in(action))))
    if verb == DISCARD:
        return f"discard {cards}"
    return f"clear {CARDS[EFFECT_CARDS[effect_in(action)]].name} {cards}"


def action_in(first: str, rest: list[str]) -> int | None:
    if first == "steal":
        victim = count_in(rest[0]) if len(rest) == 1 else None
        return None if victim is None else steal(victim)
    if first != "discard" and first != "clear":
        return notation.action_in(first, rest)
    if not 1 <= len(rest) <= 3 or any([word not in CARD_NAMED for word in rest]):
        return None
    cards = [CARD_NAMED[word].number for word in rest]
    if first == "discard":
        padded = [*sorted(cards), -1, -1]
        return discard(padded[0], padded[1], padded[2])
    for effect, card in EFFECT_CARDS.items():
        if card == cards[0] and len(cards) == 3:
            return clear(effect, min(cards[1:]), max(cards[1:]))
    return None
