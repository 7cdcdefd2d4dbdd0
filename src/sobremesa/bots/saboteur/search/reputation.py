"""What the table thinks of a seat and of the goals, and how a move would change its mind."""

import math

from librt.vecs import vec

from sobremesa.bots.network import Features
from sobremesa.bots.saboteur.belief.onlooker import Onlooker
from sobremesa.bots.saboteur.distance.routes import over_goals
from sobremesa.bots.saboteur.heuristics.assessment import Assessment


class Reputation:
    def __init__(self, mine: Assessment, onlooker: Onlooker) -> None:
        self._mine, self._onlooker = mine, onlooker
        seen = onlooker.posterior()
        self.looks, self._tables_gold = seen.suspicion, seen.gold
        # Those who have looked may give away more than rules of thumb dare to assume.
        cubes = [chance * chance * chance for chance in mine.belief.gold]
        self._hunch = vec[float]([cube / sum(cubes) for cube in cubes])

    def scene(self) -> Features:
        guilt, needed = self.looks[self._mine.seat], self._needed(self._onlooker)
        return {
            "I look guilty": guilt,
            "I look very guilty": float(guilt > 0.6),
            "I am exposed": self._mine.exposure,
            "the table's distance": over_goals(self._tables_gold, needed) / 8,
            "nearest goal": min([it for it in needed if it > 0.0] or [0.0]) / 8,
        }

    def row(self, action: int) -> Features:
        """Describes how a card that is played face up would change the table's opinion."""
        seat, before = self._mine.seat, self._onlooker
        after = before.after(seat, action)
        seen = after.posterior()
        looks, hunch = seen.suspicion, self._hunch
        faith = over_goals(seen.gold, hunch) - over_goals(self._tables_gold, hunch)
        told = after.evidence.of_saboteur[seat] / before.evidence.of_saboteur[seat]
        was, now = self._needed(before), self._needed(after)
        gains = vec[float]([was[place] - now[place] for place in range(3)])
        return {
            "tells against me": math.log(told) / 2,
            "I look guiltier": 2 * (looks[seat] - self.looks[seat]),
            "blows my cover": float(looks[seat] > 0.6) - float(self.looks[seat] > 0.6),
            "loses me trust": float(looks[seat] > 0.4) - float(self.looks[seat] > 0.4),
            "puts the table right": 4 * faith,
            "gain for the table": over_goals(self._tables_gold, gains),
            "gain by my hunch": over_goals(self._hunch, gains),
        }

    def _needed(self, onlooker: Onlooker) -> vec[float]:
        return vec[float]([min(12.0, each) for each in onlooker.routes.needed])
