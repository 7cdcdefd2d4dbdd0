"""Processes for long work, such as a `hard` bot's, so that no table waits for it."""

import asyncio
import inspect
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from sobremesa.core.game import Game

T = TypeVar("T")

# Long enough for a new worker to start on a slow machine. An interpreted search is far slower.
PATIENCE_SECONDS = 20.0 if inspect.isfunction(Game.apply) else 5.0
_MOST_WORKERS = 4

_log = logging.getLogger(__name__)


class NoAnswer(Exception):
    """The worker died, failed or fell behind."""


class Workers:
    """They start when first needed, and again after any of them dies or all of them hang."""

    def __init__(self, most: int = _MOST_WORKERS) -> None:
        self._most = most
        self._pool: ProcessPoolExecutor | None = None
        self._last_answer = 0.0

    async def run(self, job: Callable[[], T]) -> T:
        """The job, and its answer, must survive pickling."""
        began, pool = time.monotonic(), self._pool
        try:
            pool = self._pool = pool or _new_pool(self._most)
            answer = await asyncio.wait_for(asyncio.wrap_future(pool.submit(job)), PATIENCE_SECONDS)
        except Exception as error:
            is_only_behind = isinstance(error, TimeoutError) and self._last_answer > began
            _log.warning("A worker process gave no answer (%s).", type(error).__name__)
            if pool is self._pool and not is_only_behind:
                self.close()
            raise NoAnswer from error
        self._last_answer = time.monotonic()
        return answer

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            # Python has no public way to end a busy worker before 3.14.
            for worker in list(pool._processes.values()):
                worker.kill()
            pool.shutdown(wait=False)


def _new_pool(most: int) -> ProcessPoolExecutor:
    # One core is left for the server. A forked worker would inherit its threads' locks.
    count = max(1, min(most, (os.cpu_count() or 1) - 1))
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _serve_the_parent)


def _serve_the_parent() -> None:
    """Leaves Ctrl+C to the server, and doesn't outlive it however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_the_parent, daemon=True).start()


def _exit_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
