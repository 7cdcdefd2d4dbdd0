"""A study: the rule sets, bots and deals to play, all checked before any game begins."""

import re
import secrets
from typing import NamedTuple

from sobremesa.core.chance import seed_text
from sobremesa.core.errors import SobremesaError, quote
from sobremesa.core.reading import whole_number
from sobremesa.external_bots.naming import BotSpec, bot_specs
from sobremesa.games import spec_of
from sobremesa.lab.rule_sets import RuleSet, rule_sets_of

MOST_GAMES = 1_000_000_000
_MOST_SEED_CHARACTERS = 100
_SEED_OF_A_DEAL = re.compile(r"(.+):([0-9]{1,12})")


class Study(NamedTuple):
    game: str
    rule_sets: list[RuleSet]
    bots: list[BotSpec]
    base_seed: str
    deals: range
    """The deals' numbers. Each deal is played once under every rule set."""
    has_talk: bool = False
    keeps_records: bool = False

    def seed_of(self, deal: int) -> str:
        return f"{self.base_seed}:{deal}"

    def seed(self) -> str:
        return self.seed_of(self.deals.start) if self.deals.start else self.base_seed

    def bot_names(self) -> list[str]:
        return list(dict.fromkeys(bot.name for bot in self.bots))

    def warnings(self) -> list[str]:
        spec = spec_of(self.game)
        rules = [each.rules for each in self.rule_sets]
        return [it.message for each in rules for it in spec.warnings(each.options, each.players)]

    def seating(self, players: int, deal: int) -> list[BotSpec]:
        """Returns each seat's bot. The last fills spare seats, and all rotate with each deal."""
        places = [(seat - deal) % players for seat in range(players)]
        return [self.bots[min(place, len(self.bots) - 1)] for place in places]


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
    specs = bots_for_seats(bots, min(each.rules.players for each in rule_sets))
    return Study(spec.name, rule_sets, specs, *base_seed_and_numbers(games, seed), bool(talk))


def bots_for_seats(bots: object, seats: int) -> list[BotSpec]:
    specs = bot_specs(bots)
    if len(specs) > seats:
        raise SobremesaError("bad_bot", f"{len(specs)} bots are too many for {seats} seats.")
    return specs


def base_seed_and_numbers(games: object, seed: object) -> tuple[str, range]:
    """Returns the base seed and the games' numbers. The seed `7:123` begins at game 123 of `7`."""
    count = checked_count("games", games, MOST_GAMES)
    base_seed = str(secrets.randbelow(10**9)) if seed is None else seed_text(seed)
    first = 0
    if match := _SEED_OF_A_DEAL.fullmatch(base_seed):
        base_seed, first = match[1], int(match[2])
    if len(base_seed) > _MOST_SEED_CHARACTERS:
        message = f"A simulation's seed has at most {_MOST_SEED_CHARACTERS} characters."
        raise SobremesaError("bad_seed", message)
    return base_seed, range(first, first + count)


def checked_count(what: str, value: object, most: int) -> int:
    count = whole_number(value)
    if count is None or not 1 <= count <= most:
        message = f"The number of {what} must be from 1 to {most:,}, not {quote(value)}."
        raise SobremesaError(f"bad_{what}", message)
    return count
