"""What the lab's commands and `arena` share: their flags, their progress bar and their ending."""

import contextlib
import json
import re
import signal
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import progress
from rich.console import Console

from sobremesa.cli.flags import key_and_text, values_in
from sobremesa.core.errors import SobremesaError, quote
from sobremesa.games import spec_of
from sobremesa.lab.runs import Outcome

_INTERRUPTED = 130
_COUNTS = re.compile(r"\s*([0-9]{1,3})\s*(?:-\s*([0-9]{1,3})\s*)?")

Game = Annotated[str, typer.Argument(help="The game's name.")]
Players = Annotated[
    list[str] | None, typer.Option(metavar="N", help="One count or several: 5, 4,6 or 3-10.")
]
Bots = Annotated[
    str,
    typer.Option(
        metavar="BOT,...",
        help="Levels, module:Class or exec:COMMAND. The last fills the other seats.",
    ),
]
Options = Annotated[
    list[str] | None,
    typer.Option(
        metavar="KEY=VALUE", help="A rule option, with one value or several: A,B or 6-12."
    ),
]
Boards = Annotated[
    list[str] | None, typer.Option(metavar="FILE", help="A board file, or `default`. Repeatable.")
]
Boxes = Annotated[
    list[str] | None, typer.Option(metavar="FILE", help="A box file, or `default`. Repeatable.")
]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")]
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page of charts.")]
Talk = Annotated[bool, typer.Option("--talk", help="Bots make and hear claims.")]
Seed = Annotated[str | None, typer.Option(help="The same seed gives the same results.")]
Workers = Annotated[int | None, typer.Option(help="By default, one for each core.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the results as JSON.")]
Records = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Write each game's record in this folder.")
]


def stop_as_for_ctrl_c() -> None:
    """Or else a request to stop would leave the bots' processes behind."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler)


def finish(outcome: Outcome, as_json: bool, show: Callable[[dict[str, Any]], None]) -> None:
    results, failure, is_interrupted = outcome
    played = results["games"]
    if as_json and (played or failure is None):
        print(json.dumps(results, indent=1))
    elif played:
        show(results)
    if failure is not None:
        raise failure
    if is_interrupted:
        asked = f" of {results['games_asked']:,}" if "games_asked" in results else ""
        print(f"Stopped after {played:,}{asked} games.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED)


def counts_in(typed: list[str] | None) -> list[int] | None:
    counts: list[int] = []
    for part in ",".join(typed).split(",") if typed else []:
        match = _COUNTS.fullmatch(part)
        if match is None or int(match[2] or match[1]) < int(match[1]):
            message = f"--players takes counts such as 5, or 4,6 or 3-10, not {quote(part)}."
            raise SobremesaError("bad_flag", message)
        counts += range(int(match[1]), int(match[2] or match[1]) + 1)
    return counts or None


def options_in(game: str, typed: list[str], **files: list[str]) -> dict[str, list[object]]:
    spec, options = spec_of(game), defaultdict[str, list[object]](list)
    for key, text in map(key_and_text, typed):
        options[key] += [text] if key in spec.file_options else values_in(text)
    for name, paths in files.items():
        for path in paths:
            options[spec.file_option(name).name].append(path)
    return options


@contextlib.contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    console = Console(stderr=True)
    columns: list[str | progress.ProgressColumn] = [
        *(progress.BarColumn(), progress.MofNCompleteColumn(), "games,"),
        *(progress.TimeRemainingColumn(), "left"),
    ]
    with progress.Progress(
        *columns,
        console=console,
        transient=True,
        disable=not console.is_terminal,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total or None)
