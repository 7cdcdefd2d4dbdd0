"""`sobremesa stats`: the lab's figures for games that people played."""

import contextlib
import os
import sys
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from sobremesa.cli import flags, lab_commands
from sobremesa.cli.results import show_results
from sobremesa.core.words import printable
from sobremesa.games import spec_of
from sobremesa.lab.running.run import Run
from sobremesa.lab.study import Study, base_seed_and_numbers, bots_for_seats


def stats(
    game: flags.Game,
    records: Annotated[
        list[Path] | None, typer.Argument(help="Record files, or folders of them.")
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(metavar="PATH-OR-URL", help="With no records, the server's usual one."),
    ] = None,
    players: flags.Players = None,
    games: Annotated[int, typer.Option(help="How many the bots play by each set of rules.")] = 500,
    bots: Annotated[str, typer.Option(metavar="BOT", help="The bot to compare with.")] = "normal",
    seed: flags.Seed = "0",
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    as_json: flags.AsJson = False,
    report: flags.Report = None,
) -> None:
    """Show the figures of games that people played, beside those of bots. It only reads."""
    # Imported here, so that the other commands start quickly.
    from sobremesa.lab.recorded_games import sources
    from sobremesa.lab.recorded_games.comparison import run_comparison
    from sobremesa.lab.recorded_games.survey import Survey
    from sobremesa.lab.recorded_games.verdict import FormattedGames
    from sobremesa.tables.storage.location import Location, default_database

    flags.look_for_bots_here()
    spec, counts, files = spec_of(game), flags.counts_in(players), list(records or [])
    counts = counts and [spec.checked_players(it) for it in counts]
    survey = Survey(spec.name, counts, lambda words: flags.print_warnings([printable(words)]))
    found = sources.in_files(files)
    if database or not records:
        location = Location(database or os.environ.get("SOBREMESA_DATABASE") or default_database())
        found = chain(found, sources.in_database(location, spec.name))
        files += [location.file] if location.file else []
    with contextlib.redirect_stdout(sys.stderr), lab_commands.progress_bar() as advance:
        # At a table, bots make claims.
        study = Study(
            spec.name,
            [],
            bots_for_seats(bots, 1),
            *base_seed_and_numbers(games, seed),
            has_talk=True,
        )
        run = Run(workers, scheduler, advance)
        run.protect_files(files)
        outcome = run_comparison(survey, found, study, run, report)
    if not survey.games and not as_json and outcome.failure is None:
        print(*outcome.results["verdict"], FormattedGames(outcome.results).setting())
    lab_commands.finish(outcome, as_json, lambda results: show_results(FormattedGames(results)))
