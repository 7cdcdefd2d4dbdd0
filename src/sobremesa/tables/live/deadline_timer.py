"""Does what falls due at a slow table that is in memory. Its alarm loads one that is not."""

import asyncio
import time
from functools import partial

from sobremesa.bots import STAND_IN, timed_out_move
from sobremesa.core.chance import fresh_seed
from sobremesa.tables.bot_pool import BotPool
from sobremesa.tables.errors import NotFound, StorageError
from sobremesa.tables.live.pause_holds import Readers
from sobremesa.tables.live.table_log import TableLog
from sobremesa.tables.model.deadlines import Due, deadline_of, forced_move, next_due
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.table import Table

# Someone who is looking may like to roll their own die.
OWN_STEP_SECONDS = 10.0
_SOON_SECONDS = 30.0
_RETRY_SECONDS = 2.0


class SlowClock:
    """Each server that has the table open runs one. The log takes the first entry that is made."""

    def __init__(self, log: TableLog, readers: Readers, bot_delay: float, pool: BotPool) -> None:
        self._log, self._readers, self._bot_delay, self._pool = log, readers, bot_delay, pool
        self._task: asyncio.Task[None] | None = None
        self._due_at = float("inf")
        log.listeners.append(lambda _: self.wake())

    def wake(self) -> None:
        self.stop()
        due = next_due(self._log.table)
        if due is not None and due.what != "bot":
            self._due_at, self._task = due.at, asyncio.create_task(self._run(due))

    def is_busy(self) -> bool:
        return self._due_at < time.time() + _SOON_SECONDS

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._due_at, self._task = float("inf"), None

    async def _run(self, due: Due) -> None:
        """It is cancelled by the entry that it makes, or by any other."""
        while (seconds := self._moment_for(due) - time.time()) > 0:
            # A player may look away at any moment.
            pause = min(seconds, 1.0) if due.what == "forced" else seconds
            await asyncio.sleep(pause)
        entry = await self._entry_for(due)
        while True:
            try:
                await self._log.submit(partial(_if_still_due, due, entry))
            except StorageError:
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            except NotFound:
                self.stop()
            return

    def _moment_for(self, due: Due) -> float:
        table = self._log.table
        key = table.seats[due.seat].key
        if due.what == "forced" and key in table.attendance.looking:
            return max(due.at + OWN_STEP_SECONDS, time.time() + self._readers.seconds_left(key) - 1)
        return max(due.at, table.timed_from + self._bot_delay * table.spec.pace)

    async def _entry_for(self, due: Due) -> Entry:
        table, seat = self._log.table, due.seat
        if due.what == "stand_in":
            body = {"id": table.seats[seat].id, "level": STAND_IN, "seed": fresh_seed()}
            return Entry("stand_in", body)
        if due.what == "forced":
            return Entry("move", {"seat": seat, "move": forced_move(table), "forced": True})
        # After downtime, it may be too late for a reminder.
        if due.what == "reminder" and time.time() < (deadline_of(table) or 0):
            return Entry("reminder", {})
        view = table.started_game().view(seat)
        move = await self._pool.in_thread(partial(timed_out_move, view, fresh_seed()))
        return Entry("move", {"seat": seat, "move": move, "timed_out": True})


def _if_still_due(due: Due, entry: Entry, table: Table) -> Entry | None:
    return entry if next_due(table) == due else None
