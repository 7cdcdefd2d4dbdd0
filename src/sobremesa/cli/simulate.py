"""`sobremesa simulate`: many games between bots, and what they say of the rules."""

import contextlib
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from sobremesa.cli import runs
from sobremesa.cli.files import look_for_bots_here, warn_of
from sobremesa.cli.results import show_results
from sobremesa.core.errors import SobremesaError, quote
from sobremesa.lab.simulation import run_study
from sobremesa.lab.study import study_of

_COUNTS = re.compile(r"\s*([0-9]{1,3})\s*(?:-\s*([0-9]{1,3})\s*)?")


def simulate(
    game: Annotated[str, typer.Argument(help="The game's name.")],
    players: Annotated[
        list[str] | None, typer.Option(metavar="N", help="Several are compared: 4,6 or 3-10.")
    ] = None,
    games: Annotated[int, typer.Option(help="How many to play under each rule set.")] = 1000,
    bots: Annotated[
        str,
        typer.Option(
            metavar="BOT,...",
            help="Levels, module:Class or exec:COMMAND. The last fills the other seats.",
        ),
    ] = "normal",
    seed: runs.Seed = None,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A rule option. KEY=A,B compares values."),
    ] = None,
    board: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="A board file, or `default`. Repeat it to compare."),
    ] = None,
    box: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="A box file, or `default`. Repeat it to compare."),
    ] = None,
    workers: runs.Workers = None,
    scheduler: runs.Scheduler = None,
    as_json: runs.AsJson = False,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a page of charts.")
    ] = None,
    records: runs.Records = None,
    talk: Annotated[bool, typer.Option("--talk", help="Bots make and hear claims.")] = False,
) -> None:
    """Play many games between bots, and compare rule sets."""
    look_for_bots_here()
    options = runs.options_in(game, option or [], board=board or [], box=box or [])
    # Whatever a bot prints must stay out of the results.
    with contextlib.redirect_stdout(sys.stderr):
        study = study_of(game, _counts(players), games, bots, seed, options)._replace(has_talk=talk)
        warn_of(study.cautions())
        with runs.progress_bar() as advance:
            outcome = run_study(study, workers, scheduler, csv, report, advance, records)
    runs.finish(outcome, as_json, show_results)


def _counts(typed: list[str] | None) -> list[int] | None:
    counts: list[int] = []
    for part in ",".join(typed).split(",") if typed else []:
        match = _COUNTS.fullmatch(part)
        if match is None or int(match[2] or match[1]) < int(match[1]):
            message = f"--players takes counts such as 5, or 4,6 or 3-10, not {quote(part)}."
            raise SobremesaError("bad_flag", message)
        counts += range(int(match[1]), int(match[2] or match[1]) + 1)
    return counts or None
