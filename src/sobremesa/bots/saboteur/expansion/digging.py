"""What a path card or a rockfall is worth to each role of Saboteur 2."""

from typing import Final

from sobremesa.bots.saboteur.expansion.standing import Standing
from sobremesa.bots.saboteur.miner import worth_to_miner
from sobremesa.bots.saboteur.outlook import NEVER
from sobremesa.bots.saboteur.routes import maze_after
from sobremesa.bots.saboteur.wrecker import worth_to_saboteur
from sobremesa.games.saboteur.setup import BLUE, GEOLOGIST, GREEN
from sobremesa.games.saboteur.shapes import CRYSTAL

_A_CRYSTAL: Final = 2.5
_SHUTS_THE_OTHER_TEAM_OUT: Final = 0.5


def worth_of_digging(standing: Standing, action: int) -> float:
    if standing.role == GEOLOGIST:
        return _worth_to_geologist(standing, action)
    if not standing.wants_the_gold():
        return worth_to_saboteur(standing, action)
    worth = worth_to_miner(standing, action)
    if worth == NEVER:
        return NEVER
    after = maze_after(standing.maze, action)
    left, open_left = standing.distance_in(after), standing.open_distance_in(after)
    if open_left < min(left - 0.5, standing.open_distance):
        # It brings the gold nearer by a way that is shut to this seat.
        return NEVER if open_left < 1.5 else worth - 0.7
    if standing.role == BLUE or standing.role == GREEN:
        other = BLUE + GREEN - standing.role
        lead = standing.distance_for(other, after) - left
        lead_before = standing.distance_for(other, standing.maze) - standing.distance
        worth += _SHUTS_THE_OTHER_TEAM_OUT * (_capped(lead) - _capped(lead_before))
    return worth if standing.is_open() else 0.3 * worth


def _capped(lead: float) -> float:
    return max(0.0, min(lead, 2.0))


def _worth_to_geologist(standing: Standing, action: int) -> float:
    """More crystals, and a round long enough to find and lay them."""
    before, after = standing.maze, maze_after(standing.maze, action)
    crystals = len(after.cells_with(CRYSTAL)) - len(before.cells_with(CRYSTAL))
    delay = min(2.0, standing.distance_in(after) - standing.distance)
    return _A_CRYSTAL * crystals + (0.5 if standing.ends_soon() else 0.15) * delay
