"""Work on uploaded records, kept where it can't hold up a table."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from sobremesa.core.errors import SobremesaError
from sobremesa.server.limits import TooOften
from sobremesa.tables.moments import as_json
from sobremesa.tables.workers import NoAnswer, Workers

_MOST_WAITING = 50


class Replays:
    def __init__(self) -> None:
        # Not the bots' workers, whom a flood of records would starve
        self._workers = Workers(most=1)
        # One thread, so that the tables keep most of the interpreter's time
        self._thread = ThreadPoolExecutor(1, "replay")
        self._waiting = 0

    async def answer(self, job: Callable[[], object], is_long: bool) -> str:
        """The job's result as ASCII JSON: a record's names may be text that UTF-8 can't hold."""
        if self._waiting >= _MOST_WAITING:
            raise _busy()
        self._waiting += 1
        try:
            if not is_long:
                return json.dumps(
                    await asyncio.get_running_loop().run_in_executor(self._thread, job)
                )
            answer = await self._workers.run(partial(as_json, job))
        except NoAnswer:
            raise _busy() from None
        finally:
            self._waiting -= 1
        if isinstance(answer, SobremesaError):
            raise answer
        return answer

    def close(self) -> None:
        self._workers.close()
        self._thread.shutdown(cancel_futures=True)


def _busy() -> TooOften:
    return TooOften("too_busy", "The server has too many records to read just now. Try again soon.")
