"""`sobremesa simulate`: many games between bots, and what they say of the rules."""

import contextlib
import sys
from typing import Annotated

import typer

from sobremesa.cli import runs
from sobremesa.cli.files import look_for_bots_here, warn_of
from sobremesa.cli.results import show_results
from sobremesa.lab.follow_ups import follow_ups_of
from sobremesa.lab.formatting import Formatted
from sobremesa.lab.runs import Run
from sobremesa.lab.simulation import Paths, run_study
from sobremesa.lab.study import study_of


def simulate(
    game: runs.Game,
    players: runs.Players = None,
    games: Annotated[int, typer.Option(help="How many to play under each rule set.")] = 1000,
    bots: runs.Bots = "normal",
    seed: runs.Seed = None,
    option: runs.Options = None,
    board: runs.Boards = None,
    box: runs.Boxes = None,
    cards: Annotated[bool, typer.Option("--cards", help="Find what each card is worth.")] = False,
    skill: Annotated[bool, typer.Option("--skill", help="Weigh skill against luck.")] = False,
    also_with: Annotated[
        str | None, typer.Option(metavar="BOT", help="Check the findings with this bot.")
    ] = None,
    workers: runs.Workers = None,
    scheduler: runs.Scheduler = None,
    as_json: runs.AsJson = False,
    csv: runs.Csv = None,
    report: runs.Report = None,
    records: runs.Records = None,
    talk: runs.Talk = False,
) -> None:
    """Play many games between bots, and compare rule sets."""
    look_for_bots_here()
    options = runs.options_in(game, option or [], board=board or [], box=box or [])
    # Whatever a bot prints must stay out of the results.
    with contextlib.redirect_stdout(sys.stderr):
        study = study_of(game, runs.counts_in(players), games, bots, seed, options, talk)
        follow_ups = follow_ups_of(cards, skill, also_with)
        warn_of(study.cautions())
        with runs.progress_bar() as advance:
            run = Run(workers, scheduler, advance)
            outcome = run_study(study, run, Paths(csv, report, records), follow_ups)
    runs.finish(outcome, as_json, lambda results: show_results(Formatted(results)))
