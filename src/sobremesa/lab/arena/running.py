"""A tournament from its first game to its results and files."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from sobremesa.core.drafts import Draft
from sobremesa.core.errors import SobremesaError
from sobremesa.core.words import printable_lines
from sobremesa.lab.arena.games import Batch, play_games
from sobremesa.lab.arena.page import report_of
from sobremesa.lab.arena.standings import Standings
from sobremesa.lab.arena.tournament import Tournament
from sobremesa.lab.batches import RELEASE
from sobremesa.lab.executors import executor_for
from sobremesa.lab.record_files import RecordFiles
from sobremesa.lab.scheduling import run_in_batches
from sobremesa.lab.simulation import MOST_WORKERS, Outcome, check_apart, checked_address
from sobremesa.lab.study import checked_count


def run_tournament(
    tournament: Tournament,
    workers: int | None,
    scheduler: str | None,
    report: Path | None,
    records: Path | None,
    progress: Callable[[int, int], None],
) -> Outcome:
    count = None if workers is None else checked_count("workers", workers, MOST_WORKERS)
    address, standings, failure = checked_address(scheduler, count), Standings(tournament), None
    with ExitStack() as cleanup:
        page = None if report is None else cleanup.enter_context(Draft(report))
        check_apart([tournament.rule_set], [] if page is None else [page])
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

        try:
            executor = executor_for(count, address, len(tournament.games))
            cleanup.callback(executor.close)
            run_in_batches(executor, tournament.stem, tournament.games, job_for, take, progress)
        except KeyboardInterrupt:
            pass
        except SobremesaError as error:
            failure = error
        results = standings.results()
        try:
            if page is not None and results["games"]:
                page.write(printable_lines(report_of(results)))
                page.keep()
        except SobremesaError as error:
            failure = failure or error
    return Outcome(results, failure)
