"""Runs a table that is in memory: its bots, its clock, and who is present."""

import time
from typing import Any

from sobremesa.tables.bot_pool import BotPool
from sobremesa.tables.live.bot_driver import BotDriver
from sobremesa.tables.live.deadline_timer import SlowClock
from sobremesa.tables.live.pause_holds import Readers
from sobremesa.tables.live.presence import Presence
from sobremesa.tables.live.table_log import TableLog
from sobremesa.tables.live.turn_timer import Clock


class TableRunner:
    def __init__(
        self, log: TableLog, bot_delay: float, pool: BotPool, reports: list[dict[str, Any]]
    ) -> None:
        """The reports are those of other servers that already have it open."""
        self.log = log
        self.readers = Readers(lambda: log.tell_peers())
        self.bots = BotDriver(log, self.readers, bot_delay, pool)
        self.presence = Presence(log, [it["presence"] for it in reports])
        self.clock = Clock(log, self.presence, self.readers, bot_delay, pool)
        self.slow_clock = SlowClock(log, self.readers, bot_delay, pool)
        self.used_at = time.monotonic()
        self.sockets = 0
        self.hear(reports)
        self.bots.wake(as_reserve=bool(reports))
        self.clock.wake()
        self.slow_clock.wake()
        self.clock.keep_time_with([it["clock"] for it in reports])

    def report(self) -> dict[str, Any]:
        """What is in no log, and other servers need."""
        presence, clock = self.presence.report(), self.clock.report()
        return {"presence": presence, "clock": clock, "readers": self.readers.report()}

    def hear(self, reports: list[dict[str, Any]]) -> None:
        self.presence.hear([it["presence"] for it in reports])
        self.readers.hear(it["readers"] for it in reports)

    def is_idle_for(self, seconds: float) -> bool:
        is_unused = self.sockets == 0 and time.monotonic() - self.used_at >= seconds
        return is_unused and not any(it.is_busy() for it in (self.bots, self.slow_clock, self.log))

    def close(self) -> None:
        self.clock.stop()
        self.slow_clock.stop()
        self.presence.stop()
        self.bots.stop()
        self.log.tell_peers()
        # They point back here, and would keep it all in memory until a full collection.
        self.log.forget_listeners()
        self.readers.listeners.clear()
