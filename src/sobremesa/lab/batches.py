"""A run of deals, played in whichever process is handed it."""

import shlex
import time
import traceback
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from sobremesa.bots import Bot
from sobremesa.core.chance import Chance
from sobremesa.core.errors import IllegalMove, SobremesaError
from sobremesa.core.game import Origin
from sobremesa.games import GAMES
from sobremesa.lab.measures import Tally, tally_of
from sobremesa.lab.rule_sets import RuleSet, typed
from sobremesa.lab.study import Study
from sobremesa.lab.totals import Totals

RELEASE = version("sobremesa")


class Played(NamedTuple):
    rule_set: int
    seed: str
    bots: list[str]
    scores: list[int]
    tally: Tally


class Batch(NamedTuple):
    totals: Totals
    games: list[Played]
    """Empty unless they were asked for."""
    seconds: float
    failure: SobremesaError | None
    """What cut the batch short."""


def play_batch(study: Study, deals: range, lists_games: bool, release: str) -> Batch:
    began, totals = time.monotonic(), Totals(len(study.rule_sets))
    listed: list[Played] = []
    try:
        if release != RELEASE:
            message = f"A worker has Sobremesa {RELEASE}, and this computer has {release}."
            raise SobremesaError("bad_worker", message)
        makers = {entrant.name: entrant.find() for entrant in study.entrants}
        for deal in deals:
            games = [_play(study, it, deal, makers) for it in range(len(study.rule_sets))]
            totals.add_deal([game.tally for game in games])
            listed += games if lists_games else []
    except SobremesaError as failure:
        return Batch(totals, listed, time.monotonic() - began, failure)
    return Batch(totals, listed, time.monotonic() - began, None)


def _play(study: Study, index: int, deal: int, makers: dict[str, Callable[[int], Bot]]) -> Played:
    rule_set, seed = study.rule_sets[index], study.seed_of(deal)
    game = GAMES[study.game].deal(Origin(rule_set.rules, seed))
    names = [entrant.name for entrant in study.seating(game.players, deal)]
    # A bot's seed says nothing of the deal's, and suits any library's generator.
    luck, bots, moves, seat = Chance(seed, "bots"), [], 0, 0
    try:
        for seat in range(game.players):
            bots.append(makers[names[seat]](luck.below(2**31)))
        while (mover := game.to_move) is not None:
            seat = mover
            game.play(bots[seat].choose(game.view(seat)))
            moves += 1
    except (Exception, SystemExit) as error:
        when = f"at move {moves + 1}" if len(bots) == game.players else "on being made"
        message = (
            f"The bot {names[seat]} in seat {seat} failed {when}. {_fault(error)}\n"
            f"To repeat it: {command_for(study, rule_set, seed)}"
        )
        raise SobremesaError("bot_failed", message, seed=seed, seat=seat, bot=names[seat]) from None
    return Played(index, seed, names, game.scores, tally_of(game, names, moves))


def _fault(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)[1:]
    package = Path(__file__).resolve().parent.parent
    # A compiled module's frames have relative names.
    theirs = [it for it in frames if Path(it.filename).is_absolute()]
    theirs = [it for it in theirs if package not in Path(it.filename).resolve().parents]
    if isinstance(error, IllegalMove) and not theirs:
        return f"It chose an illegal move. {error.message}"
    place = f" at line {theirs[-1].lineno} of {Path(theirs[-1].filename).name}" if theirs else ""
    return f"It raised {type(error).__name__}{place}: {error}".removesuffix(": ")


def command_for(study: Study, rule_set: RuleSet, seed: str) -> str:
    words = ["sobremesa", "simulate", study.game, "--players", str(rule_set.rules.players)]
    for name, value in rule_set.chosen.items():
        words += ["--option", f"{name}={typed(value)}"]
    words += ["--bots", ",".join(entrant.name for entrant in study.entrants)]
    return shlex.join([*words, "--seed", seed, "--games", "1"])
