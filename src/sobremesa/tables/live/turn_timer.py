"""A live table's clock. It is in no log, so after any downtime a player has the full time."""

import asyncio
import contextlib
import time
from functools import partial
from typing import NamedTuple

from sobremesa.bots import timed_out_move
from sobremesa.core.chance import fresh_seed
from sobremesa.core.errors import SobremesaError
from sobremesa.tables.bot_pool import BotPool
from sobremesa.tables.live.pause_holds import Readers
from sobremesa.tables.live.presence import Presence
from sobremesa.tables.live.table_log import TableLog
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.table import Table


class _Hold(NamedTuple):
    since: float
    seconds_left: float


class Clock:
    """Each server that has the table open runs one. The log takes the first move that is made."""

    def __init__(
        self, log: TableLog, presence: Presence, readers: Readers, bot_delay: float, pool: BotPool
    ) -> None:
        self._log = log
        self._presence = presence
        self._readers = readers
        self._bot_delay = bot_delay
        self._pool = pool
        # The seat, the ply and the seconds allowed
        self._running_for: tuple[int, int, int] | None = None
        self._task: asyncio.Task[None] | None = None
        # While the mover reads it stands still, for so many seconds more in this move.
        self._reading_allowed = readers.longest
        self._hold: _Hold | None = None
        readers.listeners.append(self._follow_the_reader)
        log.listeners.append(lambda _: self.wake())
        # A move that couldn't be stored may have been made in time.
        log.failure_listeners.append(self.restart)
        presence.on_return = self._go_on

    def wake(self) -> None:
        table, before = self._log.table, self._running_for
        seat, seconds = table.to_move, _seconds_at(table)
        is_timed = seat is not None and seconds and table.seats[seat].level is None
        self._running_for = (seat, table.ply, seconds) if seat is not None and is_timed else None
        if self._running_for != before:
            # A turn of several moves runs out only once.
            goes_on = before == (seat, table.ply - 1, seconds) and table.has_run_out
            brief = 2 * self._bot_delay * table.spec.pace
            self._reading_allowed = self._readers.longest
            self._start(min(seconds, brief) if goes_on else seconds)

    def restart(self) -> None:
        if self._running_for is not None:
            self._start(self._running_for[2])
            self._log.tell_attendance()

    def stop(self) -> None:
        self._log.table.deadline = self._hold = None
        if self._task is not None:
            self._task.cancel()

    def report(self) -> list[float] | None:
        """What it is running for, and when it runs out by the wall clock."""
        deadline = self._log.table.deadline
        if self._running_for is None or deadline is None:
            return None
        return [*self._running_for, deadline - time.monotonic() + time.time()]

    def keep_time_with(self, reports: list[list[float] | None]) -> None:
        """A server that opens the table in mid-turn gives the player no new time."""
        deadlines = [it[-1] for it in reports if it and tuple(it[:-1]) == self._running_for]
        if deadlines:
            self._start(max(0.0, max(deadlines) - time.time()))

    def _go_on(self) -> None:
        if self._log.table.deadline is None and self._hold is None:
            self.restart()

    def _start(self, wait: float) -> None:
        """A game that everyone has left is kept for them, not played out."""
        self.stop()
        if self._running_for is None or not self._presence.is_anyone_here:
            return
        if reading := self._seconds_of_reading():
            self._hold = _Hold(time.monotonic(), wait)
            self._task = asyncio.create_task(self._go_on_after(reading))
        else:
            self._log.table.deadline = time.monotonic() + wait
            self._task = asyncio.create_task(self._run(*self._running_for[:2], wait))
        self._log.tell_peers()

    def _seconds_of_reading(self) -> float:
        if self._running_for is None:
            return 0.0
        mover = self._log.table.seats[self._running_for[0]]
        return min(self._readers.seconds_left(mover.key), self._reading_allowed)

    def _follow_the_reader(self) -> None:
        deadline = self._log.table.deadline
        if self._hold is not None and not self._seconds_of_reading():
            self._release(self._hold)
        elif deadline is not None and deadline > time.monotonic() and self._seconds_of_reading():
            self._start(deadline - time.monotonic())
            self._log.tell_attendance()

    def _release(self, hold: _Hold) -> None:
        self._reading_allowed = max(0.0, self._reading_allowed - (time.monotonic() - hold.since))
        self._start(hold.seconds_left)
        self._log.tell_attendance()

    async def _go_on_after(self, reading: float) -> None:
        await asyncio.sleep(reading)
        if self._hold is not None:
            self._release(self._hold)

    async def _run(self, seat: int, ply: int, wait: float) -> None:
        """It is cancelled by the move that it makes, or by any other."""
        await asyncio.sleep(wait)
        if self._presence.is_anyone_here:
            view = self._log.table.started_game().view(seat)
            move = await self._pool.in_thread(partial(timed_out_move, view, fresh_seed()))
            with contextlib.suppress(SobremesaError):
                await self._log.submit(lambda it: _timed_out(it, seat, ply, move))
        self.restart()


def _seconds_at(table: Table) -> int:
    return 0 if table.is_slow else int(table.settings["clock"])


def _timed_out(table: Table, seat: int, ply: int, move: str) -> Entry | None:
    # Another server may have logged a stand-in, or a change of the clock, meanwhile.
    if table.ply != ply or table.seats[seat].level is not None or not _seconds_at(table):
        return None
    return Entry("move", {"seat": seat, "move": move, "timed_out": True})
