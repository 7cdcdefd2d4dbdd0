"""How a game unfolds: who leads after each turn, and whether the turn had a real choice."""

from itertools import pairwise

from sobremesa.core.figures import Count, Measure
from sobremesa.core.game import Game, best_seats
from sobremesa.games import GAMES

LEAD, EXCITEMENT = "lead", "excitement"
CHANGES = "changes"
COMEBACKS, UNSETTLED, NO_CHOICE = "comebacks", "turns until settled", "turns with no choice"
MEASURES = (
    Measure(LEAD, "Changes of the lead in a game", [CHANGES]),
    Measure(EXCITEMENT, "Excitement", [COMEBACKS, UNSETTLED, NO_CHOICE], is_share=True),
)


class Timeline:
    def __init__(self, game: Game) -> None:
        self._game, self._figures = game, GAMES[game.rules.game].figures
        self._turn: int | None = None
        self._leaders: list[list[int]] = []
        self._choices: list[bool] = []

    @property
    def turns(self) -> int:
        """The number of turns begun so far."""
        return len(self._choices)

    def sample(self) -> None:
        """Notes who leads, and whether there is a choice. Call it before each move."""
        turn, standings, has_choice = self._figures.turn_sample(self._game)
        if turn != self._turn:
            self._turn = turn
            self._leaders.append(best_seats(standings))
            self._choices.append(False)
        self._choices[-1] |= has_choice

    def counts(self) -> list[Count]:
        """Returns the counts of the lead and of excitement. The game must be over."""
        idle = Count(EXCITEMENT, NO_CHOICE, self._choices.count(False), self.turns)
        return [*counts_of_the_lead([*self._leaders[1:], self._game.winners]), idle]


def counts_of_the_lead(leaders: list[list[int]]) -> list[Count]:
    """Counts changes of the lead, a comeback and the unsettled turns, from each turn's leaders.

    A tie changes no lead, and is not being behind.
    """
    winners, halfway = leaders[-1], leaders[(len(leaders) - 1) // 2]
    alone = [seats for seats in leaders if len(seats) == 1]
    open_until = max((at for at, it in enumerate(leaders, start=1) if it != winners), default=0)
    return [
        Count(LEAD, CHANGES, sum(before != after for before, after in pairwise(alone))),
        Count(EXCITEMENT, COMEBACKS, set(winners).isdisjoint(halfway)),
        Count(EXCITEMENT, UNSETTLED, open_until + 1, len(leaders)),
    ]
