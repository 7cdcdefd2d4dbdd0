"""Plays a tournament, and writes its results and files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sobremesa.lab.arena.batches import Batch, play_games
from sobremesa.lab.arena.page import report_of
from sobremesa.lab.arena.standings import Standings
from sobremesa.lab.arena.tournament import Tournament
from sobremesa.lab.running.batches import RELEASE
from sobremesa.lab.running.record_files import RecordFiles
from sobremesa.lab.running.run import Outcome, Run


def run_tournament(
    tournament: Tournament, run: Run, report: Path | None, records: Path | None
) -> Outcome:
    with run:
        run.protect_option_files(tournament.rule_set.rules.game, tournament.rule_set.chosen)
        page, standings = run.open_output(report), Standings(tournament)
        files = None if records is None else RecordFiles(records)

        def job_for(numbers: range) -> Callable[[], Batch]:
            return partial(play_games, tournament, numbers, files is not None, RELEASE)

        def take(batch: Batch) -> None:
            for game in batch.results:
                if files is not None and game.record is not None:
                    files.add(game.number, game.record)
                standings.add(game)
            if batch.failure is not None:
                raise batch.failure

        run.expect(len(tournament.games))
        with run.until_stopped():
            run.play(tournament.base_seed, tournament.games, job_for, take)
        results = standings.results()
        if results["games"]:
            run.save(page, lambda: report_of(results))
        return run.outcome(results)
