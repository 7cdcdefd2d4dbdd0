# Compiled by mypyc.
"""A hand of cards, kept sorted so that equal cards are neighbours."""

from librt.vecs import append, pop, vec
from mypy_extensions import i64


def hand_of(cards: list[int]) -> vec[i64]:
    return vec[i64](sorted(cards))


def copies_in(hand: vec[i64], card: i64) -> i64:
    copies: i64 = 0
    for held in hand:
        copies += held == card
    return copies


def with_card(hand: vec[i64], card: i64) -> vec[i64]:
    """Adds a card. Like `without_card`, it uses up the hand that it is given."""
    hand = append(hand, card)
    for place in range(len(hand) - 1, 0, -1):
        before, after = hand[place - 1], hand[place]
        hand[place - 1], hand[place] = min(before, after), max(before, after)
    return hand


def without_card(hand: vec[i64], card: i64) -> vec[i64]:
    """Removes one copy of the card, which the hand must hold."""
    for place in range(len(hand) - 1):
        held, following = hand[place], hand[place + 1]
        hand[place] = held if held < card else following
    hand, _ = pop(hand)
    return hand
