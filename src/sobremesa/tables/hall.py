"""All of a server's tables. Memory is only a cache: any table can be rebuilt from its log."""

import asyncio
import logging
import time
from typing import NamedTuple

from sobremesa.core.chance import fresh_seed
from sobremesa.core.errors import SobremesaError, quote
from sobremesa.tables import requests
from sobremesa.tables.bot_seats import BotSeats
from sobremesa.tables.errors import NotFound, StorageError
from sobremesa.tables.identity import could_be_code, fresh_code, tidy_code
from sobremesa.tables.room import Room
from sobremesa.tables.store import AlreadyWritten, Store
from sobremesa.tables.table import Entry, Table

# An older table's bots carry on when someone next opens it.
_RESUMED_SECONDS = 24 * 3600

_log = logging.getLogger(__name__)


class OpenTable(NamedTuple):
    room: Room
    bots: BotSeats


class Hall:
    def __init__(self, store: Store, bot_delay: float) -> None:
        self._store = store
        self._bot_delay = bot_delay
        self._open: dict[str, OpenTable] = {}

    async def create(self, game: str, options: object, host_name: str, token: str) -> Table:
        while True:
            table = Table(fresh_code(), game, fresh_seed())
            entries = [
                Entry("options", {"options": table.spec.resolve(options)}),
                requests.join(table, host_name, token),
            ]
            try:
                await self._store.create(table, entries)
            except AlreadyWritten:
                continue
            return (await self.find(table.code)).room.table

    async def find(self, typed_code: str) -> OpenTable:
        code = tidy_code(typed_code)
        if code not in self._open:
            room = await self._load(code)
            # Another request may have loaded it in the meantime.
            if code not in self._open:
                self._open[code] = OpenTable(room, BotSeats(room, self._bot_delay))
                self._open[code].bots.wake()
        return self._open[code]

    async def resume(self) -> None:
        """Wakes the bots of recent tables after a restart."""
        for code in await self._store.codes_created_since(time.time() - _RESUMED_SECONDS):
            try:
                await self.find(code)
            except StorageError:
                continue

    async def close(self) -> None:
        await asyncio.gather(*(table.bots.stop() for table in self._open.values()))
        self._store.close()

    async def _load(self, code: str) -> Room:
        try:
            table = await self._store.blank_table(code) if could_be_code(code) else None
            if table is not None:
                room = Room(table, self._store)
                await room.catch_up()
                return room
        except StorageError:
            raise
        except (SobremesaError, LookupError, TypeError, ValueError) as error:
            _log.error("The log of table %s is damaged (%s).", code, type(error).__name__)
            raise StorageError("table_damaged", "This table's saved game is damaged.") from None
        raise NotFound("no_such_table", f"There is no table with the code {quote(code)}.")
