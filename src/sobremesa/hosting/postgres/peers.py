"""Keeps this server in step with the others on its PostgreSQL database."""

import asyncio
import itertools
import logging
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from sobremesa.core.errors import SobremesaError
from sobremesa.hosting.postgres.listener import Listener
from sobremesa.hosting.postgres.reports import Reports
from sobremesa.runtime.tasks import Tasks
from sobremesa.tables.errors import StorageError
from sobremesa.tables.live.open_table import Report
from sobremesa.tables.peers import Peers
from sobremesa.tables.registry import TableRegistry

# A notification that is missed is made up for this soon.
SWEEP_SECONDS = 2.0
# Reading every table's reports at once would be a pause for all of them.
_SWEEPS_A_READING = 8
_GATHERING_SECONDS = 0.03

_logger = logging.getLogger(__name__)


class PostgresPeers(Peers):
    exist = True

    def __init__(self, registry: TableRegistry) -> None:
        self._registry, self._clock = registry, registry.runtime.clock
        self._tables = registry.open_tables
        self._reports = Reports(registry.store.transactions)
        registry.store.on_append = partial(self._reports.notify, "log")
        self._to_publish: set[str] = set()
        self._to_read: set[str] = set()
        self._has_work, self._has_connected = asyncio.Event(), asyncio.Event()
        self._tasks = Tasks()

    async def start(self) -> None:
        engine, server_id = self._registry.store.engine, self._reports.server_id
        self._listener = Listener(engine, server_id, self._hear, self._on_connect)
        self._tasks.start(self._exchange())
        self._tasks.start(self._sweep())
        await self._has_connected.wait()

    async def stop(self) -> None:
        await self._tasks.stop()
        await self._listener.stop()

    async def reports_on(self, code: str) -> list[Report]:
        return (await self._reports.of_others([code])).get(code, [])

    def tell_of(self, code: str) -> None:
        self._to_publish.add(code)
        self._has_work.set()

    def _on_connect(self) -> None:
        if self._has_connected.is_set():
            _logger.info("The database is back.")
        self._has_connected.set()
        for code, table in self._tables.items():
            table.turn_timer.restart()
            self.tell_of(code)

    def _hear(self, payload: str) -> None:
        sender, news, *codes = [*payload.split(" "), ""]
        if sender == str(self._reports.server_id):
            return
        if news == "log":
            self._catch_up(codes)
        else:
            self._to_read.update(code for code in codes if code in self._tables)
            self._has_work.set()

    def _catch_up(self, codes: Iterable[str]) -> None:
        for code in codes:
            if code in self._tables:
                self._tasks.start(self._tables[code].log.refresh(), ignoring=SobremesaError)

    async def _exchange(self) -> None:
        while await self._has_work.wait():
            self._has_work.clear()
            mine, self._to_publish = self._to_publish, set()
            theirs, self._to_read = list(self._to_read), set()
            try:
                if mine:
                    await self._reports.publish({code: self._report_on(code) for code in mine})
                found = await self._reports.of_others(theirs) if theirs else {}
            except StorageError:
                # The next sweep tries again.
                self._to_publish |= mine
                continue
            for code in theirs:
                if code in self._tables:
                    self._tables[code].hear(found.get(code, []))
            await self._clock.sleep(_GATHERING_SECONDS)

    def _report_on(self, code: str) -> Report | None:
        return self._tables[code].report() if code in self._tables else None

    async def _sweep(self) -> None:
        suspects: set[int] = set()
        for turn in itertools.cycle(range(_SWEEPS_A_READING)):
            await self._clock.sleep(SWEEP_SECONDS)
            with suppress(StorageError):
                seqs = await self._reports.last_seqs(list(self._tables))
                tables = self._tables.items()
                self._catch_up([code for code, it in tables if seqs.get(code, 0) > it.table.seq])
                # Seen dead twice, since after PostgreSQL's restart each server needs a moment
                dead = await self._reports.dead_servers()
                codes = list(self._tables)
                self._to_read.update(codes if dead else codes[turn::_SWEEPS_A_READING])
                self._has_work.set()
                if dead & suspects:
                    await self._take_over(dead & suspects)
                suspects = dead

    async def _take_over(self, servers: set[int]) -> None:
        codes = await self._reports.tables_of(servers)
        _logger.info("Another server has stopped. Its %d tables carry on here.", len(codes))
        for code in codes:
            if code in self._tables:
                self._tables[code].turn_timer.restart()
        await self._reports.forget(servers)
        self._tasks.start(self._registry.resume(codes))
