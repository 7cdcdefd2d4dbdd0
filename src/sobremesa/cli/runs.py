"""What `simulate` and `arena` share: their flags, their progress bar and their ending."""

import contextlib
import json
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
from sobremesa.games import spec_of
from sobremesa.lab.simulation import Outcome

_INTERRUPTED = 130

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
    results, failure = outcome
    played, asked = results["games"], results["games_asked"]
    if as_json and (played or failure is None):
        print(json.dumps(results, indent=1))
    elif played:
        show(results)
    if failure is not None:
        raise failure
    if played < asked:
        print(f"Stopped after {played:,} of {asked:,} games.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED)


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
        yield lambda done, total: bar.update(task, completed=done, total=total)
