"""Keeps one of the user's own programs running, and knows the public address that it gives."""

import logging
import re
import shutil
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Self

from sobremesa.core.errors import SobremesaError
from sobremesa.core.words import printable
from sobremesa.hosting.share import keeper
from sobremesa.hosting.share.tools import Tool

OPENING_SECONDS = 45.0
# It doubles for as long as tunnels keep dropping.
REOPEN_SECONDS, _LONGEST_REOPEN_SECONDS = 1.0, 60.0
_LINES_QUOTED, _LONGEST_LINE = 4, 2000
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")

_logger = logging.getLogger(__name__)


class Tunnel:
    def __init__(self, tool: Tool, port: int) -> None:
        """Prepares a tunnel to that port on 127.0.0.1, which only visitors use."""
        self.tool, self.port = tool, port
        self.url: str | None = None
        self.is_up = False
        self.on_move: Callable[[str], None] = lambda _url: None
        path = shutil.which(tool.program)
        if path is None:
            message = f"--share needs {tool.program}, which is not on the PATH. {tool.install}"
            raise SobremesaError("share_failed", message)
        self._path = path
        self._failure = ""
        self._settled, self._closing = threading.Event(), threading.Event()
        self._process: subprocess.Popen[str] | None = None
        self._thread = threading.Thread(target=self._keep_open, name="tunnel", daemon=True)

    def __enter__(self) -> Self:
        """Returns once there is an address. Only later failures are tried again."""
        self._thread.start()
        try:
            self._settled.wait()
            if self.url is None:
                raise SobremesaError("share_failed", self._failure)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        while self._thread.is_alive():
            self._hang_up()
            self._thread.join(0.1)

    def _hang_up(self) -> None:
        if self._process is not None and self._process.stdin is not None:
            self._process.stdin.close()

    def _keep_open(self) -> None:
        pause = REOPEN_SECONDS
        while True:
            began, before = time.monotonic(), self._failure
            try:
                self._failure = self._run()
            except OSError as error:
                self._failure = f"{self.tool.program} can't be started: {error.strerror}."
            self._settled.set()
            if self.url is None or self._closing.is_set():
                return
            if self.is_up or self._failure != before:
                _logger.warning("The tunnel is down, and will be opened again. %s", self._failure)
            self.is_up = False
            if time.monotonic() - began > _LONGEST_REOPEN_SECONDS:
                pause = REOPEN_SECONDS
            if self._closing.wait(pause):
                return
            pause = min(2 * pause, _LONGEST_REOPEN_SECONDS)

    def _run(self) -> str:
        """Runs the tool until it ends, and returns why it did."""
        command = [
            sys.executable,
            "-I",
            keeper.__file__,
            self._path,
            *self.tool.arguments(self.port),
        ]
        said, advice = deque[str](maxlen=_LINES_QUOTED), None
        # In a session of its own, so that Ctrl+C reaches only the server
        self._process = process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        )
        deadline = time.monotonic() + OPENING_SECONDS
        patience = threading.Timer(OPENING_SECONDS, self._hang_up)
        patience.start()
        with process:
            assert process.stdout is not None
            while raw := process.stdout.readline(_LONGEST_LINE):
                line = printable(_COLOURS.sub("", raw).strip())
                if line and not advice and not line.startswith(("debug1:", "OpenSSH_")):
                    said.append(line)
                if url := self.tool.address_in(line):
                    patience.cancel()
                    self._opened_at(url)
                elif advice := advice or self.tool.advice_for(line):
                    self._hang_up()
        is_late = time.monotonic() >= deadline and not self.is_up
        patience.cancel()
        ending = f"gave no address in {OPENING_SECONDS:g} seconds" if is_late else "stopped"
        advice = advice or "Check that this computer is on the internet, and not behind a firewall."
        return "\n".join([f"{self.tool.program} {ending}.", *(f"  {it}" for it in said), advice])

    def _opened_at(self, url: str) -> None:
        old, was_up = self.url, self.is_up
        self.url, self.is_up = url, True
        self._settled.set()
        if old not in (None, url):
            self.on_move(url)
        elif old is not None and not was_up:
            _logger.info("The tunnel is open again, at the same address.")
