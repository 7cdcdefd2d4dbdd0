"""What a game's review provides, and the review of a game in which chances tell the story."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from sobremesa.bots.learned.choices import shares_of
from sobremesa.bots.learned.files import network_named
from sobremesa.bots.learned.network import Features
from sobremesa.core.game import View
from sobremesa.core.talk import Claim

Views = Callable[[int | None], View]

# A longer game is charted at every few moves.
_MOST_POINTS = 400


class Reviewer(Protocol):
    def see(self, ply: int, views: Views, said: Sequence[Claim]) -> None:
        """Is shown the game at its start and after each move, with the claims made just then."""

    def report(self) -> dict[str, Any]:
        """docs/http.md lists the keys."""


def rounded(shares: Sequence[float]) -> list[float]:
    return [round(share, 3) for share in shares]


class ChancesToWin:
    def __init__(self, standing_of: Callable[[View], Features | None], plies: int) -> None:
        self._standing_of = standing_of
        self._last_ply = plies
        self._stride = plies // _MOST_POINTS + 1
        self._plies: list[int] = []
        self._values: list[list[float]] = []

    def see(self, ply: int, views: Views, said: Sequence[Claim]) -> None:
        if ply % self._stride == 0 or ply == self._last_ply:
            self._plies.append(ply)
            self._values.append(rounded(self._chances(views, may_be_over=ply == self._last_ply)))

    def report(self) -> dict[str, Any]:
        chart = {"plies": self._plies, "values": self._values, "marks": []}
        return {"measure": "chance", "charts": [chart]}

    def _chances(self, views: Views, may_be_over: bool) -> list[float]:
        public = views(None)
        seats = range(public._rules.players)
        winners = public.as_dict(public.event_count)["winners"] if may_be_over else []
        if winners:
            return [(seat in winners) / len(winners) for seat in seats]
        standings = {seat: self._standing_of(views(seat)) for seat in seats}
        rows = {seat: row for seat, row in standings.items() if row is not None}
        ratings = network_named(f"{public.game}-chances").rate({}, list(rows.values()))
        shares = dict(zip(rows, shares_of(ratings), strict=True))
        return [shares.get(seat, 0.0) for seat in seats]
