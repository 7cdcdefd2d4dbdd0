"""Where the app's blocking jobs run. All tables share one event loop, which must not wait."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from sobremesa.core.errors import SobremesaError

T = TypeVar("T")

_logger = logging.getLogger(__name__)


class NoAnswer(Exception):
    """A long job failed, its worker died or hung, or no worker was free in time."""


class Runner(Protocol):
    """Runs short jobs, which share the app's memory."""

    async def run(self, job: Callable[[], T]) -> T:
        """Returns what the job returns, and raises what it raises."""


class Workers(Protocol):
    """Runs long jobs, perhaps in other processes. A job and its answer must survive pickling."""

    async def run(self, job: Callable[[], T], queue_seconds: float | None = None) -> T:
        """Raises the job's refusal, or NoAnswer if it fails or must queue for so long."""


class InlineRunner:
    """Runs each job on the event loop, for a caller that has no threads."""

    async def run(self, job: Callable[[], T]) -> T:
        await asyncio.sleep(0)
        return job()


class InlineWorkers:
    """Runs each long job on the event loop, for a caller that has no processes."""

    async def run(self, job: Callable[[], T], queue_seconds: float | None = None) -> T:
        await asyncio.sleep(0)
        try:
            return job()
        except Exception as error:
            raise failure_of(error) from None


def failure_of(error: Exception) -> Exception:
    """Returns what to raise for a long job's error: a refusal as it is, and else NoAnswer."""
    if isinstance(error, SobremesaError):
        return error
    # Only its kind is logged, since its text could quote a hand.
    _logger.error("A worker's job failed (%s).", type(error).__name__)
    return NoAnswer()


_INLINE, _INLINE_WORKERS = InlineRunner(), InlineWorkers()


@dataclass(frozen=True)
class Runners:
    """A runner for each kind of job, so that a flood of one kind starves no other."""

    reads: Runner = _INLINE
    writes: Runner = _INLINE
    """It runs one job at a time, as SQLite needs."""
    bots: Runner = _INLINE
    """For the levels below `hard`, bots' talk, and timed-out moves."""
    links: Runner = _INLINE
    """For finding the server's address, and drawing QR codes."""
    search: Workers = _INLINE_WORKERS
    """For `hard` bots and hints."""
    files: Workers = _INLINE_WORKERS
    """For reading boxes and boards, and playing a board's trial games."""
    replays: Workers = _INLINE_WORKERS
    """For stepping through records. It has one worker, which keeps the latest records."""
    reviews: Workers = _INLINE_WORKERS
    """For reviews and the coach."""
