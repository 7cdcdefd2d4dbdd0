"""What a game's review provides, and the review of a game in which chances tell the story."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from sobremesa.bots.hard import SHIPPED, evaluator_of
from sobremesa.bots.worlds import GameWorld, Model
from sobremesa.core.game import View
from sobremesa.core.talk import Claim

Views = Callable[[int | None], View]

# A longer game is charted at every few moves.
_MOST_POINTS = 400


class Reviewer(Protocol):
    def see(self, ply: int, views: Views, said: Sequence[Claim]) -> None:
        """Takes in the game at its start and after each move, with the claims made just then."""

    def report(self) -> dict[str, Any]:
        """Returns the review as JSON data, whose keys docs/http.md lists."""


def rounded(shares: Sequence[float]) -> list[float]:
    return [round(share, 3) for share in shares]


class ChancesToWin:
    def __init__(self, model: Model, plies: int) -> None:
        self._model = model
        self._last_ply = plies
        self._stride = plies // _MOST_POINTS + 1
        self._plies: list[int] = []
        self._values: list[list[float]] = []

    def see(self, ply: int, views: Views, said: Sequence[Claim]) -> None:
        if ply % self._stride == 0 or ply == self._last_ply:
            self._plies.append(ply)
            self._values.append(rounded(self._chances(views)))

    def report(self) -> dict[str, Any]:
        chart = {"plies": self._plies, "values": self._values, "marks": []}
        return {"measure": "chance", "charts": [chart]}

    def _chances(self, views: Views) -> list[float]:
        """Estimates each seat's chance to win, each from that seat's own view."""
        public = views(None)
        evaluator = evaluator_of(public.game, SHIPPED)
        values = [
            evaluator.value(GameWorld(views(seat).sample(0), self._model, ""), seat)
            for seat in range(public.rules.players)
        ]
        return [value / (sum(values) or 1.0) for value in values]
