"""Discarding several cards at once, to draw as many or to clear a card in front of you."""

from sobremesa.core.errors import Refusal
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import EFFECTS
from sobremesa.games.saboteur.reasons import Reason


def add_bulk_discards(found: list[int], hand: list[int], effects: int) -> None:
    """The hand is sorted, so a choice is new unless it passes over an equal card."""
    size = len(hand)
    for first in range(size):
        if first > 0 and hand[first] == hand[first - 1]:
            continue
        for second in range(first + 1, size):
            if second > first + 1 and hand[second] == hand[second - 1]:
                continue
            found.append(actions.discard(hand[first], hand[second]))
            for third in range(second + 1, size):
                if third == second + 1 or hand[third] != hand[third - 1]:
                    found.append(actions.discard(hand[first], hand[second], hand[third]))
            for effect in EFFECTS:
                if effects & effect:
                    found.append(actions.clear(effect, hand[first], hand[second]))


def discard_refusal(hand: list[int], effects: int, action: int) -> Refusal | None:
    cards = actions.discards_in(action)
    if any([cards.count(card) > hand.count(card) for card in cards]):
        return Reason.NOT_IN_HAND
    if actions.verb_of(action) == actions.CLEAR and not effects & actions.effect_in(action):
        return Reason.NOT_THERE
    return None
