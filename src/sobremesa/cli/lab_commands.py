"""What the long-running commands share: a progress bar, a way to stop, and their last output."""

import contextlib
import json
import signal
import sys
from collections.abc import Callable, Iterator
from typing import Any

import typer
from rich import progress
from rich.console import Console

from sobremesa.lab.running.run import Outcome

_INTERRUPTED = 130


def treat_sigterm_as_ctrl_c() -> None:
    """Makes SIGTERM and SIGHUP raise KeyboardInterrupt, so that the bots' processes are ended."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler)


def finish(outcome: Outcome, as_json: bool, show: Callable[[dict[str, Any]], None]) -> None:
    """Prints the results so far, and then raises any failure, or exits with 130 after Ctrl-C."""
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
