"""A table in memory. Every change is checked, then stored, and only then made and announced."""

import asyncio
from collections.abc import Callable

from sobremesa.tables.store import AlreadyWritten, Store
from sobremesa.tables.table import Entry, Table

# Gives the entry to log, or None if there is nothing to do, or raises a refusal
Request = Callable[[Table], Entry | None]
# Is told how many game events there were before the change
Listener = Callable[[int], None]


class Room:
    def __init__(self, table: Table, store: Store) -> None:
        self.table = table
        self.listeners: list[Listener] = []
        self._store = store
        self._turnstile = asyncio.Lock()

    async def submit(self, request: Request) -> None:
        # Shielded, since a cancelled caller must not leave an entry stored but not applied.
        await asyncio.shield(self._submit(request))

    async def _submit(self, request: Request) -> None:
        async with self._turnstile:
            while (entry := request(self.table)) is not None:
                try:
                    await self._store.append(self.table.code, self.table.seq + 1, entry)
                except AlreadyWritten:
                    await self.catch_up()
                else:
                    self._apply(entry)
                    return

    async def catch_up(self) -> None:
        """Applies what the log holds and memory doesn't."""
        for entry in await self._store.entries_after(self.table.code, self.table.seq):
            self._apply(entry)

    def _apply(self, entry: Entry) -> None:
        events_before = self.table.event_count
        self.table.apply(entry)
        for listener in self.listeners.copy():
            listener(events_before)
