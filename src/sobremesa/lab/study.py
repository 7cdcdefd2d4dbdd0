"""What is to be played, checked before any of it is."""

import re
import secrets
from typing import NamedTuple

from sobremesa.core.chance import seed_text
from sobremesa.core.errors import SobremesaError, quote
from sobremesa.core.reading import whole_number
from sobremesa.external_bots.naming import Entrant, entrants_of
from sobremesa.games import spec_of
from sobremesa.lab.rule_sets import RuleSet, rule_sets_of

MOST_GAMES = 1_000_000_000
_MOST_SEED_CHARACTERS = 100
_SEED_OF_A_DEAL = re.compile(r"(.+):([0-9]{1,12})")


class Study(NamedTuple):
    game: str
    rule_sets: list[RuleSet]
    entrants: list[Entrant]
    stem: str
    deals: range
    """Each is played once under every rule set."""
    has_talk: bool = False
    keeps_records: bool = False

    def seed_of(self, deal: int) -> str:
        return f"{self.stem}:{deal}"

    def seed(self) -> str:
        return self.seed_of(self.deals.start) if self.deals.start else self.stem

    def bot_names(self) -> list[str]:
        return list(dict.fromkeys(entrant.name for entrant in self.entrants))

    def cautions(self) -> list[str]:
        spec = spec_of(self.game)
        rules = [each.rules for each in self.rule_sets]
        return [it.message for each in rules for it in spec.warnings(each.options, each.players)]

    def seating(self, players: int, deal: int) -> list[Entrant]:
        """The last bot fills the other seats, and all move one seat on with each deal."""
        places = [(seat - deal) % players for seat in range(players)]
        return [self.entrants[min(place, len(self.entrants) - 1)] for place in places]


def study_of(
    name: object,
    players: object,
    games: object,
    bots: object,
    seed: object,
    options: object,
    talk: object = False,
) -> Study:
    spec = spec_of(name)
    rule_sets = rule_sets_of(spec, players, options)
    entrants = entrants_for(bots, min(each.rules.players for each in rule_sets))
    return Study(spec.name, rule_sets, entrants, *numbered(games, seed), bool(talk))


def entrants_for(bots: object, seats: int) -> list[Entrant]:
    entrants = entrants_of(bots)
    if len(entrants) > seats:
        raise SobremesaError("bad_bot", f"{len(entrants)} bots are too many for {seats} seats.")
    return entrants


def numbered(games: object, seed: object) -> tuple[str, range]:
    """The seed's stem, and the games' numbers. A seed such as `7:123` begins at that number."""
    count = checked_count("games", games, MOST_GAMES)
    stem = str(secrets.randbelow(10**9)) if seed is None else seed_text(seed)
    first = 0
    if match := _SEED_OF_A_DEAL.fullmatch(stem):
        stem, first = match[1], int(match[2])
    if len(stem) > _MOST_SEED_CHARACTERS:
        message = f"A simulation's seed has at most {_MOST_SEED_CHARACTERS} characters."
        raise SobremesaError("bad_seed", message)
    return stem, range(first, first + count)


def checked_count(what: str, value: object, most: int) -> int:
    count = whole_number(value)
    if count is None or not 1 <= count <= most:
        message = f"The number of {what} must be from 1 to {most:,}, not {quote(value)}."
        raise SobremesaError(f"bad_{what}", message)
    return count
