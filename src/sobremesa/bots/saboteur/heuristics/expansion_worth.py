# Compiled by mypyc.
"""What a move is worth to each role of Saboteur 2. One point is about one card nearer the gold."""

from typing import Final

from mypy_extensions import i64

from sobremesa.bots.network import clipped
from sobremesa.bots.saboteur.heuristics.assessment import NEVER
from sobremesa.bots.saboteur.heuristics.hand_worth import (
    worth_of_discarding,
    worth_of_swapping_hands,
)
from sobremesa.bots.saboteur.heuristics.miner import worth_to_miner
from sobremesa.bots.saboteur.heuristics.pay_assessment import PayAssessment
from sobremesa.bots.saboteur.heuristics.saboteur import lies_low, worth_to_saboteur
from sobremesa.games.saboteur.model import actions
from sobremesa.games.saboteur.pieces.cards import BREAK, INSPECT, MAP, REPAIR, SWAP_ROLES, THEFT
from sobremesa.games.saboteur.pieces.effects import THIEVING, TRAPPED
from sobremesa.games.saboteur.pieces.roles import BLUE, GEOLOGIST, GREEN

_SURE_ENOUGH: Final = 0.55
# Others gain from a tunnel too, so it counts for less beside a theft or a better hand.
_OWN_SHARE: Final = 0.85
_A_CRYSTAL: Final = 2.5
_SHUTS_THE_OTHER_TEAM_OUT: Final = 0.5


def worth_in_expansion(assessment: PayAssessment, action: i64) -> float:
    if actions.verb_of(action) != actions.PLAY:
        return worth_of_discarding(assessment, action)
    card, target = actions.card_in(action), actions.target_of(action)
    if card.family == MAP:
        return worth_to_miner(assessment, action) if assessment.wants_the_gold() else 0.1
    if card.aims_at_a_cell:
        return _worth_of_digging(assessment, action)
    if card.family == THEFT:
        # Played late, it is less likely to be taken away.
        return 1.8 if assessment.ends_soon() else 0.7
    if card.family == BREAK and card.effects == TRAPPED:
        return _worth_of_trap(assessment, target)
    if card.family == BREAK:
        return _worth_of_break(assessment, target)
    if card.family == REPAIR:
        return _worth_of_lifting(assessment, target, actions.effect_in(action))
    if card.family == INSPECT:
        return 0.5 * (1.0 - assessment.surest_role_chance(target))
    if card.family == SWAP_ROLES:
        return _worth_of_swapping_roles(assessment, target)
    return worth_of_swapping_hands(assessment, card, target)


def _worth_of_digging(assessment: PayAssessment, action: i64) -> float:
    if assessment.role == GEOLOGIST:
        return _worth_to_geologist(assessment, action)
    if not assessment.wants_the_gold():
        return worth_to_saboteur(assessment, action)
    worth = worth_to_miner(assessment, action)
    if worth == NEVER:
        return NEVER
    worth *= _OWN_SHARE
    left = assessment.distance_after(action)
    open_left = assessment.open_distance_in(assessment.routes.after(action))
    if open_left < min(left - 0.5, assessment.open_distance):
        # It brings the gold nearer by a way that is shut to this seat.
        return NEVER if open_left < 1.5 else worth - 0.7
    if assessment.role == BLUE or assessment.role == GREEN:
        other = BLUE + GREEN - assessment.role
        lead = assessment.distance_for_after(other, action) - left
        before = assessment.distance_for(other, assessment.routes) - assessment.distance
        worth += _SHUTS_THE_OTHER_TEAM_OUT * (clipped(lead, 0, 2) - clipped(before, 0, 2))
    return worth


def _worth_to_geologist(assessment: PayAssessment, action: i64) -> float:
    """Values crystals, and time to lay them. While there is time, it passes for a digger."""
    crystals = float(assessment.routes.after(action).crystals() - assessment.routes.crystals())
    delay = min(2.0, assessment.distance_after(action) - assessment.distance)
    return _A_CRYSTAL * crystals + (0.5 if assessment.ends_soon() else -0.1) * delay


def _lead_of(assessment: PayAssessment, seat: i64) -> float:
    """Rates from 0 to 1 how near the seat is to having the most gold."""
    return assessment.gold[seat] / max(1, assessment.most_gold)


def _worth_of_trap(assessment: PayAssessment, seat: i64) -> float:
    """Values a trap. A trapped winner leaves more for the rest, if there is no time to escape."""
    worth = 0.5 * assessment.rivalry(seat) + 0.3 * _lead_of(assessment, seat)
    return worth + (0.6 if assessment.ends_soon() else -0.2)


def _worth_of_break(assessment: PayAssessment, seat: i64) -> float:
    rivalry = assessment.rivalry(seat)
    if rivalry < _SURE_ENOUGH or lies_low(assessment) or assessment.hand_sizes[seat] == 0:
        return NEVER
    zeal = 0.5 if assessment.role == GEOLOGIST else 0.8 if assessment.wants_the_gold() else 1.3
    return rivalry * zeal * (1.0 if assessment.can_dig(seat) else 0.4)


def _worth_of_lifting(assessment: PayAssessment, seat: i64, effect: i64) -> float:
    is_me, frees = seat == assessment.seat, assessment.broken[seat] == effect
    if effect == THIEVING:
        # Thieves rob the richest.
        return NEVER if is_me else 0.2 + 0.6 * _lead_of(assessment, assessment.seat)
    if effect == TRAPPED:
        return 4.0 if is_me else NEVER
    if is_me:
        return 1.4 if frees else 0.5
    if not assessment.wants_the_gold() or assessment.rivalry(seat) > 1.0 - _SURE_ENOUGH:
        return NEVER
    return (1.0 - assessment.rivalry(seat)) * (0.7 if frees else 0.2)


def _worth_of_swapping_roles(assessment: PayAssessment, seat: i64) -> float:
    if seat != assessment.seat:
        return assessment.rivalry(seat) - 0.5
    gain = assessment.new_role_prospects() - assessment.prospects(assessment.role)
    return gain * (2.5 if assessment.ends_soon() else 0.6 if assessment.gold_chance > 0.06 else 1.5)
