"""Queues for work on uploaded records, which is done where it can't hold up a table."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from starlette.requests import Request

from sobremesa.runtime.runners import NoAnswer, Workers
from sobremesa.tables.errors import TooOften

T = TypeVar("T")

MOST_WAITING = 50


class RecordQueue:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._waiting = 0

    async def result(self, request: Request, job: Callable[[], T]) -> T:
        """Runs a job for as long as its client waits, and spends nothing on one that has left."""
        if self._waiting >= MOST_WAITING:
            raise too_many_records()
        self._waiting += 1
        working = asyncio.ensure_future(self._workers.run(job))
        leaving = asyncio.ensure_future(_departure(request))
        try:
            await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise NoAnswer
            return working.result()
        except NoAnswer:
            raise too_many_records() from None
        finally:
            self._waiting -= 1
            working.cancel()
            leaving.cancel()


def too_many_records() -> TooOften:
    return TooOften("too_busy", "The server has too many records to read just now. Try again soon.")


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
