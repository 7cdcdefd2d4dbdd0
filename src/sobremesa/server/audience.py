"""Who is watching each table, and the messages waiting for each of them."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from sobremesa.tables.room import Room
from sobremesa.tables.state import attendance_of, state_for
from sobremesa.tables.table import Mark, Table

# A client this far behind is dropped. It gets a fresh snapshot when it reconnects.
MAX_BACKLOG = 1000


def encode(message: object) -> str:
    return json.dumps(message, separators=(",", ":"), ensure_ascii=False)


class Watcher:
    def __init__(self, hashed_token: str | None) -> None:
        self._hashed_token = hashed_token
        self.outbox: asyncio.Queue[str] = asyncio.Queue(MAX_BACKLOG)
        self.fell_behind = asyncio.Event()

    def seat_at(self, table: Table) -> int | None:
        """Looked up each time, since seats move up, or go, when a player leaves the lobby."""
        return None if self._hashed_token is None else table.seat_with(self._hashed_token)

    def post(self, message: str) -> None:
        if self.outbox.full():
            self.fell_behind.set()
        elif not self.fell_behind.is_set():
            self.outbox.put_nowait(message)


class Audiences:
    def __init__(self) -> None:
        self._watchers: dict[Room, list[Watcher]] = {}

    @contextmanager
    def watching(self, room: Room, watcher: Watcher) -> Iterator[None]:
        """Posts a snapshot, then every change until the block ends, with no gap between."""
        if room not in self._watchers:
            self._watchers[room] = []
            room.listeners.append(partial(self._announce, room))
            room.attendance_listeners.append(partial(self._announce_attendance, room))
        table = room.table
        watcher.post(encode({"type": "snapshot", **state_for(table, watcher.seat_at(table))}))
        self._watchers[room].append(watcher)
        try:
            yield
        finally:
            self._watchers[room].remove(watcher)

    def _announce(self, room: Room, before: Mark) -> None:
        encoded: dict[int | None, str] = {}
        for watcher in self._watchers[room]:
            seat = watcher.seat_at(room.table)
            if seat not in encoded:
                state = state_for(room.table, seat, before)
                encoded[seat] = encode({"type": "update", **state})
            watcher.post(encoded[seat])

    def _announce_attendance(self, room: Room) -> None:
        message = encode({"type": "presence", **attendance_of(room.table)})
        for watcher in self._watchers[room]:
            watcher.post(message)
