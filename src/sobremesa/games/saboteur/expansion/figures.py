"""What the lab counts in Saboteur 2."""

from typing import Any

from sobremesa.games.saboteur.figures import SaboteurFigures
from sobremesa.games.saboteur.model.setup import Setup

_PLAYS = ["trap", "free", "theft", "hands-off", "inspect", "swap-roles", "swap-hands", "clear"]


class ExpansionFigures(SaboteurFigures):
    two_sides = None

    def plays(self) -> list[str]:
        return super().plays() + _PLAYS

    def sides(self, setup: Setup) -> list[str]:
        return ["blue", "green", "both", "neither", "saboteurs", "nobody"]

    def has_won(self, ending: dict[str, Any], seat: int) -> bool:
        return seat in ending["round_winners"]
