"""A table in memory. Every change is checked, then stored, and only then made and announced."""

import asyncio
from collections.abc import Callable

from sobremesa.tables.store import AlreadyWritten, Store
from sobremesa.tables.table import Entry, Mark, Table

# Gives the entry to log, or None if there is nothing to do, or raises a refusal
Request = Callable[[Table], Entry | None]
# Is told how far the table had got before the change
Listener = Callable[[Mark], None]


class Room:
    def __init__(self, table: Table, store: Store) -> None:
        self.table = table
        self.listeners: list[Listener] = []
        self.attendance_listeners: list[Callable[[], None]] = []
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

    def tell_attendance(self) -> None:
        """Announces that someone has come or gone, or that the clock has started again."""
        for listener in self.attendance_listeners:
            listener()

    def _apply(self, entry: Entry) -> None:
        before = self.table.mark
        self.table.apply(entry)
        for listener in self.listeners.copy():
            listener(before)
