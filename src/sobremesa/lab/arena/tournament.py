"""Who plays which game, checked before any is played."""

import math
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import loky

from sobremesa.bots import checked_level
from sobremesa.core.chance import Chance
from sobremesa.core.errors import SobremesaError, quote
from sobremesa.external_bots import pool
from sobremesa.external_bots.naming import EXEC
from sobremesa.external_bots.programs import Program, checked_start, program_named, python_program
from sobremesa.games import spec_of
from sobremesa.lab.rule_sets import RuleSet, rule_sets_of
from sobremesa.lab.running.batches import repeat_command
from sobremesa.lab.study import base_seed_and_numbers

MOST_ENTRANTS = 200
DEFAULT_DEALS, DEFAULT_MOVE_SECONDS = 100, 5.0
_MOST_MOVE_SECONDS = 3600


class Tournament(NamedTuple):
    rule_set: RuleSet
    bots: list[str]
    launch_seconds: list[float]
    move_seconds: float
    has_talk: bool
    base_seed: str
    games: range

    @property
    def labels(self) -> list[str]:
        """The entrants' names. A bot that is entered again gets `#2`, and so on."""
        earlier = [self.bots[:at].count(bot) for at, bot in enumerate(self.bots)]
        return [
            f"{it} #{count + 1}" if count else it
            for it, count in zip(self.bots, earlier, strict=True)
        ]

    def deal_of(self, game: int) -> int:
        """Returns the number of a game's deal. A deal is played once for each entrant."""
        return game // len(self.bots)

    def seating(self, game: int) -> list[int]:
        """Returns each seat's entrant. A ring drawn for the deal turns one seat with each game."""
        count = len(self.bots)
        ring = Chance(f"{self.base_seed}:{self.deal_of(game)}", "ring").shuffled(list(range(count)))
        return [ring[(game + seat) % count] for seat in range(self.rule_set.rules.players)]

    def command_for(self, game: int) -> str:
        more = ["--move-seconds", f"{self.move_seconds:g}", *["--no-talk"] * (not self.has_talk)]
        return repeat_command("arena", self.rule_set, self.bots, f"{self.base_seed}:{game}", more)


def program_of(bot: str) -> Program:
    if bot.startswith(EXEC):
        return program_named(bot.removeprefix(EXEC))
    return python_program(bot if ":" in bot else checked_level(bot))


def tournament_of(
    name: str,
    players: int | None,
    options: dict[str, list[object]],
    bots: list[str],
    games: int | None,
    seed: str | None,
    move_seconds: float,
    has_talk: bool,
) -> Tournament:
    rule_set, *others = rule_sets_of(spec_of(name), players, options)
    if others:
        raise SobremesaError("bad_option", "An arena has one set of rules: give one value each.")
    if not 2 <= len(bots) <= MOST_ENTRANTS:
        message = f"An arena takes 2 to {MOST_ENTRANTS} bots, as in --bots mybot:Digger,normal."
        raise SobremesaError("bad_bot", message)
    if not (math.isfinite(move_seconds) and 0 < move_seconds <= _MOST_MOVE_SECONDS):
        message = (
            f"--move-seconds is above 0 and up to {_MOST_MOVE_SECONDS}, not {quote(move_seconds)}."
        )
        raise SobremesaError("bad_flag", message)
    base_seed, numbers = base_seed_and_numbers(
        DEFAULT_DEALS * len(bots) if games is None else games, seed
    )
    return Tournament(
        rule_set, bots, _launch_times(bots), move_seconds, has_talk, base_seed, numbers
    )


def _launch_times(bots: list[str]) -> list[float]:
    """Starts each bot to time its start. One error names every bot that can't start."""

    def trial(bot: str) -> float | SobremesaError:
        try:
            return checked_start(program_of(bot), bot).launch_seconds
        except SobremesaError as refusal:
            return refusal

    threads, distinct = ThreadPoolExecutor(2 * loky.cpu_count()), list(dict.fromkeys(bots))
    try:
        found = dict(zip(distinct, threads.map(trial, distinct), strict=True))
    except KeyboardInterrupt:
        threads.shutdown(wait=False, cancel_futures=True)
        pool.kill_all()
        raise
    threads.shutdown()
    if refusals := [it.message for it in found.values() if isinstance(it, SobremesaError)]:
        raise SobremesaError("bad_bot", "\n\n".join(refusals))
    return [it for it in map(found.get, bots) if isinstance(it, float)]
