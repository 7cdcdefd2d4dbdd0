"""Reads and appends to the tables' logs. When a write returns, it is on the disk."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, Engine, bindparam, func, select

from sobremesa.runtime import Runtime
from sobremesa.tables.errors import StorageError
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.table import Table
from sobremesa.tables.storage.changes import Change
from sobremesa.tables.storage.push import add_notices
from sobremesa.tables.storage.schema import LOG, REPORTS, SUMMARIES, TABLES
from sobremesa.tables.storage.transactions import Refused, Transactions

ENTRIES_A_READ = 500
# While several tables are busy, commits are kept apart so that more share each: by so long for
# each entry of the last one.
_GATHERING_SECONDS, _LONGEST_GATHERING_SECONDS = 0.012, 0.036

_APPEND = LOG.insert()
_PASS_TURN = SUMMARIES.update().where(SUMMARIES.c.code == bindparam("table_code"))
_HEAD = select(TABLES.c.game, TABLES.c.seed, SUMMARIES.c.group_id).outerjoin(
    SUMMARIES, SUMMARIES.c.code == TABLES.c.code
)
_ENTRIES_AFTER = (
    select(LOG.c.seq, LOG.c.kind, LOG.c.body, LOG.c.at)
    .where(LOG.c.table_code == bindparam("code"), LOG.c.seq > bindparam("seq"))
    .order_by(LOG.c.seq)
    .limit(ENTRIES_A_READ)
)


class AlreadyWritten(Exception):
    """That place in a log was taken first, or the table has been deleted."""


class _Append(NamedTuple):
    change: Change
    done: asyncio.Future[None]


class Store:
    def __init__(self, engine: Engine, runtime: Runtime) -> None:
        self.engine, self._clock = engine, runtime.clock
        self.transactions = Transactions(engine, runtime)
        # Is told, inside each commit, the codes of the tables whose logs it adds to
        self.on_append: Callable[[Connection, list[str]], None] = lambda _connection, _codes: None
        # Is told how many entries each commit held, and how many seconds it took
        self.on_commit: Callable[[int, float], None] = lambda _entries, _seconds: None
        self._waiting: list[_Append] = []
        self._committing: asyncio.Task[None] | None = None
        self._last_write_failed = False
        self._last_code, self._next_is_due = "", 0.0

    async def close(self) -> None:
        if self._committing is not None:
            await self._committing

    async def append(self, change: Change) -> None:
        """Stores a change, in one commit with any others that are waiting."""
        append = _Append(change, asyncio.get_running_loop().create_future())
        if change.work:
            # By itself, since it may be refused, or lock rows that other tables lock too
            await self._commit([append])
        else:
            self._waiting.append(append)
            if self._committing is None or self._committing.done():
                self._committing = asyncio.create_task(self._commit_the_waiting())
        await append.done

    async def blank_table(self, code: str) -> Table | None:
        """Returns the table with that code, as it was before the first entry of its log."""
        query = _HEAD.where(TABLES.c.code == code)
        row = await self.transactions.read(lambda connection: connection.execute(query).first())
        return None if row is None else Table(code, row.game, row.seed, row.group_id)

    async def entries_after(self, code: str, seq: int) -> list[Entry]:
        """Returns the next entries of a log, at most ENTRIES_A_READ."""
        wanted = {"code": code, "seq": seq}
        rows = await self.transactions.read(lambda it: it.execute(_ENTRIES_AFTER, wanted).all())
        if rows and rows[-1].seq != seq + len(rows):
            raise ValueError("An entry is missing.")
        return [Entry(row.kind, row.body, row.at) for row in rows]

    async def last_active(self, seconds: float) -> list[str]:
        """Returns the tables that changed within so long of the very last change, newest first."""
        since = select(func.max(LOG.c.at) - seconds).scalar_subquery()
        query = select(LOG.c.table_code).where(LOG.c.at >= since).order_by(LOG.c.at.desc())
        return await self.transactions.read(lambda it: list(dict.fromkeys(it.scalars(query))))

    async def flush_journal(self) -> None:
        """Empties SQLite's write-ahead log, which holds old versions of rows."""

        def flush(connection: Connection) -> None:
            cursor = connection.connection.cursor()
            cursor.execute("COMMIT")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")

        if self.engine.dialect.name == "sqlite":
            await self.transactions.write(flush)

    async def check(self) -> None:
        """Raises StorageError unless the database can be read, and is not refusing writes."""
        await self.transactions.read(lambda it: it.execute(select(TABLES.c.code).limit(1)).all())
        if self._last_write_failed:
            await self.transactions.write(self._write_a_trace)
            self._last_write_failed = False

    async def _commit_the_waiting(self) -> None:
        while self._waiting:
            early_by = self._next_is_due - self._clock.monotonic()
            if early_by > 0 and self._waiting[-1].change.code != self._last_code:
                await self._clock.sleep(early_by)
            pause = min(_GATHERING_SECONDS * len(self._waiting), _LONGEST_GATHERING_SECONDS)
            self._last_code = self._waiting[-1].change.code
            self._next_is_due = self._clock.monotonic() + pause
            # In one order everywhere, so that two servers can't deadlock
            batch = sorted(self._waiting, key=lambda each: each.change.code)
            self._waiting = []
            await self._commit(batch)

    async def _commit(self, batch: list[_Append]) -> None:
        changes = [each.change for each in batch]
        rows = [each.row for each in changes]
        turns = [{"table_code": it.code, **it.turn} for it in changes if it.turn is not None]

        def write(connection: Connection) -> None:
            connection.execute(_APPEND, rows)
            if turns:
                connection.execute(_PASS_TURN, turns)
            for work in (work for change in changes for work in change.work):
                work(connection)
            add_notices([notice for change in changes for notice in change.notices], connection)
            self.on_append(connection, [each.code for each in changes])

        began = self._clock.monotonic()
        failure: Exception | None = None
        try:
            await self.transactions.write(write)
            self.on_commit(len(batch), self._clock.monotonic() - began)
        except Refused:
            if len(batch) > 1:
                for each in batch:
                    await self._commit([each])
                return
            failure = AlreadyWritten()
        except Exception as error:
            failure = error
        self._last_write_failed = isinstance(failure, StorageError)
        for done in (each.done for each in batch if not each.done.cancelled()):
            if failure is None:
                done.set_result(None)
            else:
                done.set_exception(failure)

    def _write_a_trace(self, connection: Connection) -> None:
        connection.execute(REPORTS.insert(), {"table_code": "", "server": 0, "body": {}})
        connection.execute(REPORTS.delete().where(REPORTS.c.table_code == ""))
