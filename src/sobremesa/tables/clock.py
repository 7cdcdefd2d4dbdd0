"""The turn clock. It lives in memory alone, so after any downtime a player has the full time."""

import asyncio
import contextlib
import time

from sobremesa.bots import timed_out_move
from sobremesa.core.chance import fresh_seed
from sobremesa.tables.errors import StorageError
from sobremesa.tables.presence import Presence
from sobremesa.tables.room import Room
from sobremesa.tables.table import Entry, Table


class Clock:
    def __init__(self, room: Room, presence: Presence, bot_delay: float) -> None:
        self._room = room
        self._presence = presence
        self._bot_delay = bot_delay
        # The seat, the ply and the seconds allowed
        self._running_for: tuple[int, int, int] | None = None
        self._task: asyncio.Task[None] | None = None
        room.listeners.append(lambda _: self.wake())

    def wake(self) -> None:
        table, before = self._room.table, self._running_for
        seat, seconds = None if table.game is None else table.game.to_move, table.settings["clock"]
        is_timed = seat is not None and seconds and table.members[seat].level is None
        self._running_for = (seat, table.ply, seconds) if seat is not None and is_timed else None
        if self._running_for == before:
            return
        self.stop()
        if seat is not None and is_timed:
            # A turn of several moves runs out only once.
            goes_on = before == (seat, table.ply - 1, seconds) and table.moves[-1].timed_out
            wait = min(seconds, 2 * self._bot_delay) if goes_on else seconds
            table.deadline = time.monotonic() + wait
            self._task = asyncio.create_task(self._run(seat, table.ply, wait))

    def stop(self) -> None:
        self._room.table.deadline = None
        if self._task is not None:
            self._task.cancel()

    async def _run(self, seat: int, ply: int, wait: float) -> None:
        """It is cancelled by the move that it makes, or by any other."""
        table = self._room.table
        while True:
            await asyncio.sleep(wait)
            if self._presence.anyone_here.is_set():
                with contextlib.suppress(StorageError):
                    await self._room.submit(lambda it: _move_for(it, seat, ply))
            else:
                # A game that everyone has left is kept for them, not played out.
                table.deadline = None
                await self._presence.anyone_here.wait()
            wait = table.settings["clock"]
            table.deadline = time.monotonic() + wait
            self._room.tell_attendance()


def _move_for(table: Table, seat: int, ply: int) -> Entry | None:
    if table.ply != ply:
        return None
    move = timed_out_move(table.started_game().view(seat), fresh_seed())
    return Entry("move", {"seat": seat, "move": move, "timed_out": True})
