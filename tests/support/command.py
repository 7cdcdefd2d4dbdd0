"""Runs the `sobremesa` command, and returns its exit code and all that it printed."""

import contextlib
import io
import os
import signal
import subprocess
import sys
from pathlib import Path
from unittest import mock

from sobremesa.cli import main
from tests.support.server import clean_environment


def hear_ctrl_c():
    """Lets a child take Ctrl-C, as its `preexec_fn`, even if the suite was started to ignore it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def run(*arguments, **settings):
    """Runs it in this process. Only `serve`, which takes its process over, gets one of its own."""
    is_serve = arguments[0] == "serve" or arguments[0].startswith("--")
    return (run_in_subprocess if is_serve else run_in_process)(*arguments, **settings)


def run_in_process(*arguments, typed="", cwd=None, **environment):
    output, code = io.StringIO(), 0
    with (
        contextlib.chdir(cwd or Path.cwd()),
        mock.patch.dict(os.environ, clean_environment(COLUMNS="80", **environment), clear=True),
        mock.patch.multiple(sys, argv=["sobremesa", *map(str, arguments)], path=[*sys.path]),
        mock.patch.multiple(sys, stdin=io.StringIO(typed), stdout=output, stderr=output),
        _keeping_signal_handlers(),
        _forgetting_modules_in(cwd),
    ):
        try:
            main()
        except SystemExit as ending:
            code = ending.code or 0
    return (
        (1, f"{output.getvalue()}{code}\n") if isinstance(code, str) else (code, output.getvalue())
    )


def run_in_subprocess(*arguments, typed="", cwd=None, **environment):
    done = subprocess.run(
        [sys.executable, "-m", "sobremesa", *map(str, arguments)],
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        cwd=cwd,
        env=clean_environment(**environment),
        timeout=120,
    )
    assert "Traceback" not in done.stdout
    return done.returncode, done.stdout


@contextlib.contextmanager
def _keeping_signal_handlers():
    with contextlib.ExitStack() as stack:
        for each in (signal.SIGTERM, signal.SIGHUP):
            stack.callback(signal.signal, each, signal.getsignal(each))
        yield


@contextlib.contextmanager
def _forgetting_modules_in(folder):
    """Unloads the bots that were imported from that folder, as another test may reuse a name."""
    try:
        yield
    finally:
        for file in Path(folder).glob("*.py") if folder else ():
            if getattr(sys.modules.get(file.stem), "__file__", None) == str(file):
                del sys.modules[file.stem]
