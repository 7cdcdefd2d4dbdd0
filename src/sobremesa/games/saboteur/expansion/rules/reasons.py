"""The reasons that Saboteur 2 adds for refusing a move."""

from typing import Final

from sobremesa.core.errors import Refusal
from sobremesa.games.saboteur.rules import reasons


class Reason(Refusal):
    TRAPPED = "trapped", "a trapped player can't lay path cards"
    BESIDE_A_GOAL = "beside_a_goal", "a ladder can't lie beside a goal"
    NOT_ON_YOURSELF = "not_on_yourself", "that must be aimed at another player"
    ALREADY_THERE = "already_there", "nobody may have two such cards in front of them"
    NOT_THERE = "not_there", "that player has no such card in front of them"
    NO_SPARE_ROLE = "no_spare_role", "no spare role is left"
    NO_THEFTS = "no_thefts", "thieves steal only when the round is over"
    MUST_STEAL = "must_steal", "the digging is over, so choose whom to rob"
    NOTHING_TO_STEAL = "nothing_to_steal", "that player has no gold"


REASONS: Final[list[Refusal | None]] = [*reasons.REASONS, *Reason]
TRAPPED: Final = 17
BESIDE_A_GOAL: Final = 18
NOT_ON_YOURSELF: Final = 19
ALREADY_THERE: Final = 20
NOT_THERE: Final = 21
NO_SPARE_ROLE: Final = 22
NO_THEFTS: Final = 23
MUST_STEAL: Final = 24
NOTHING_TO_STEAL: Final = 25
