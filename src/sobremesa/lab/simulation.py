"""A study from its arguments to its results and files."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sobremesa.core.drafts import Draft
from sobremesa.core.errors import SobremesaError, quote
from sobremesa.core.words import printable_lines
from sobremesa.games import GAMES
from sobremesa.lab.batches import RELEASE, Batch, play_batch
from sobremesa.lab.csv_rows import CsvRows
from sobremesa.lab.executors import executor_for
from sobremesa.lab.record_files import RecordFiles
from sobremesa.lab.report import report_of
from sobremesa.lab.results import Results, results_of
from sobremesa.lab.rule_sets import RuleSet
from sobremesa.lab.scheduling import run_in_batches
from sobremesa.lab.study import Study, checked_count
from sobremesa.lab.totals import Totals

MOST_WORKERS = 512


class Outcome(NamedTuple):
    results: Results
    failure: SobremesaError | None
    """What stopped it early, if that wasn't Ctrl-C."""


def run_study(
    study: Study,
    workers: object,
    scheduler: object,
    csv: object,
    report: object,
    progress: Callable[[int, int], None] | None,
    records: object = None,
) -> Outcome:
    count = None if workers is None else checked_count("workers", workers, MOST_WORKERS)
    address = checked_address(scheduler, count)
    with ExitStack() as cleanup:
        table, page = _draft(csv, cleanup), _draft(report, cleanup)
        drafts = [draft for draft in (table, page) if draft is not None]
        check_apart(study.rule_sets, drafts)
        rows = None if table is None else CsvRows(study, table)
        files = None if records is None else RecordFiles(records)
        study = study._replace(keeps_records=files is not None)
        totals, failure = Totals(len(study.rule_sets)), None

        def job_for(deals: range) -> Callable[[], Batch]:
            return partial(play_batch, study, deals, bool(rows or files), RELEASE)

        def take(batch: Batch) -> None:
            for game in batch.games:
                if rows is not None:
                    rows.add(game)
                if files is not None and game.record is not None:
                    rule_set = game.rule_set if len(study.rule_sets) > 1 else None
                    files.add(int(game.seed.rpartition(":")[2]), game.record, rule_set)
            totals.add(batch.totals)
            if batch.failure is not None:
                raise batch.failure

        try:
            executor = executor_for(count, address, len(study.deals))
            cleanup.callback(executor.close)
            tell = progress or (lambda _done, _total: None)
            run_in_batches(executor, study.stem, study.deals, job_for, take, tell)
        except KeyboardInterrupt:
            pass
        except SobremesaError as error:
            failure = error
        results = results_of(study, totals)
        for draft in drafts if results["games"] else []:
            try:
                if draft is page:
                    draft.write(printable_lines(report_of(results)))
                draft.keep()
            except SobremesaError as error:
                if failure is not None and error is not failure:
                    failure.message += f"\n{error.message}"
                failure = failure or error
    return Outcome(results, failure)


def checked_address(scheduler: object, workers: int | None) -> str | None:
    if scheduler is None:
        return None
    if not isinstance(scheduler, str) or not scheduler.strip():
        message = f"A scheduler's address is like tcp://HOST:8786, not {quote(scheduler)}."
        raise SobremesaError("bad_scheduler", message)
    if workers is not None:
        message = "A cluster has its own workers: give either a scheduler or a number of workers."
        raise SobremesaError("bad_workers", message)
    return scheduler.strip()


def _draft(path: object, cleanup: ExitStack) -> Draft | None:
    return None if path is None else cleanup.enter_context(Draft(path))


def check_apart(rule_sets: list[RuleSet], drafts: list[Draft]) -> None:
    takes_files = GAMES[rule_sets[0].rules.game].file_options
    names = [it.chosen[name] for it in rule_sets for name in takes_files if name in it.chosen]
    taken = {Path(os.path.realpath(name)) for name in names}
    for draft in drafts:
        if draft.path in taken:
            raise SobremesaError("bad_file", f"{draft.path.name} is named for two purposes.")
        taken.add(draft.path)
