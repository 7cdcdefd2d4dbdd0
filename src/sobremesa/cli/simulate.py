"""`sobremesa simulate`: many games between bots, and what they say of the rules."""

import contextlib
import sys
from typing import Annotated

import typer

from sobremesa.cli import flags, lab_commands
from sobremesa.cli.results import show_results
from sobremesa.lab.reports.formatting import FormattedResults
from sobremesa.lab.running.run import Run
from sobremesa.lab.simulation.follow_ups import follow_ups_of
from sobremesa.lab.simulation.simulate import OutputPaths, run_study
from sobremesa.lab.study import study_of


def simulate(
    game: flags.Game,
    players: flags.Players = None,
    games: Annotated[int, typer.Option(help="How many to play under each rule set.")] = 1000,
    bots: flags.Bots = "normal",
    seed: flags.Seed = None,
    option: flags.Options = None,
    board: flags.Boards = None,
    box: flags.Boxes = None,
    cards: Annotated[bool, typer.Option("--cards", help="Find what each card is worth.")] = False,
    skill: Annotated[bool, typer.Option("--skill", help="Weigh skill against luck.")] = False,
    also_with: Annotated[
        str | None, typer.Option(metavar="BOT", help="Check the findings with this bot.")
    ] = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    as_json: flags.AsJson = False,
    csv: flags.Csv = None,
    report: flags.Report = None,
    records: flags.Records = None,
    talk: flags.Talk = False,
) -> None:
    """Play many games between bots, and compare rule sets."""
    flags.look_for_bots_here()
    options = flags.options_in(game, option or [], board=board or [], box=box or [])
    # Whatever a bot prints must stay out of the results.
    with contextlib.redirect_stdout(sys.stderr):
        study = study_of(game, flags.counts_in(players), games, bots, seed, options, talk)
        follow_ups = follow_ups_of(cards, skill, also_with)
        flags.print_warnings(study.warnings())
        with lab_commands.progress_bar() as advance:
            run = Run(workers, scheduler, advance)
            outcome = run_study(study, run, OutputPaths(csv, report, records), follow_ups)
    lab_commands.finish(outcome, as_json, lambda results: show_results(FormattedResults(results)))
