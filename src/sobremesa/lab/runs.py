"""What every run of many games has: workers, progress, files, and a way to end early."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sobremesa.core.atomic_file import AtomicFile
from sobremesa.core.errors import SobremesaError, quote
from sobremesa.core.words import printable_lines
from sobremesa.games import GAMES
from sobremesa.lab.batches import RELEASE, Batch, DealPlayer, Played, play_batch
from sobremesa.lab.executors import Executor, executor_for
from sobremesa.lab.scheduling import B, run_in_batches
from sobremesa.lab.study import Study, checked_count
from sobremesa.lab.totals import Totals

MOST_WORKERS = 512

# Is told how much is done, and how much there is in all
Progress = Callable[[int, int], None]


class Outcome(NamedTuple):
    results: dict[str, Any]
    failure: SobremesaError | None
    is_interrupted: bool


class Run(ExitStack):
    def __init__(self, workers: object, scheduler: object, progress: Progress | None) -> None:
        super().__init__()
        self._workers = None if workers is None else checked_count("workers", workers, MOST_WORKERS)
        self._address = _checked_address(scheduler, self._workers)
        self._progress = progress or (lambda _done, _total: None)
        self._executor: Executor | None = None
        self._files: set[Path] = set()
        self._done = self._total = 0
        self._failure: SobremesaError | None = None
        self._is_interrupted = False

    def reads(self, game: str, chosen: dict[str, Any]) -> None:
        """The files among these options must not be written."""
        self.reads_files(chosen[name] for name in GAMES[game].file_options if name in chosen)

    def reads_files(self, paths: Iterable[str | Path]) -> None:
        self._files |= {Path(os.path.realpath(path)) for path in paths}

    def draft(self, path: object) -> AtomicFile | None:
        """Opened now, so that a bad path costs no games."""
        if path is None:
            return None
        draft = self.enter_context(AtomicFile(path))
        if draft.path in self._files:
            raise SobremesaError("bad_file", f"{draft.path.name} is named for two purposes.")
        self._files.add(draft.path)
        return draft

    def keep(self, draft: AtomicFile | None, text: Callable[[], str] = str) -> bool:
        """Whether it is written. The text is the last of it."""
        if draft is None:
            return False
        try:
            draft.write(printable_lines(text()))
            draft.keep()
        except SobremesaError as error:
            if self._failure is not None and error is not self._failure:
                self._failure.message += f"\n{error.message}"
            self._failure = self._failure or error
            return False
        return True

    def expect(self, left: int) -> None:
        self._total = self._done + left

    def advance(self) -> None:
        """By one, where the total is not known."""
        self._done += 1
        self._progress(self._done, 0)

    def play(
        self,
        stem: str,
        numbers: range,
        job_for: Callable[[range], Callable[[], B]],
        take: Callable[[B], None],
        weight: int = 1,
    ) -> None:
        """Each number counts for so much progress."""
        if self._executor is None:
            self._executor = executor_for(self._workers, self._address, len(numbers))
            self.callback(self._executor.close)
        before = self._done

        def tell(done: int, _total: int) -> None:
            self._done = before + weight * done
            self._progress(self._done, max(self._done, self._total))

        run_in_batches(self._executor, stem, numbers, job_for, take, tell)

    def play_study(
        self,
        study: Study,
        totals: Totals,
        on_game: Callable[[Played], None] | None = None,
        play_deal: DealPlayer | None = None,
        weight: int = 1,
    ) -> None:
        """However it ends, the totals have the games so far."""

        def job_for(deals: range) -> Callable[[], Batch]:
            return partial(play_batch, study, deals, on_game is not None, RELEASE, play_deal)

        def take(batch: Batch) -> None:
            for game in batch.games:
                assert on_game is not None
                on_game(game)
            totals.add(batch.totals)
            if batch.failure is not None:
                raise batch.failure

        self.play(study.stem, study.deals, job_for, take, weight)

    @contextmanager
    def until_stopped(self) -> Iterator[None]:
        """Ctrl-C or a failure ends the block, and is kept for the outcome."""
        try:
            yield
        except KeyboardInterrupt:
            self._is_interrupted = True
        except SobremesaError as error:
            self._failure = error

    def outcome(self, results: dict[str, Any]) -> Outcome:
        return Outcome(results, self._failure, self._is_interrupted)


def _checked_address(scheduler: object, workers: int | None) -> str | None:
    if scheduler is None:
        return None
    if not isinstance(scheduler, str) or not scheduler.strip():
        message = f"A scheduler's address is like tcp://HOST:8786, not {quote(scheduler)}."
        raise SobremesaError("bad_scheduler", message)
    if workers is not None:
        message = "A cluster has its own workers: give either a scheduler or a number of workers."
        raise SobremesaError("bad_workers", message)
    return scheduler.strip()
