"""Hands a study's deals out in batches, and takes them back in order."""

import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from sobremesa.core.errors import SobremesaError
from sobremesa.lab.batches import RELEASE, Played, play_batch
from sobremesa.lab.crews import Crew, Job, WorkerLost
from sobremesa.lab.study import Study
from sobremesa.lab.totals import Totals

# Long enough to hide the cost of handing it out, and short enough that Ctrl-C loses little
_BATCH_SECONDS = 0.3
_LARGEST_BATCH = 500


class Run:
    """However it stops, its totals are those of the study's first so many deals."""

    def __init__(self, study: Study, on_game: Callable[[Played], None] | None) -> None:
        self._study, self._on_game = study, on_game
        self.totals = Totals(len(study.rule_sets))

    def play(self, crew: Crew, progress: Callable[[int, int], None]) -> None:
        study, left, size = self._study, self._study.deals, 1
        waiting: deque[tuple[range, Job]] = deque()
        progress(0, len(study.deals))
        while left or waiting:
            while left and len(waiting) < crew.room():
                # Batches shrink toward the end, so that all workers finish together.
                count = max(1, min(size, len(left) // crew.room()))
                deals, left = left[:count], left[count:]
                job = partial(play_batch, study, deals, self._on_game is not None, RELEASE)
                waiting.append((deals, crew.hand_out(job)))
            deals, wait = waiting.popleft()
            try:
                batch = wait()
            except WorkerLost as error:
                raise self._lost(error, deals.start, waiting[-1][0] if waiting else deals) from None
            with _uninterrupted():
                for game in batch.games:
                    assert self._on_game is not None
                    self._on_game(game)
                self.totals.add(batch.totals)
            if batch.failure is not None:
                raise batch.failure
            progress(self.totals.deals, len(study.deals))
            fitting = int(len(deals) * _BATCH_SECONDS / max(batch.seconds, 1e-6))
            size = max(1, min(fitting, 4 * size, _LARGEST_BATCH))

    def _lost(self, error: WorkerLost, first: int, last_batch: range) -> SobremesaError:
        seed, count = self._study.seed_of(first), last_batch.stop - first
        message = f"{error}. The games under way were those of --seed {seed} --games {count}."
        return SobremesaError("worker_lost", message, seed=seed)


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
