# Compiled by mypyc.
"""What a round's moves and claims say: how many times likelier they are if each thing is so."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.games.saboteur.expansion.edition import is_expansion
from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.pieces.roles import ROLES

NAMED_GOLD: Final = 8


class Evidence:
    def __init__(
        self, looked: vec[i64], of_saboteur: vec[float], of_goals: vec[float], of_roles: vec[float]
    ) -> None:
        # For each seat, one bit for each goal that it has looked at, and one if it has named gold
        self.looked = looked
        # For each seat: that it is a saboteur
        self.of_saboteur = of_saboteur
        # For each seat, three if it is honest and three if it is a saboteur: that each goal is gold
        self.of_goals = of_goals
        # For each seat and each other role of Saboteur 2: that it has that role
        self.of_roles = of_roles

    def copy(self) -> "Evidence":
        return Evidence(self.looked[:], self.of_saboteur[:], self.of_goals[:], self.of_roles[:])

    def has_looked(self, seat: i64, place: i64) -> bool:
        return self.looked[seat] >> place & 1 == 1

    def has_named_gold(self, seat: i64) -> bool:
        return self.looked[seat] & NAMED_GOLD != 0

    def forget_role(self, seat: i64) -> None:
        self.of_saboteur[seat] = 1.0
        for role in range(ROLES):
            self.of_roles[ROLES * seat + role] = 1.0


def no_evidence(setup: Setup) -> Evidence:
    players = setup.players
    of_roles = vec[float]([1.0] * (ROLES * players)) if is_expansion(setup) else vec[float]()
    of_saboteur, of_goals = vec[float]([1.0] * players), vec[float]([1.0] * (6 * players))
    return Evidence(vec[i64]([0] * players), of_saboteur, of_goals, of_roles)
