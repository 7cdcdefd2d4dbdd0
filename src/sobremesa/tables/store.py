"""Reads and appends to the tables' logs. When a write returns, it is on the disk."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from sobremesa.tables.errors import StorageError
from sobremesa.tables.schema import LOG, TABLES
from sobremesa.tables.table import Entry, Table

T = TypeVar("T")

_log = logging.getLogger(__name__)


class AlreadyWritten(Exception):
    """That code, or that place in a log, was taken first by someone else."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # SQLite has one writer at a time, and the event loop must not wait for the disk.
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()

    async def create(self, table: Table, entries: list[Entry]) -> None:
        row = {"code": table.code, "game": table.spec.name, "seed": table.seed}

        def write(connection: Connection) -> None:
            connection.execute(TABLES.insert(), {**row, "created_at": time.time()})
            for seq, entry in enumerate(entries, start=1):
                _insert(connection, table.code, seq, entry)

        await self._run(write)

    async def append(self, code: str, seq: int, entry: Entry) -> None:
        await self._run(lambda connection: _insert(connection, code, seq, entry))

    async def blank_table(self, code: str) -> Table | None:
        """The table with that code, before the first entry of its log."""
        query = select(TABLES.c.game, TABLES.c.seed).where(TABLES.c.code == code)
        row = await self._run(lambda connection: connection.execute(query).first())
        return None if row is None else Table(code, row.game, row.seed)

    async def entries_after(self, code: str, seq: int) -> list[Entry]:
        query = (
            select(LOG.c.kind, LOG.c.body)
            .where(LOG.c.table_code == code, LOG.c.seq > seq)
            .order_by(LOG.c.seq)
        )
        rows = await self._run(lambda connection: connection.execute(query).all())
        return [Entry(row.kind, row.body) for row in rows]

    async def codes_created_since(self, moment: float) -> list[str]:
        """Newest first."""
        created = TABLES.c.created_at
        query = select(TABLES.c.code).where(created >= moment).order_by(created.desc())
        return await self._run(lambda connection: list(connection.scalars(query)))

    async def _run(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, work)

    def _transact(self, work: Callable[[Connection], T]) -> T:
        try:
            with self._engine.begin() as connection:
                return work(connection)
        except IntegrityError:
            raise AlreadyWritten from None
        except DBAPIError as error:
            _log.error("The database failed: %s", error.orig)
            message = "The server can't reach its database just now. Nothing was changed."
            raise StorageError("storage_failed", message) from None


def _insert(connection: Connection, code: str, seq: int, entry: Entry) -> None:
    row = {"table_code": code, "seq": seq, "kind": entry.kind, "body": entry.body}
    connection.execute(LOG.insert(), {**row, "at": time.time()})
