"""Moves a table's bots, at a pace that people can follow."""

import asyncio
import contextlib
import logging
from functools import partial

from sobremesa.bots import HARD, STAND_IN, TACTICS, make_bot
from sobremesa.core.errors import SobremesaError
from sobremesa.core.game import View
from sobremesa.core.talk import Claim
from sobremesa.tables.bot_pool import BotPool
from sobremesa.tables.commands import play, talk
from sobremesa.tables.errors import Conflict, NotFound, StorageError
from sobremesa.tables.live.pause_holds import Readers
from sobremesa.tables.live.table_log import TableLog
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.members import Member
from sobremesa.tables.model.table import Table
from sobremesa.tables.workers import NoAnswer

_RETRY_SECONDS = 2.0
# The server that made a table's last change moves its bots. Any other does after this long more.
RESERVE_SECONDS = 2.0
# The table is told, once, when a stand-in has made so many moves in a row.
_PERSISTS = 3

_logger = logging.getLogger(__name__)


class BotDriver:
    def __init__(self, log: TableLog, readers: Readers, delay: float, pool: BotPool) -> None:
        self._log = log
        self._usual_delay = delay
        self._pool = pool
        # How many of its hard bots' moves in a row a stand-in has made
        self._stand_ins = 0
        self._has_told = False
        self._task: asyncio.Task[None] | None = None
        self._is_reserve = False
        self._changed = asyncio.Event()
        self._readers = readers
        self._readers_changed = asyncio.Event()
        readers.listeners.append(self._readers_changed.set)
        log.listeners.append(lambda _: self.wake(as_reserve=not log.wrote_last))

    @property
    def _delay(self) -> float:
        return self._usual_delay * self._log.table.spec.pace

    def wake(self, as_reserve: bool) -> None:
        self._is_reserve = as_reserve
        self._changed.set()
        if not self.is_busy() and self._seat_to_move() is not None:
            self._task = asyncio.create_task(self._play())

    def is_busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()

    def _seat_to_move(self) -> int | None:
        table = self._log.table
        seat = table.to_move
        return None if seat is None or table.seats[seat].level is None else seat

    async def _play(self) -> None:
        while (seat := self._seat_to_move()) is not None:
            try:
                if not self._is_reserve or await self._nobody_else_moves():
                    await self._move(seat)
            except StorageError:
                await asyncio.sleep(_RETRY_SECONDS)
            except NotFound:
                return
            except Conflict:
                _logger.debug("Table %s moved on while a bot was thinking.", self._log.table.code)

    async def _nobody_else_moves(self) -> bool:
        """Waits until the table changes, or it is plain that its other server has stopped."""
        self._changed.clear()
        reading = self._readers.seconds_left()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._changed.wait(), reading + self._delay + RESERVE_SECONDS)
        return not self._changed.is_set()

    async def _move(self, seat: int) -> None:
        table = self._log.table
        ply, view, member = table.ply, table.started_game().view(seat), table.seats[seat]
        # The bot thinks during its pause, so the time that a move takes says nothing of its role.
        thinking = self._think(member, view, tuple(table.claims))
        move, _ = await asyncio.gather(thinking, self._pause())

        def unless_taken_back(table: Table) -> Entry | None:
            is_still_the_bot = table.seats[seat].bot_seed == member.bot_seed
            return play.move(table, seat, ply, move) if is_still_the_bot else None

        if not await self._log.submit(unless_taken_back):
            return
        table = self._log.table
        if table.ply == ply + 1 and table.seats[seat].bot_seed == member.bot_seed:
            await self._speak(seat)
        if member.level == HARD and self._stand_ins == _PERSISTS and not self._has_told:
            self._has_told = True
            await self._log.submit(lambda _: talk.note(seat, "bots_weakened"))

    async def _think(self, member: Member, view: View, claims: tuple[Claim, ...]) -> str:
        if member.level == HARD:
            try:
                move = await self._pool.in_worker(
                    partial(make_bot(HARD, member.bot_seed).choose, view, claims)
                )
            except NoAnswer:
                self._stand_ins += 1
                member = member._replace(level=STAND_IN)
            else:
                self._stand_ins = 0
                return move
        return await self._pool.in_thread(partial(_choose, member, view, claims))

    async def _speak(self, seat: int) -> None:
        table = self._log.table
        if TACTICS[table.spec.name].speak is None:
            return
        member, view = table.seats[seat], table.started_game().view(seat)
        words = partial(_words, member, view, tuple(table.claims))
        for claim, because in await self._pool.in_thread(words):
            # A quick player may have moved on, and left nothing to say.
            with contextlib.suppress(SobremesaError):
                said = partial(talk.claim, seat=seat, subject=claim.subject, says=claim.says)
                await self._log.submit(partial(said, because=because))

    async def _pause(self) -> None:
        await asyncio.sleep(self._delay)
        if self._readers.seconds_left() <= 0:
            return
        while (seconds := self._readers.seconds_left()) > 0:
            self._readers_changed.clear()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._readers_changed.wait(), seconds)
        # The reader needs a moment to find the table again.
        await asyncio.sleep(self._delay / 2)


def _choose(member: Member, view: View, claims: tuple[Claim, ...]) -> str:
    try:
        move = make_bot(member.level, member.bot_seed).choose(view, claims)
        if move in view.legal_moves:
            return move
        _logger.error("A %s bot chose an illegal move, so it moves at random.", member.level)
    except Exception:
        _logger.exception("A %s bot failed, so it moves at random.", member.level)
    return make_bot("random", member.bot_seed).choose(view)


def _words(member: Member, view: View, claims: tuple[Claim, ...]) -> list[tuple[Claim, str | None]]:
    """Each with its reason, if it is an accusation."""
    reason_for = TACTICS[view.game].reason_for
    try:
        said = make_bot(member.level, member.bot_seed).speak(view, claims)
        return [(it, reason_for(view, it, [*claims, *said]) if reason_for else None) for it in said]
    except Exception:
        _logger.exception("A %s bot failed, so it says nothing.", member.level)
        return []
