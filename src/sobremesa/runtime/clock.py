"""The app's only way to read the time, or to wait."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Real time. Another clock overrides `now`, `monotonic` and `call_later`."""

    def now(self) -> float:
        """Seconds since 1970, for times that are stored or shared with other servers."""
        return time.time()

    def monotonic(self) -> float:
        """Seconds that never go back, for measuring how long something takes."""
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        woken = asyncio.Event()
        timer = self.call_later(seconds, woken.set)
        try:
            await woken.wait()
        finally:
            timer.cancel()

    @asynccontextmanager
    async def timeout(self, seconds: float) -> AsyncIterator[None]:
        """Cancels the block and raises TimeoutError, if it lasts for so long."""
        async with asyncio.timeout(None) as limit:
            timer = self.call_later(seconds, lambda: limit.reschedule(0))
            try:
                yield
            finally:
                timer.cancel()

    async def wait_for(self, event: asyncio.Event, seconds: float) -> bool:
        """Waits for at most so long, and returns whether the event is set."""
        try:
            async with self.timeout(seconds):
                return await event.wait()
        except TimeoutError:
            return event.is_set()
