"""`sobremesa tune`: a search for the rules that come nearest to an aim."""

import contextlib
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from sobremesa.cli import runs
from sobremesa.cli.files import look_for_bots_here, warn_of
from sobremesa.cli.results import show_verdict
from sobremesa.games import spec_of
from sobremesa.lab.formatting import Formatted
from sobremesa.lab.runs import Run
from sobremesa.lab.simulation import Paths
from sobremesa.lab.tuning.search import run_search, search_of
from sobremesa.lab.tuning.verdict import ranking_in


def tune(
    game: runs.Game,
    aim: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="`sides`, `seats`, or a figure's value: length=90."),
    ] = None,
    within: Annotated[
        str | None, typer.Option(metavar="AMOUNT", help="How near the aim is near enough.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For the rules. By default, a new file.")
    ] = None,
    players: runs.Players = None,
    games: Annotated[
        int, typer.Option(help="The most for one candidate, and those that confirm the winner.")
    ] = 1000,
    bots: runs.Bots = "normal",
    seed: runs.Seed = None,
    option: runs.Options = None,
    board: runs.Boards = None,
    box: runs.Boxes = None,
    workers: runs.Workers = None,
    scheduler: runs.Scheduler = None,
    as_json: runs.AsJson = False,
    csv: runs.Csv = None,
    report: runs.Report = None,
    records: runs.Records = None,
    talk: runs.Talk = False,
) -> None:
    """Search the values of options, boxes and boards for an aim, such as even sides."""
    look_for_bots_here()
    options = runs.options_in(game, option or [], board=board or [], box=box or [])
    with contextlib.redirect_stdout(sys.stderr):
        counts = runs.counts_in(players)
        search = search_of(game, counts, options, (aim, within), games, bots, seed, talk)
        with runs.progress_bar() as advance:
            run = Run(workers, scheduler, advance)
            outcome = run_search(search, run, Paths(csv, report, records), out)
    if (best := outcome.results["best"]) is not None:
        cautions = (spec_of(game).warnings(best["options"], it) for it in search.space.counts)
        warn_of(it.message for each in cautions for it in each)
    runs.finish(outcome, as_json, _show)


def _show(results: dict[str, Any]) -> None:
    confirmation = results["confirmation"]
    setting = "" if confirmation is None else Formatted(confirmation).setting()
    show_verdict(results["title"], results["verdict"], setting, [ranking_in(results)])
