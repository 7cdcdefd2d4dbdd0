"""What a game tells the lab of a finished game. Every figure is one sum over another."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from sobremesa.core.game import Game, Rules


class Measure(NamedTuple):
    """Figures of one kind, such as the share of the rounds that each side won."""

    key: str
    title: str
    items: Sequence[str]
    is_share: bool = False
    may_be_negative: bool = False


class Count(NamedTuple):
    """What one game adds to a figure: 2 rounds won by one side, out of 3."""

    key: str
    item: str
    amount: int
    out_of: int = 1


class RoleResult(NamedTuple):
    """How one seat fared in one round, in the role that it ended the round with."""

    seat: int
    role: str
    won: bool
    pay: int


class GameFigures(Protocol):
    def roles(self, rules: Rules) -> list[str]:
        """Empty in a game with none."""

    def role_results(self, game: Game) -> list[RoleResult]: ...

    def measures(self, rules: Rules) -> list[Measure]:
        """The game's own. The first, `endings`, says how games or their rounds ended."""

    def counts(self, game: Game) -> list[Count]:
        """Counts of one figure are added up."""


class NoRoles:
    def roles(self, rules: Rules) -> list[str]:
        return []

    def role_results(self, game: Game) -> list[RoleResult]:
        return []


def one_of(key: str, items: Sequence[str], found: str) -> list[Count]:
    """A share for each item, all of which goes to the one found."""
    return [Count(key, item, int(item == found)) for item in items]
