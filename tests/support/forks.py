"""Runs the real `sobremesa` command in a process of its own, without a second of imports each time.

The process is forked from one that has done those imports, and nothing else.
"""

import multiprocessing
import os
import signal
import sys

from sobremesa.cli import main

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(
    [__name__, *(f"sobremesa.hosting.{name}" for name in ("app", "listening", "runners"))]
)


class Fork:
    """It has as much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, output, cwd, env):
        self._process = _context.Process(target=_run, args=[arguments, output, cwd, env])
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(arguments, output, cwd, env):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    with output.open("a") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    # A suite that runs in the background would hand on its deafness to Ctrl+C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.argv = ["sobremesa", *map(str, arguments)]
    main()
