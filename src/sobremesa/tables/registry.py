"""All of a server's tables. Memory is only a cache: any table can be rebuilt from its log."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from sobremesa.core.errors import SobremesaError
from sobremesa.tables.bot_pool import BotPool
from sobremesa.tables.errors import NotFound, StorageError
from sobremesa.tables.live.open_table import TableRunner
from sobremesa.tables.live.presence import lookers_in
from sobremesa.tables.live.table_log import TableLog, damage_named, no_such_table
from sobremesa.tables.option_files import OptionFiles
from sobremesa.tables.peers import Peers
from sobremesa.tables.storage import alarms, push
from sobremesa.tables.storage.expiry import expire
from sobremesa.tables.storage.store import Store
from sobremesa.tables.tasks import Tasks
from sobremesa.tables.tokens import could_be_code, tidy_code

# A table with no socket and no request for this long leaves memory.
IDLE_SECONDS = 300.0
# A slow table's next move is hours away, so it is kept for this share of that.
_SLOW_SHARE = 0.1
ALARM_SECONDS = 2.0
# Bots that had been still for longer when the server stopped carry on once someone comes.
_RESUMED_SECONDS = 2 * 3600
_EXPIRY_SECONDS = 3600
_RETRY_SECONDS = 2.0

_logger = logging.getLogger(__name__)


class TableRegistry:
    def __init__(self, store: Store, bot_delay: float, keep_days: float | None = None) -> None:
        self.store = store
        self.runners: dict[str, TableRunner] = {}
        self._bot_delay, self._keep_days = bot_delay, keep_days
        self.bot_pool, self.files, self._tasks = BotPool(), OptionFiles(), Tasks()
        self._loading: dict[str, asyncio.Task[TableRunner]] = {}
        self._peers: Peers | None = None

    async def start(self) -> None:
        if self.store.transactions.is_shared:
            self._peers = Peers(self.store, self.runners, self._resume)
            await self._peers.ready()
        self._tasks.start(self._resume_after_a_restart())
        self._tasks.start(self._close_idle_tables())
        self._tasks.start(self._answer_alarms())
        self._tasks.start(self._expire_old_tables())

    async def close(self) -> None:
        await self._tasks.stop()
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        if self._peers is not None:
            await self._peers.stop()
        for table in self.runners.values():
            table.close()
        self.bot_pool.close()
        self.files.close()
        await self.store.close()

    async def find(self, typed_code: str) -> TableRunner:
        """It has every change that any server has acknowledged."""
        code = tidy_code(typed_code)
        runner = self.runners.get(code) or await self._loaded(code)
        runner.used_at = time.monotonic()
        if self._peers is not None:
            await runner.log.refresh()
        return runner

    async def visit(self, code: str) -> TableRunner:
        """As `find`, but a table that was not in memory soon leaves it again."""
        runner = self.runners.get(code)
        if runner is None:
            runner = await self._loaded(code)
            runner.used_at -= IDLE_SECONDS
        if self._peers is not None:
            await runner.log.refresh()
        return runner

    async def is_looking(self, key: str, code: str) -> bool:
        """By way of any server. It loads no table."""
        if code in self.runners:
            return key in self.runners[code].log.table.attendance.looking
        reports = [] if self._peers is None else await self._peers.reports_on(code)
        return key in lookers_in([it["presence"] for it in reports])

    async def _loaded(self, code: str) -> TableRunner:
        """Everyone who comes back at once waits for the same reading."""
        if not could_be_code(code):
            raise no_such_table(code)
        if code not in self._loading:
            self._loading[code] = loading = asyncio.create_task(self._load(code))
            loading.add_done_callback(
                lambda _: self._loading.pop(code).cancelled() or loading.exception()
            )
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> TableRunner:
        with damage_named(code):
            table = await self.store.blank_table(code)
        if table is None:
            raise no_such_table(code)
        log = TableLog(table, self.store, self.files)
        await log.refresh()
        table = log.table
        with damage_named(code):
            if not table.roster.everyone:
                raise ValueError("The log replays, but leaves nobody at the table.")
        if table.status == "lobby":
            await log.try_options(table.spec, table.options)
        reports = [] if self._peers is None else await self._peers.reports_on(code)
        self.runners[code] = runner = TableRunner(log, self._bot_delay, self.bot_pool, reports)
        if self._peers is not None:
            log.tell_peers = partial(self._peers.tell_of, code)
            log.tell_peers()
        return runner

    async def _resume_after_a_restart(self) -> None:
        with suppress(StorageError):
            await self._resume(await self.store.last_active(_RESUMED_SECONDS))

    async def _resume(self, codes: list[str]) -> None:
        """Wakes their bots. Those with no bot to move are soon closed again."""
        for code in codes:
            while code not in self.runners:
                try:
                    await self.visit(code)
                except (NotFound, StorageError) as error:
                    if error.code != "storage_failed":
                        break
                    await asyncio.sleep(_RETRY_SECONDS)

    async def _close_idle_tables(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 30)
            for code, runner in list(self.runners.items()):
                share = _SLOW_SHARE if runner.log.table.is_slow else 1
                if runner.is_idle_for(share * IDLE_SECONDS):
                    self.runners.pop(code).close()

    async def _answer_alarms(self) -> None:
        transactions = self.store.transactions
        while True:
            with suppress(StorageError):
                for code in await transactions.read(alarms.ringing):
                    if await transactions.write(partial(alarms.snooze, code)):
                        with suppress(SobremesaError):
                            # An open table's own timer stands still while the computer sleeps.
                            (await self.visit(code)).slow_clock.wake()
            await asyncio.sleep(ALARM_SECONDS)

    async def _expire_old_tables(self) -> None:
        while True:
            with suppress(SobremesaError):
                if count := await expire(self.store.transactions, self._keep_days, self.runners):
                    _logger.info("%d old tables have expired.", count)
                await self.store.transactions.write(push.drop_strangers)
            await asyncio.sleep(_EXPIRY_SECONDS)
