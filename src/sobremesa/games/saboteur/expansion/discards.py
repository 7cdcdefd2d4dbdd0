"""Discarding several cards at once, to draw as many or to clear a card in front of you."""

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.core.errors import Refusal
from sobremesa.core.listing import Listing
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.hands import copies_in
from sobremesa.games.saboteur.reasons import Reason


def add_bulk_discards(found: Listing, hand: vec[i64], effects: i64) -> None:
    """The hand is sorted, so a choice is new unless it passes over an equal card."""
    size = len(hand)
    for first in range(size):
        if first > 0 and hand[first] == hand[first - 1]:
            continue
        for second in range(first + 1, size):
            if second > first + 1 and hand[second] == hand[second - 1]:
                continue
            low, middle = hand[first], hand[second]
            found.add(actions.discard(low, middle))
            for third in range(second + 1, size):
                if third == second + 1 or hand[third] != hand[third - 1]:
                    found.add(actions.discard(low, middle, hand[third]))
            left = effects
            while left:
                found.add(actions.clear(left & -left, low, middle))
                left &= left - 1


def discard_refusal(hand: vec[i64], effects: i64, action: i64) -> Refusal | None:
    copies, previous = 0, -1
    for index in range(actions.discard_count(action)):
        card = actions.discard_at(action, index)
        copies, previous = copies + 1 if card == previous else 1, card
        if copies > copies_in(hand, card):
            return Reason.NOT_IN_HAND
    if actions.verb_of(action) == actions.CLEAR and not effects & actions.effect_in(action):
        return Reason.NOT_THERE
    return None
