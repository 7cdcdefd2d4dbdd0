"""Queues for work on uploaded records, which is done where it can't hold up a table."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import Response

from sobremesa.server.long_json import written_response
from sobremesa.tables.errors import TooOften
from sobremesa.tables.workers import NoAnswer, Workers

T = TypeVar("T")

MOST_WAITING = 50


class RecordQueue:
    """It has a worker of its own: not the bots', whom a flood of records would starve."""

    def __init__(self) -> None:
        self._workers = Workers()
        self._waiting = 0

    async def answer(self, request: Request, job: Callable[[], bytes]) -> Response:
        return written_response(await self.result(request, job))

    async def result(self, request: Request, job: Callable[[], T]) -> T:
        """It waits for as long as the client does, and spends nothing on one that has left."""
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

    def close(self) -> None:
        self._workers.close()


def too_many_records() -> TooOften:
    return TooOften("too_busy", "The server has too many records to read just now. Try again soon.")


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
