"""Plays a batch of a tournament's games, in a worker or in this process."""

import time
from typing import Any, NamedTuple

from sobremesa.core.chance import Chance
from sobremesa.core.errors import IllegalMove, SobremesaError
from sobremesa.core.figures import RoleResult
from sobremesa.core.game import Origin
from sobremesa.external_bots.match import Match
from sobremesa.external_bots.process import Fault
from sobremesa.external_bots.programs import Program, ProgramBot
from sobremesa.games import GAMES
from sobremesa.lab.arena.tournament import Tournament, program_of
from sobremesa.lab.running.batches import require_release

# After so many faults in one game, random moves finish it for that seat.
MOST_FAULTS = 3


class FaultReport(NamedTuple):
    seat: int
    move: int
    cause: str
    message: str
    output: str


class Result(NamedTuple):
    number: int
    entrants: list[int]
    scores: list[int]
    winners: list[int]
    roles: list[RoleResult]
    fault_reports: list[FaultReport]
    record: dict[str, Any] | None


class Batch(NamedTuple):
    results: list[Result]
    seconds: float
    failure: SobremesaError | None = None


def play_games(tournament: Tournament, numbers: range, keeps_records: bool, release: str) -> Batch:
    began = time.monotonic()
    try:
        require_release(release)
        programs = [program_of(bot) for bot in tournament.bots]
    except SobremesaError as failure:
        return Batch([], 0.0, failure)
    results = [_play(tournament, programs, number, keeps_records) for number in numbers]
    return Batch(results, time.monotonic() - began)


def _bot_for(tournament: Tournament, entrant: int, program: Program, seed: int) -> ProgramBot:
    move, launch = tournament.move_seconds, tournament.launch_seconds[entrant]
    return ProgramBot(program._replace(move_seconds=move, launch_seconds=launch), seed)


def _play(
    tournament: Tournament, programs: list[Program], number: int, keeps_record: bool
) -> Result:
    rules, seed = tournament.rule_set.rules, f"{tournament.base_seed}:{tournament.deal_of(number)}"
    spec, entrants, chance = GAMES[rules.game], tournament.seating(number), Chance(seed, "bots")
    bots = [_bot_for(tournament, it, programs[it], chance.below(2**31)) for it in entrants]
    match = Match(spec.deal(Origin(rules, seed)), tournament.has_talk)
    try:
        fault_reports = _play_out(match, bots, Chance(seed, f"faults {number}"))
    finally:
        for bot in bots:
            bot.close()
    game, labels = match.game, tournament.labels if keeps_record else []
    record = match.record([labels[it] for it in entrants]) if keeps_record else None
    roles = spec.figures.role_results(game)
    return Result(number, entrants, game.scores, game.winners, roles, fault_reports, record)


def _play_out(match: Match, bots: list[ProgramBot], chance: Chance) -> list[FaultReport]:
    game, faults, fault_reports = match.game, [0] * len(bots), []
    while (seat := game.to_move) is not None:
        before = match.moves
        try:
            if faults[seat] < MOST_FAULTS:
                _take_a_turn(match, bots[seat], seat)
        except Fault as fault:
            faults[seat] += 1
            fault_reports.append(
                FaultReport(seat, before + 1, fault.cause, fault.message, fault.output)
            )
        if match.moves == before:
            match.play(chance.pick(game.legal_moves()))
    for seat, bot in enumerate(bots):
        if faults[seat] < MOST_FAULTS:
            bot.end(game.view(seat))
    return fault_reports


def _take_a_turn(match: Match, bot: ProgramBot, seat: int) -> None:
    try:
        match.play(match.move_of(bot))
    except IllegalMove as error:
        raise bot.fault("illegal", f"It chose an illegal move. {error.message}") from None
    match.listen_to(bot, seat)
