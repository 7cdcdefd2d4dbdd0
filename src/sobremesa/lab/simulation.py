"""A study from its arguments to its results and files."""

from typing import NamedTuple

from sobremesa.lab.batches import Played
from sobremesa.lab.csv_rows import CsvRows
from sobremesa.lab.follow_ups import FollowUps
from sobremesa.lab.formatting import Formatted
from sobremesa.lab.record_files import RecordFiles
from sobremesa.lab.report import report_of
from sobremesa.lab.results import Results, results_of
from sobremesa.lab.runs import Outcome, Run
from sobremesa.lab.study import Study
from sobremesa.lab.totals import Totals
from sobremesa.lab.verdict import verdict_of


class Paths(NamedTuple):
    csv: object = None
    report: object = None
    records: object = None


class Simulation:
    """Its files are opened at once, and its study may be chosen later."""

    def __init__(self, run: Run, paths: Paths) -> None:
        self._run, self._table, self._page = run, run.draft(paths.csv), run.draft(paths.report)
        self._records = None if paths.records is None else RecordFiles(paths.records)

    def play(self, study: Study, totals: Totals, weight: int = 1) -> None:
        rows = None if self._table is None else CsvRows(study, self._table)

        def write(game: Played) -> None:
            if rows is not None:
                rows.add(game)
            if self._records is not None and game.record is not None:
                rule_set = game.rule_set if len(study.rule_sets) > 1 else None
                self._records.add(int(game.seed.rpartition(":")[2]), game.record, rule_set)

        kept = study._replace(keeps_records=self._records is not None)
        self._run.play_study(kept, totals, write if rows or self._records else None, weight=weight)

    def keep_files(self, formatted: Formatted) -> None:
        if formatted.results["games"]:
            self._run.keep(self._table)
            self._run.keep(self._page, lambda: report_of(formatted))


def run_study(study: Study, run: Run, paths: Paths, follow_ups: FollowUps) -> Outcome:
    with run:
        for rule_set in study.rule_sets:
            run.reads(study.game, rule_set.chosen)
        simulation, totals, answers = Simulation(run, paths), Totals(len(study.rule_sets)), {}
        run.expect(len(study.deals) * (1 + follow_ups.runs()))
        with run.until_stopped():
            simulation.play(study, totals)
            for key, answer in follow_ups.answers(run, study, totals):
                answers[key] = answer
        results = with_verdict(results_of(study, totals) | answers)
        simulation.keep_files(Formatted(results))
        return run.outcome(results)


def with_verdict(results: Results) -> Results:
    return {"verdict": verdict_of(Formatted(results)), **results}
