"""What a path card or a rockfall is worth to each role of Saboteur 2."""

from typing import Final

from mypy_extensions import i64

from sobremesa.bots.network import clipped
from sobremesa.bots.saboteur.assessment import NEVER
from sobremesa.bots.saboteur.expansion.assessment import PayAssessment
from sobremesa.bots.saboteur.miner import worth_to_miner
from sobremesa.bots.saboteur.saboteur import worth_to_saboteur
from sobremesa.games.saboteur.expansion.roles import BLUE, GEOLOGIST, GREEN

# Others gain from a tunnel too, so it counts for less beside a theft or a better hand.
_OWN_SHARE: Final = 0.85
_A_CRYSTAL: Final = 2.5
_SHUTS_THE_OTHER_TEAM_OUT: Final = 0.5


def worth_of_digging(assessment: PayAssessment, action: i64) -> float:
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
    """More crystals, and time to lay them. While there is time, it passes for a digger."""
    crystals = float(assessment.routes.after(action).crystals() - assessment.routes.crystals())
    delay = min(2.0, assessment.distance_after(action) - assessment.distance)
    return _A_CRYSTAL * crystals + (0.5 if assessment.ends_soon() else -0.1) * delay
