# Compiled by mypyc.
"""The moves that are worth a rollout's time to weigh."""

from typing import Final

from mypy_extensions import i64

from sobremesa.bots.saboteur.distance.a_star import steps_between
from sobremesa.bots.saboteur.distance.frontier import nearest_end
from sobremesa.bots.saboteur.distance.routes import only_blocks
from sobremesa.bots.saboteur.heuristics.assessment import Assessment
from sobremesa.bots.saboteur.heuristics.hand_worth import worth_keeping
from sobremesa.bots.saboteur.heuristics.pay_assessment import PayAssessment
from sobremesa.games.saboteur.expansion.model import actions as added
from sobremesa.games.saboteur.model import actions
from sobremesa.games.saboteur.pieces.cards import CARDS, PATH, ROCKFALL, is_a_ladder
from sobremesa.games.saboteur.pieces.maze import cell_of
from sobremesa.games.saboteur.pieces.roles import GEOLOGIST
from sobremesa.games.saboteur.pieces.shapes import BLUE_DOOR, CRYSTAL, GREEN_DOOR

_FAR: Final = 1000
_MOST_DISCARDED: Final = 3


class Pruning:
    """Tells the moves that matter from digs far behind the front, and discards of good cards."""

    def __init__(self, assessment: Assessment) -> None:
        maze = self._maze = assessment.maze
        self._goal = assessment.likeliest_goal()
        self._steps: i64 = _FAR
        if len(maze.ends) > 0:
            self._steps = steps_between(cell_of(nearest_end(maze, self._goal)), self._goal)
        self._wrecks = not assessment.wants_the_gold()
        self._wants_crystals = assessment.role == GEOLOGIST
        self._spare_cards = _least_worth_keeping(assessment)

    def matters(self, action: i64) -> bool:
        if actions.verb_of(action) != actions.PLAY:
            for index in range(added.discard_count(action)):
                if not self._spare_cards & 1 << added.discard_at(action, index):
                    return False
            return True
        card, cell = actions.card_in(action), actions.target_of(action)
        behind = steps_between(cell, self._goal) - self._steps
        if is_a_ladder(card):
            return behind <= 1
        if card.family == PATH:
            return behind <= 3 or (self._wants_crystals and card.shapes[0].feature == CRYSTAL)
        if card.family != ROCKFALL:
            return True
        if self._wrecks:
            return behind <= 4 and self._maze.live_edges(cell) != 0
        lying = self._maze.shape_at(cell)
        assert lying is not None
        is_door = lying.feature == BLUE_DOOR or lying.feature == GREEN_DOOR
        return behind <= 1 or only_blocks(lying) or is_door


def _least_worth_keeping(assessment: Assessment) -> i64:
    """Returns a bit for each of the cheapest cards in the hand. The 60 kinds fit in an i64."""
    if not isinstance(assessment, PayAssessment):
        return -1
    worths = [(worth_keeping(assessment, CARDS[card]), card) for card in assessment.hand]
    return sum({1 << card for _, card in sorted(worths)[:_MOST_DISCARDED]})
