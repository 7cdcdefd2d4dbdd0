"""Long work that must stay on the event loop, done in pieces with other tables' work in between."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

from sobremesa.runtime.clock import Clock

T = TypeVar("T")

# A move takes a dozen passes of the loop, and each may have a piece before it.
PIECE_SECONDS = 0.002
# Long enough for the thread that commits to take the interpreter
_PAUSE_SECONDS = 0.001


class Pacer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # Held around a step that takes much memory, so that only one does at a time
        self.large_step = asyncio.Lock()
        self._turn = asyncio.Lock()

    async def give_way(self) -> None:
        """Pauses a long job. However many there are, one piece of one runs between two pauses."""
        async with self._turn:
            await self._clock.sleep(_PAUSE_SECONDS)

    async def paced(self, items: Iterable[T]) -> AsyncIterator[T]:
        """Yields the items, and gives way whenever they have taken a piece of time."""
        began = self._clock.monotonic()
        for item in items:
            if self._clock.monotonic() - began > PIECE_SECONDS:
                await self.give_way()
                began = self._clock.monotonic()
            yield item
