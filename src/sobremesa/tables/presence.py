"""Who is at a table just now."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from sobremesa.tables.members import Attendance
from sobremesa.tables.room import Room

# Long enough for a reload or a glance at another app, which should not cost a host the table
GRACE_SECONDS = 20.0


class Presence:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._sockets: Counter[str] = Counter()
        self._last_seen: dict[str, float] = {}
        self._timer: asyncio.TimerHandle | None = None
        self.anyone_here = asyncio.Event()
        room.listeners.append(lambda _: self._refresh())
        self._refresh()

    @contextmanager
    def connection(self, hashed_token: str) -> Iterator[None]:
        """A person is connected while any of their sockets is open."""
        self._sockets[hashed_token] += 1
        try:
            self.notice(hashed_token)
            yield
        finally:
            self._sockets[hashed_token] -= 1
            self.notice(hashed_token)

    def notice(self, hashed_token: str) -> None:
        """Any request is a sign of life, since a program may play with no socket."""
        if self._room.table.seat_with(hashed_token) is None:
            return
        self._last_seen[hashed_token] = time.monotonic()
        self._refresh_and_tell()

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()

    def _refresh_and_tell(self) -> None:
        table = self._room.table
        before = table.attendance.connected, table.host
        self._refresh()
        if before != (table.attendance.connected, table.host):
            self._room.tell_attendance()

    def _refresh(self) -> None:
        now, table = time.monotonic(), self._room.table
        people = {member.token_hash for member in table.members if member.token_hash is not None}
        connected = {each for each in people if self._sockets[each]}
        grace_left = {
            each: self._last_seen.setdefault(each, now) + GRACE_SECONDS - now
            for each in people - connected
        }
        gone = {each for each, seconds in grace_left.items() if seconds <= 0}
        table.attendance = Attendance(frozenset(connected), frozenset(gone))
        (self.anyone_here.set if people - gone else self.anyone_here.clear)()
        self.stop()
        if waits := [seconds for seconds in grace_left.values() if seconds > 0]:
            self._timer = asyncio.get_running_loop().call_later(min(waits), self._refresh_and_tell)
