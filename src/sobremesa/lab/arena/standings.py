"""What a tournament's games add up to. They are taken in order, so any workers give the same."""

from collections import Counter
from copy import deepcopy
from fractions import Fraction
from typing import Any

from sobremesa.core.chance import Chance
from sobremesa.games import GAMES
from sobremesa.lab.arena.batches import FaultReport, Result
from sobremesa.lab.arena.ratings import Ratings, margins_of
from sobremesa.lab.arena.tournament import Tournament

FORMAT = 1
# So many faults are listed for each entrant and cause. The rest are only counted.
FAULTS_LISTED = 3


class _Tally:
    def __init__(self) -> None:
        self.games = self.seats = self.score = 0
        self.wins = Fraction()
        self.rounds: Counter[str] = Counter()
        self.rounds_won: Counter[str] = Counter()
        self.causes: Counter[str] = Counter()
        self.listed: list[dict[str, Any]] = []
        # By the other entrant: the deals on which this one did better, and those that they shared
        self.ahead: Counter[int] = Counter()
        self.met: Counter[int] = Counter()


class Standings:
    def __init__(self, tournament: Tournament) -> None:
        self._tournament, self.games = tournament, 0
        self._tallies = [_Tally() for _ in tournament.bots]
        self._ratings = Ratings(len(tournament.bots))
        self._this_deal: list[Result] = []

    def add(self, game: Result) -> None:
        self.games += 1
        for entrant in set(game.entrants):
            self._tallies[entrant].games += 1
        for seat, entrant in enumerate(game.entrants):
            tally = self._tallies[entrant]
            tally.seats, tally.score = tally.seats + 1, tally.score + game.scores[seat]
            tally.wins += Fraction(seat in game.winners, len(game.winners))
        for seat, role, won, _ in game.roles:
            self._tallies[game.entrants[seat]].rounds[role] += 1
            self._tallies[game.entrants[seat]].rounds_won[role] += won
        for fault_report in game.fault_reports:
            self._add_fault(game, fault_report)
        self._this_deal.append(game)
        if self._tournament.deal_of(game.number + 1) != self._tournament.deal_of(game.number):
            self._end_the_deal()

    def _add_fault(self, game: Result, fault_report: FaultReport) -> None:
        tally = self._tallies[game.entrants[fault_report.seat]]
        tally.causes[fault_report.cause] += 1
        if tally.causes[fault_report.cause] <= FAULTS_LISTED:
            command = self._tournament.command_for(game.number)
            tally.listed.append({"game": game.number, **fault_report._asdict(), "command": command})

    def _end_the_deal(self) -> None:
        games, self._this_deal = self._this_deal, []
        if len(games) < 2:
            return
        margins = margins_of((game.entrants, game.scores) for game in games)
        self._ratings.add_deal(
            margins, Chance(self._tournament.base_seed, f"ties {games[0].number}")
        )
        places = {margin: place for place, margin in enumerate(sorted(set(margins.values())))}
        ranked = [(entrant, places[margin]) for entrant, margin in margins.items()]
        for entrant, place in ranked:
            self._tallies[entrant].met.update(other for other, _ in ranked if other != entrant)
            self._tallies[entrant].ahead.update(other for other, its in ranked if its < place)

    def results(self) -> dict[str, Any]:
        """Returns the standings as JSON data. docs/arena.md lists the keys."""
        self._end_the_deal()
        tournament, ratings, tallies = self._tournament, self._ratings.of_each(), self._tallies
        rules, labels, first = tournament.rule_set.rules, tournament.labels, tournament.games.start
        order = sorted(range(len(labels)), key=lambda it: -ratings[it].rating)
        return {
            "format": FORMAT,
            "game": rules.game,
            "title": GAMES[rules.game].title,
            "players": rules.players,
            "options": deepcopy(rules.options),
            "seed": f"{tournament.base_seed}:{first}" if first else tournament.base_seed,
            "games": self.games,
            "games_asked": len(tournament.games),
            "standings": [
                {"bot": labels[it], **ratings[it]._asdict(), **_figures_of(tallies[it])}
                for it in order
            ],
            "head_to_head": [
                {
                    "bot": labels[it],
                    "against": labels[other],
                    "deals": tallies[it].met[other],
                    "ahead": tallies[it].ahead[other],
                    "behind": tallies[other].ahead[it],
                }
                for it in order
                for other in order
                if tallies[it].met[other]
            ],
            "faults": [
                {"bot": labels[it], **fault} for it in order for fault in tallies[it].listed
            ],
        }


def _figures_of(tally: _Tally) -> dict[str, Any]:
    def mean(total: float | Fraction) -> float | None:
        return round(float(total / tally.seats), 6) if tally.seats else None

    return {
        "games": tally.games,
        "faults": tally.causes.total(),
        "causes": dict(sorted(tally.causes.items())),
        "wins": mean(tally.wins),
        "score": mean(tally.score),
        "roles": {
            role: {"rounds": count, "won": tally.rounds_won[role]}
            for role, count in sorted(tally.rounds.items())
        },
    }
