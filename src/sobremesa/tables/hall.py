"""All of a server's tables. Memory is only a cache: any table can be rebuilt from its log."""

import asyncio
import logging
import time
from functools import partial
from typing import Any, NamedTuple

from sobremesa.bots import STAND_IN, Hint, hint_for
from sobremesa.core.chance import fresh_seed
from sobremesa.core.errors import SobremesaError, quote
from sobremesa.core.game import View
from sobremesa.core.spec import GameSpec
from sobremesa.core.talk import Claim
from sobremesa.tables import requests
from sobremesa.tables.bot_seats import BotSeats
from sobremesa.tables.clock import Clock
from sobremesa.tables.errors import NotFound, StorageError
from sobremesa.tables.identity import could_be_code, fresh_code, tidy_code
from sobremesa.tables.presence import Presence
from sobremesa.tables.rematch import opening_entries
from sobremesa.tables.room import Room
from sobremesa.tables.store import AlreadyWritten, Store
from sobremesa.tables.table import Entry, Table
from sobremesa.tables.workers import NoAnswer, Workers

# An older table's bots carry on when someone next opens it.
_RESUMED_SECONDS = 24 * 3600

_log = logging.getLogger(__name__)


class OpenTable(NamedTuple):
    room: Room
    bots: BotSeats
    presence: Presence
    clock: Clock


class Hall:
    def __init__(self, store: Store, bot_delay: float) -> None:
        self._store = store
        self._bot_delay = bot_delay
        self._workers = Workers()
        self._open: dict[str, OpenTable] = {}

    async def create(self, game: str, options: object, host_name: str, token: str) -> Table:
        blank = Table("", game, "")
        chosen = Entry("options", {"options": blank.spec.resolve(options)})
        return await self._open_table(game, [chosen, requests.join(blank, host_name, token)])

    async def rematch(self, room: Room, spec: GameSpec, options: dict[str, Any]) -> dict[str, str]:
        """The code and game of the group's next table. Asking twice gives the same one."""
        if room.table.rematch is None:
            table = await self._open_table(spec.name, opening_entries(room.table, spec, options))
            entry = Entry("rematch", {"code": table.code, "game": spec.name})
            await room.submit(lambda table: entry if table.rematch is None else None)
        assert room.table.rematch is not None
        return room.table.rematch

    async def _open_table(self, game: str, entries: list[Entry]) -> Table:
        while True:
            table = Table(fresh_code(), game, fresh_seed())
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
                self._open[code] = self._brought_to_life(room)
        return self._open[code]

    def _brought_to_life(self, room: Room) -> OpenTable:
        delay, presence = self._bot_delay * room.table.spec.pace, Presence(room)
        opened = OpenTable(
            room, BotSeats(room, delay, self._workers), presence, Clock(room, presence, delay)
        )
        opened.bots.wake()
        opened.clock.wake()
        return opened

    async def hint(self, view: View, claims: tuple[Claim, ...]) -> Hint:
        try:
            return await self._workers.run(partial(hint_for, view, claims))
        except NoAnswer:
            return await asyncio.to_thread(hint_for, view, claims, STAND_IN)

    async def resume(self) -> None:
        """Wakes the bots of recent tables after a restart."""
        for code in await self._store.codes_created_since(time.time() - _RESUMED_SECONDS):
            try:
                await self.find(code)
            except StorageError:
                continue

    async def close(self) -> None:
        for table in self._open.values():
            table.clock.stop()
            table.presence.stop()
        await asyncio.gather(*(table.bots.stop() for table in self._open.values()))
        self._workers.close()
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
