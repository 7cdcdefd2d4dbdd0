"""Where batches are played: this process, a process for each core, or a Dask cluster."""

import signal
import sys
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future
from contextlib import suppress
from typing import Any, Protocol

import loky

from sobremesa.core.errors import SobremesaError, quote
from sobremesa.core.extras import needs_extra
from sobremesa.external_bots import pool

Job = Callable[[], Any]

# An orphaned worker ends itself after this long with nothing to do.
_IDLE_SECONDS = 20
_CONNECT_SECONDS = 10
_WORKERLESS_SECONDS = 60


class WorkerLost(Exception):
    """A batch will never come back. The text says why."""


class Executor(Protocol):
    def capacity(self) -> int:
        """How many jobs should be handed out at a time."""

    def submit(self, job: Job) -> Job:
        """Starts a job, and returns a function that waits for its result."""

    def close(self) -> None:
        """Drops any jobs that are left."""


class InProcess:
    def capacity(self) -> int:
        return 1

    def submit(self, job: Job) -> Job:
        return job

    def close(self) -> None:
        pool.close_idle()


class ProcessPool:
    """Runs jobs on loky's workers, which need no `__main__` guard and take a notebook's classes."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._pool = loky.ProcessPoolExecutor(
            workers, timeout=_IDLE_SECONDS, initializer=_prepare_worker
        )

    def capacity(self) -> int:
        return 3 * self._workers

    def submit(self, job: Job) -> Job:
        future: Future[Any] = Future()
        try:
            future = self._pool.submit(job)
        except BrokenExecutor as error:
            # Batches that came back before the death are still to be counted.
            future.set_exception(error)

        def wait() -> Any:
            try:
                return future.result()
            except BrokenExecutor:
                raise WorkerLost("A worker process died") from None

        return wait

    def close(self) -> None:
        self._pool.shutdown(kill_workers=True)


def _prepare_worker() -> None:
    """Leaves Ctrl-C and standard output to the parent, which prints only the results there."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr


class DaskCluster:
    """Runs jobs on a Dask cluster, whose scheduler hands a dead worker's jobs to another."""

    def __init__(self, address: str) -> None:
        with needs_extra("cluster", "A run on a Dask cluster"):
            import distributed
        try:
            self._client = distributed.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            message = f"Can't reach a Dask scheduler at {quote(address)}: {error}"
            raise SobremesaError("bad_scheduler", message) from None
        self._threads, self._counted_at = 0, -float("inf")

    def capacity(self) -> int:
        return 3 * max(1, self._thread_count())

    def submit(self, job: Job) -> Job:
        from distributed import KilledWorker

        future = self._client.submit(job, pure=False)

        def wait() -> Any:
            staffed_at = time.monotonic()
            while time.monotonic() - staffed_at < _WORKERLESS_SECONDS:
                try:
                    batch = future.result(timeout=1)
                except TimeoutError:
                    staffed_at = time.monotonic() if self._thread_count() else staffed_at
                except KilledWorker:
                    raise WorkerLost("Several workers died") from None
                except (CancelledError, OSError):
                    raise WorkerLost("The scheduler was lost") from None
                except Exception as error:
                    raise WorkerLost(f"A worker failed with {error!r}") from None
                else:
                    return batch
            raise WorkerLost(f"The cluster had no workers for {_WORKERLESS_SECONDS} seconds")

        return wait

    def close(self) -> None:
        # Bots' processes that are in a game end by themselves, soon after it.
        with suppress(Exception):
            self._client.run(pool.close_idle, callback_timeout=_CONNECT_SECONDS)
        self._client.close(timeout=_CONNECT_SECONDS)

    def _thread_count(self) -> int:
        if time.monotonic() - self._counted_at > 2 and self._client.status == "running":
            try:
                self._threads = sum(self._client.nthreads().values())
            except OSError:
                self._threads = 0
            self._counted_at = time.monotonic()
        return self._threads


def executor_for(workers: int | None, scheduler: str | None, deals: int) -> Executor:
    if scheduler is not None:
        return DaskCluster(scheduler)
    count = min(deals, workers or loky.cpu_count())
    return InProcess() if count == 1 else ProcessPool(count)
