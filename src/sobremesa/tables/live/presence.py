"""Who is at a table just now, by way of this server or any other."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from sobremesa.runtime.clock import Clock, Timer
from sobremesa.tables.live.table_log import TableLog
from sobremesa.tables.model.absences import gone_from, host_of
from sobremesa.tables.model.members import Attendance
from sobremesa.tables.model.table import Table

# Long enough for a reload or a glance at another app, which should not cost a host the table
GRACE_SECONDS = 20.0
# A shared screen is counted as if this were its key.
SCREEN = "screen"


class Presence:
    """Keeps `table.attendance` up to date. Its times are by the wall clock, for other servers."""

    def __init__(self, log: TableLog, clock: Clock, reports: list[dict[str, Any]]) -> None:
        self._log, self._clock = log, clock
        self._sockets: Counter[str] = Counter()
        # The sockets of pages that are out of sight, each with its person's key
        self._hidden: dict[object, str] = {}
        self._connected_elsewhere: set[str] = set()
        self._looking_elsewhere: set[str] = set()
        self._last_seen: dict[str, float] = {}
        self._reported_seen: dict[str, float] = {}
        self._timer: Timer | None = None
        # For a while the host among them stays host. But no clock runs until one of them is seen.
        self._seated_before = {member.key for member in log.table.roster.insiders}
        self._opened_at = self._clock.now()
        self.is_anyone_here = False
        self.on_return: Callable[[], None] = lambda: None
        self._changes = log.table.changes
        log.listeners.append(lambda _: self._follow_the_roster())
        self._take_in(reports)
        self._refresh()

    @contextmanager
    def connection(self, socket: object, key: str, is_hidden: bool) -> Iterator[None]:
        """Counts a socket while the block lasts. A person is connected while they have any."""
        if is_hidden:
            self._hidden[socket] = key
        self._count_socket(key, 1)
        try:
            yield
        finally:
            self._hidden.pop(socket, None)
            self._count_socket(key, -1)

    def set_hidden(self, socket: object, key: str, is_hidden: bool) -> None:
        self._hidden.pop(socket, None)
        if is_hidden:
            self._hidden[socket] = key
        self._log.tell_peers()
        self._refresh_and_tell()

    def notice(self, key: str) -> None:
        """Takes a request as a sign of life, since a program may play with no socket."""
        table = self._log.table
        member = table.roster.with_key(key)
        if key in table.attendance.connected or member is None or not member.is_inside:
            return
        self._last_seen[key] = now = self._clock.now()
        if now - self._reported_seen.get(key, 0.0) > GRACE_SECONDS / 10:
            self._log.tell_peers()
        self._refresh_and_tell()

    def report(self) -> dict[str, Any]:
        self._reported_seen = self._last_seen.copy()
        return {
            "connected": list(self._sockets),
            "looking": list(self._looking_here()),
            "seen": self._reported_seen,
            "opened": self._opened_at,
        }

    def hear(self, reports: list[dict[str, Any]]) -> None:
        if self._take_in(reports):
            self._refresh_and_tell()

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()

    def _looking_here(self) -> set[str]:
        return set(self._sockets - Counter(self._hidden.values()))

    def _count_socket(self, key: str, change: int) -> None:
        self._sockets[key] += change
        if not self._sockets[key]:
            del self._sockets[key]
        # A passer-by has a token too, and must leave nothing behind.
        if self._log.table.roster.with_key(key) is not None:
            self._last_seen[key] = self._clock.now()
        self._log.tell_peers()
        self._refresh_and_tell()

    def _take_in(self, reports: list[dict[str, Any]]) -> bool:
        """Merges other servers' reports, and returns whether they held anything new."""
        before = self._connected_elsewhere, self._last_seen.copy(), self._opened_at
        looked, self._looking_elsewhere = self._looking_elsewhere, lookers_in(reports)
        self._opened_at = min([self._opened_at, *(report["opened"] for report in reports)])
        self._connected_elsewhere = {each for report in reports for each in report["connected"]}
        # Their server may have died, which says nothing of them.
        dropped = (before[0] - self._connected_elsewhere) & self._log.table.attendance.connected
        self._last_seen |= dict.fromkeys(dropped, self._clock.now())
        for report in reports:
            for each, moment in report["seen"].items():
                self._last_seen[each] = max(moment, self._last_seen.get(each, 0.0))
        after = self._connected_elsewhere, self._last_seen, self._opened_at
        return before != after or looked != self._looking_elsewhere

    def _follow_the_roster(self) -> None:
        """Refreshes after any entry but a move or talk, which change nobody's place."""
        if self._changes != self._log.table.changes:
            self._changes = self._log.table.changes
            self._refresh()

    def _refresh_and_tell(self) -> None:
        before = _shown_of(self._log.table)
        self._refresh()
        if before != _shown_of(self._log.table):
            self._log.tell_attendance()

    def _refresh(self) -> None:
        now, table = self._clock.now(), self._log.table
        people = {member.key for member in table.roster.insiders if member.key is not None}
        connected = {it for it in people if self._sockets[it] or it in self._connected_elsewhere}
        for newcomer in people - self._seated_before:
            self._last_seen.setdefault(newcomer, now)
        grace_left = {
            each: self._last_seen.get(each, self._opened_at) + GRACE_SECONDS - now
            for each in people - connected
        }
        gone = {each for each, seconds in grace_left.items() if seconds <= 0}
        has_screen = SCREEN in self._sockets or SCREEN in self._connected_elsewhere
        looking = frozenset(connected & (self._looking_here() | self._looking_elsewhere))
        table.attendance = Attendance(frozenset(connected), frozenset(gone), has_screen, looking)
        was_anyone_here = self.is_anyone_here
        here = connected | ((people - gone) & self._last_seen.keys())
        self.is_anyone_here = any(member.key in here for member in table.seats)
        self.stop()
        if waits := [seconds for seconds in grace_left.values() if seconds > 0]:
            self._timer = self._clock.call_later(min(waits), self._refresh_and_tell)
        if self.is_anyone_here and not was_anyone_here:
            self.on_return()


def lookers_in(reports: list[dict[str, Any]]) -> set[str]:
    return {each for report in reports for each in report["looking"]}


def _shown_of(table: Table) -> tuple[object, ...]:
    """Returns all of the attendance that a table's state shows."""
    attendance = table.attendance
    return attendance.connected, attendance.has_screen, host_of(table), gone_from(table)
