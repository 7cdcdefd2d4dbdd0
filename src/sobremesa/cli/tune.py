"""`sobremesa tune`: a search for the rules that come nearest to an aim."""

import contextlib
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from sobremesa.cli import flags, lab_commands
from sobremesa.cli.results import show_verdict
from sobremesa.games import spec_of
from sobremesa.lab.reports.formatting import FormattedResults
from sobremesa.lab.running.run import Run
from sobremesa.lab.simulation.simulate import OutputPaths
from sobremesa.lab.tuning.search import run_search, search_of
from sobremesa.lab.tuning.verdict import ranking_in


def tune(
    game: flags.Game,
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
    players: flags.Players = None,
    games: Annotated[
        int, typer.Option(help="The most for one candidate, and those that confirm the winner.")
    ] = 1000,
    bots: flags.Bots = "normal",
    seed: flags.Seed = None,
    option: flags.Options = None,
    board: flags.Boards = None,
    box: flags.Boxes = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    as_json: flags.AsJson = False,
    csv: flags.Csv = None,
    report: flags.Report = None,
    records: flags.Records = None,
    talk: flags.Talk = False,
) -> None:
    """Search the values of options, boxes and boards for an aim, such as even sides."""
    flags.look_for_bots_here()
    options = flags.options_in(game, option or [], board=board or [], box=box or [])
    with contextlib.redirect_stdout(sys.stderr):
        counts = flags.counts_in(players)
        search = search_of(game, counts, options, (aim, within), games, bots, seed, talk)
        with lab_commands.progress_bar() as advance:
            run = Run(workers, scheduler, advance)
            outcome = run_search(search, run, OutputPaths(csv, report, records), out)
    if (best := outcome.results["best"]) is not None:
        warnings = (spec_of(game).warnings(best["options"], it) for it in search.space.counts)
        flags.print_warnings(it.message for each in warnings for it in each)
    lab_commands.finish(outcome, as_json, _show)


def _show(results: dict[str, Any]) -> None:
    confirmation = results["confirmation"]
    setting = "" if confirmation is None else FormattedResults(confirmation).setting()
    show_verdict(results["title"], results["verdict"], setting, [ranking_in(results)])
