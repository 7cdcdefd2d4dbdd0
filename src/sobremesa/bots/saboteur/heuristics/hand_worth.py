# Compiled by mypyc.
"""What the cards in a hand are worth keeping, and so what discarding or swapping them gains."""

from typing import Final

from mypy_extensions import i64

from sobremesa.bots.saboteur.distance.routes import only_blocks
from sobremesa.bots.saboteur.heuristics.assessment import NEVER
from sobremesa.bots.saboteur.heuristics.miner import WIDEST
from sobremesa.bots.saboteur.heuristics.pay_assessment import PayAssessment
from sobremesa.games.saboteur.expansion.model import actions as added
from sobremesa.games.saboteur.model import actions
from sobremesa.games.saboteur.pieces.cards import (
    BREAK,
    CARDS,
    INSPECT,
    MAP,
    PATH,
    REPAIR,
    ROCKFALL,
    SWAP_ROLES,
    THEFT,
    Card,
)
from sobremesa.games.saboteur.pieces.effects import THIEVING, TRAPPED
from sobremesa.games.saboteur.pieces.roles import BLUE, GEOLOGIST, GREEN
from sobremesa.games.saboteur.pieces.shapes import BLUE_DOOR, CRYSTAL, GREEN_DOOR, LADDER, Shape

_FRESH_CARD: Final = 0.31
# The deck is the miners' time, so those who want the gold left buried use it up.
_BURNT_CARD: Final = 0.04


def worth_keeping(assessment: PayAssessment, card: Card) -> float:
    if card.family == PATH:
        return _worth_keeping_path(assessment, card.shapes[0])
    spare = 0.6 if assessment.has_another(card) else 1.0
    if card.family == THEFT:
        return 0.1 if assessment.effects[assessment.seat] & THIEVING else 0.7 * spare
    if card.effects == TRAPPED:
        return (0.45 if card.family == BREAK else 0.6) * spare
    if card.family == SWAP_ROLES:
        return 0.5 * spare
    if card.family == ROCKFALL:
        return (0.15 if assessment.role == GEOLOGIST else 0.55) * spare
    if card.family == BREAK:
        return 0.15 if assessment.wants_the_gold() else 0.35
    if card.family == REPAIR:
        return (0.15 if card.effects == THIEVING else 0.27) * spare
    if card.family == MAP:
        return 0.25 if assessment.wants_the_gold() and not assessment.knows_the_gold() else 0.0
    return 0.05 if card.family == INSPECT else 0.25 * spare


def _worth_keeping_path(assessment: PayAssessment, lying: Shape) -> float:
    if assessment.role == GEOLOGIST:
        return 1.5 if lying.feature == CRYSTAL else 0.0
    if not assessment.wants_the_gold():
        return 0.45 if only_blocks(lying) else 0.05
    if lying.feature == BLUE_DOOR or lying.feature == GREEN_DOOR:
        shut_out = GREEN if lying.feature == BLUE_DOOR else BLUE
        return 0.0 if assessment.role == shut_out else 0.35
    if lying.feature == LADDER:
        return 0.45
    widest = WIDEST[lying.number]
    return 0.0 if widest == 1.0 else 0.13 * widest


def worth_of_discarding(assessment: PayAssessment, action: i64) -> float:
    count = added.discard_count(action)
    clears = actions.verb_of(action) == added.CLEAR
    drawn = min(i64(assessment.deck_size), 1 if clears else count)
    given_up = 0.0
    for index in range(count):
        given_up += worth_keeping(assessment, CARDS[added.discard_at(action, index)])
    if assessment.role == GEOLOGIST:
        each = _FRESH_CARD
    else:
        each = _FRESH_CARD + (-_BURNT_CARD if assessment.wants_the_gold() else _BURNT_CARD)
    # A card fewer is a turn fewer, once the deck is gone.
    worth = each * float(drawn) - given_up - 0.1 * float(count - drawn)
    return worth + _worth_of_clearing(assessment, actions.effect_in(action)) if clears else worth


def _worth_of_clearing(assessment: PayAssessment, effect: i64) -> float:
    if effect == THIEVING:
        return NEVER
    if effect == TRAPPED:
        return 3.0 if assessment.ends_soon() else 1.6
    if assessment.broken[assessment.seat] != effect or len(assessment.hand) < 4:
        return 0.0
    if assessment.role == GEOLOGIST:
        paths = [CARDS[card] for card in assessment.hand if CARDS[card].family == PATH]
        return 2.0 if any([card.shapes[0].feature == CRYSTAL for card in paths]) else 0.0
    return 0.9 if assessment.wants_the_gold() else 0.5


def worth_of_swapping_hands(assessment: PayAssessment, card: Card, seat: i64) -> float:
    mine = sum([worth_keeping(assessment, CARDS[held]) for held in assessment.hand])
    given_up = mine - worth_keeping(assessment, card)
    gained = 0.8 * _FRESH_CARD * assessment.hand_sizes[seat]
    return gained - given_up + 0.1 * assessment.rivalry(seat)
