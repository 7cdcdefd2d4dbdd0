"""`sobremesa arena`: a tournament between anyone's bots."""

from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from sobremesa.cli import flags, lab_commands
from sobremesa.cli.terminal import Terminal
from sobremesa.core.words import printable
from sobremesa.external_bots.naming import names_in
from sobremesa.games import spec_of
from sobremesa.lab.arena import page
from sobremesa.lab.arena.play import run_tournament
from sobremesa.lab.arena.tournament import DEFAULT_DEALS, DEFAULT_MOVE_SECONDS, tournament_of
from sobremesa.lab.running.run import Run

_LINES_OF_OUTPUT = 6


def arena(
    game: flags.Game,
    bots: Annotated[
        list[str],
        typer.Option(metavar="BOT,...", help="Levels, module:Class or exec:COMMAND. Repeatable."),
    ],
    players: Annotated[int | None, typer.Option(help="The seats at each table.")] = None,
    games: Annotated[
        int | None, typer.Option(help=f"In all. By default, {DEFAULT_DEALS} for each bot.")
    ] = None,
    seed: flags.Seed = None,
    move_seconds: Annotated[
        float, typer.Option(help="A slower answer is a fault.")
    ] = DEFAULT_MOVE_SECONDS,
    talk: Annotated[bool, typer.Option(help="Whether bots make and hear claims.")] = True,
    option: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="A rule option. Repeatable.")
    ] = None,
    board: Annotated[list[str] | None, typer.Option(metavar="FILE", help="A board file.")] = None,
    box: Annotated[list[str] | None, typer.Option(metavar="FILE", help="A box file.")] = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    as_json: flags.AsJson = False,
    records: flags.Records = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a page of the results.")
    ] = None,
) -> None:
    """Rate bots in a tournament. It survives broken ones, but is no sandbox for hostile code."""
    lab_commands.treat_sigterm_as_ctrl_c()
    options = flags.options_in(game, option or [], board=board or [], box=box or [])
    names = [name for typed in bots for name in names_in(typed)]
    tournament = tournament_of(game, players, options, names, games, seed, move_seconds, talk)
    rules = tournament.rule_set.rules
    flags.print_warnings(it.message for it in spec_of(game).warnings(rules.options, rules.players))
    with lab_commands.progress_bar() as advance:
        outcome = run_tournament(tournament, Run(workers, scheduler, advance), report, records)
    lab_commands.finish(outcome, as_json, _show)


def _show(results: dict[str, Any]) -> None:
    terminal, (heads, *rows) = Terminal(), page.table_of(results)
    terminal.say(results["title"], "bold")
    terminal.say(page.setting_of(results))
    # The rest are in the report.
    shown = heads.index("Faults") + 1
    columns = [
        Column(it, overflow="fold", justify="left" if it == "Bot" else "right")
        for it in heads[:shown]
    ]
    table = Table(*columns, box=None)
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row[:shown]))
    Console().print(table)
    for standing in (each for each in results["standings"] if each["faults"]):
        terminal.say("")
        terminal.say(page.causes_of(standing), "bold")
        own = [fault for fault in results["faults"] if fault["bot"] == standing["bot"]]
        for fault in {it["cause"]: it for it in reversed(own)}.values():
            terminal.say(f"  {page.fault_in_words(fault)}")
            for line in fault["output"].splitlines()[-_LINES_OF_OUTPUT:]:
                terminal.say(f"    | {line[:200]}", "dim")
            terminal.say(f"  To repeat it: {fault['command']}")
