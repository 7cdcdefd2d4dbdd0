"""Who follows each table, and the messages waiting for each of them."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic_core import to_json

from sobremesa.runtime.pacing import Pacer
from sobremesa.server.long_json import json_text
from sobremesa.server.models.messages import ServerMessage
from sobremesa.server.snapshots import attendance_of, news_of, own_state, setup_of, snapshot_for
from sobremesa.tables.errors import TooOften
from sobremesa.tables.live.open_table import OpenTable
from sobremesa.tables.model.table import Cursor

# A client this far behind is dropped. It gets a fresh snapshot when it reconnects.
MAX_BACKLOG_CHARACTERS = 1_000_000
# Apart, so that no crowd of spectators can keep a player out
MAX_SOCKETS_A_PLAYER = 20
MAX_SPECTATORS = 200
_NEWS = ('{"type":"update"', '{"type":"presence"')


def encode(message: ServerMessage) -> str:
    return to_json(message).decode()


class Subscriber:
    def __init__(self, key: str | None, pacer: Pacer) -> None:
        self.key, self._pacer = key, pacer
        self.fell_behind: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        # Apart from the outbox, whose limit a long game's would be past
        self._snapshot: dict[str, Any] | None = None
        self._outbox: deque[str] = deque()
        self._backlog = 0
        self._has_mail = asyncio.Event()

    def start_from(self, opened: OpenTable) -> None:
        """Posts a snapshot, in place of the older news that is waiting. Answers stay."""
        self._snapshot = {"type": "snapshot", **snapshot_for(opened, self.key)}
        self._outbox = deque(it for it in self._outbox if not it.startswith(_NEWS))
        self._backlog = sum(map(len, self._outbox))
        self._has_mail.set()

    def post(self, message: str) -> None:
        if self._backlog <= MAX_BACKLOG_CHARACTERS:
            self._outbox.append(message)
            self._backlog += len(message)
            self._has_mail.set()
        elif not self.fell_behind.done():
            self.fell_behind.set_result(None)

    async def next_message(self) -> str:
        if not self._outbox and self._snapshot is None:
            self._has_mail.clear()
            await self._has_mail.wait()
        if self._snapshot is not None:
            snapshot, self._snapshot = self._snapshot, None
            return await json_text(snapshot, self._pacer)
        if not self.fell_behind.done():
            self._backlog -= len(self._outbox[0])
        return self._outbox.popleft()


class Broadcast:
    def __init__(self, opened: OpenTable) -> None:
        self._opened = opened
        self.subscribers: list[Subscriber] = []
        # The table's setup as JSON with no braces, which is written again only when it changes
        self._setup = b""
        self._setup_version: object = None

    def announce(self, before: Cursor | None) -> None:
        table = self._opened.table
        if before is None:
            for subscriber in self.subscribers:
                subscriber.start_from(self._opened)
            return
        # Written once, and joined to each person's own part
        news = to_json({"type": "update", **news_of(self._opened, before)})[:-1]
        setup = self._setup_now()
        known = {member.key for member in table.roster.everyone}
        encoded: dict[str | None, str] = {}
        for subscriber in self.subscribers:
            key = subscriber.key if subscriber.key in known else None
            if key not in encoded:
                own = to_json(own_state(table, key, before))
                encoded[key] = b",".join([news, setup, own[1:]]).decode()
            subscriber.post(encoded[key])

    def _setup_now(self) -> bytes:
        if self._setup_version != (version := self._opened.setup_version()):
            self._setup, self._setup_version = to_json(setup_of(self._opened))[1:-1], version
        return self._setup

    def announce_attendance(self) -> None:
        message = encode({"type": "presence", **attendance_of(self._opened)})
        for subscriber in self.subscribers:
            subscriber.post(message)


class Broadcasts:
    def __init__(self) -> None:
        self._of: dict[OpenTable, Broadcast] = {}

    def count(self) -> int:
        return sum(len(broadcast.subscribers) for broadcast in self._of.values())

    def check_limit(self, opened: OpenTable, key: str | None) -> None:
        keys = [each.key for each in self._of[opened].subscribers] if opened in self._of else []
        inside = {member.key for member in opened.table.roster.insiders}
        if key in inside:
            count, most, whose = keys.count(key), MAX_SOCKETS_A_PLAYER, "for each player"
        else:
            count = sum(it not in inside for it in keys)
            most, whose = MAX_SPECTATORS, "for spectators"
        if count >= most:
            message = f"A table takes {most} connections {whose}."
            raise TooOften("too_many_sockets", message, max=most)

    @contextmanager
    def subscription(self, opened: OpenTable, subscriber: Subscriber) -> Iterator[None]:
        """Posts a snapshot, and then every change until the block ends."""
        subscriber.start_from(opened)
        listeners, attendance_listeners = opened.log.listeners, opened.log.attendance_listeners
        if opened not in self._of:
            self._of[opened] = Broadcast(opened)
            listeners.append(self._of[opened].announce)
            attendance_listeners.append(self._of[opened].announce_attendance)
        broadcast = self._of[opened]
        broadcast.subscribers.append(subscriber)
        try:
            yield
        finally:
            broadcast.subscribers.remove(subscriber)
            if not broadcast.subscribers:
                del self._of[opened]
                listeners.remove(broadcast.announce)
                attendance_listeners.remove(broadcast.announce_attendance)
