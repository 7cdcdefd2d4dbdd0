"""Hands numbered games out in batches, and takes them back in order."""

import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeVar

from sobremesa.core.errors import SobremesaError
from sobremesa.lab.running.executors import Executor, Job, WorkerLost

# Long enough to hide the cost of handing it out, and short enough that Ctrl-C loses little
_BATCH_SECONDS = 0.3
_LARGEST_BATCH = 500


class Timed(Protocol):
    @property
    def seconds(self) -> float: ...


B = TypeVar("B", bound=Timed)


def run_in_batches(
    executor: Executor,
    base_seed: str,
    numbers: range,
    job_for: Callable[[range], Callable[[], B]],
    take: Callable[[B], None],
    progress: Callable[[int, int], None],
) -> None:
    """Passes each batch to `take` in order, so that a stopped run equals a shorter one."""
    left, size = numbers, 1
    waiting: deque[tuple[range, Job]] = deque()
    progress(0, len(numbers))
    while left or waiting:
        while left and len(waiting) < executor.capacity():
            # Batches shrink toward the end, so that all workers finish together.
            count = max(1, min(size, len(left) // executor.capacity()))
            part, left = left[:count], left[count:]
            waiting.append((part, executor.submit(job_for(part))))
        part, wait = waiting.popleft()
        try:
            batch = wait()
        except WorkerLost as error:
            seed, count = f"{base_seed}:{part.start}", left.start - part.start
            message = f"{error}. The games under way were those of --seed {seed} --games {count}."
            raise SobremesaError("worker_lost", message, seed=seed) from None
        with _uninterrupted():
            take(batch)
        progress(part.stop - numbers.start, len(numbers))
        fitting = int(len(part) * _BATCH_SECONDS / max(batch.seconds, 1e-6))
        size = max(1, min(fitting, 4 * size, _LARGEST_BATCH))


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back until the block is done, so that no batch is half counted."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    pressed = []
    signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if pressed:
        raise KeyboardInterrupt
