"""What servers that share PostgreSQL tell each other of the tables that they have open."""

import secrets
from collections import defaultdict
from collections.abc import Iterable

from sqlalchemy import Connection, any_, bindparam, func, select, text

from sobremesa.hosting.postgres.listener import CHANNEL
from sobremesa.tables.live.open_table import Report
from sobremesa.tables.storage.database import LOCK_SPACE
from sobremesa.tables.storage.schema import LOG, REPORTS, TABLES
from sobremesa.tables.storage.transactions import Transactions
from sobremesa.tables.storage.upserts import upsert

# A notification's payload has at most 8,000 bytes.
_CODES_A_NOTIFICATION = 1000

_LIVING = text(
    f"SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND classid = {LOCK_SPACE} "
    "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)
_OF_TABLES = select(REPORTS).where(REPORTS.c.table_code == any_(bindparam("codes")))
_LAST_SEQ = select(func.max(LOG.c.seq)).where(LOG.c.table_code == TABLES.c.code).scalar_subquery()
_PROGRESS = select(TABLES.c.code, _LAST_SEQ).where(TABLES.c.code == any_(bindparam("codes")))


class Reports:
    def __init__(self, transactions: Transactions) -> None:
        self.server_id = 1 + secrets.randbelow(2**31 - 1)
        self._transactions = transactions

    def notify(self, news: str, connection: Connection, codes: Iterable[str]) -> None:
        """Tells the other servers that these tables have news, once the transaction commits."""
        listed = list(codes)
        for start in range(0, len(listed), _CODES_A_NOTIFICATION):
            words = [str(self.server_id), news, *listed[start:][:_CODES_A_NOTIFICATION]]
            connection.execute(select(func.pg_notify(CHANNEL, " ".join(words))))

    async def publish(self, reports: dict[str, Report | None]) -> None:
        """Stores this server's report on each table. None withdraws one."""
        mine = {"server": self.server_id}
        rows = [{**mine, "table_code": code, "body": it} for code, it in reports.items() if it]
        closed = [code for code, report in reports.items() if report is None]

        def write(connection: Connection) -> None:
            # Every server reports afresh after a crash, so this need not wait for the disk.
            connection.execute(text("SET LOCAL synchronous_commit = off"))
            upsert(connection, REPORTS, rows, "body")
            if closed:
                own = REPORTS.delete().filter_by(**mine)
                connection.execute(own.where(REPORTS.c.table_code.in_(closed)))
            self.notify("reports", connection, reports)

        await self._transactions.write(write)

    async def of_others(self, codes: list[str]) -> dict[str, list[Report]]:
        """Returns the reports on these tables from the other servers that are alive."""

        def read(connection: Connection) -> dict[str, list[Report]]:
            rows = [
                it
                for it in connection.execute(_OF_TABLES, {"codes": codes})
                if it.server != self.server_id
            ]
            living, found = set(connection.scalars(_LIVING)) if rows else set(), defaultdict(list)
            for row in rows:
                if row.server in living:
                    found[row.table_code].append(row.body)
            return found

        return await self._transactions.read(read)

    async def last_seqs(self, codes: list[str]) -> dict[str, int]:
        rows = await self._transactions.read(
            lambda it: it.execute(_PROGRESS, {"codes": codes}).all()
        )
        return {code: seq or 0 for code, seq in rows}

    async def dead_servers(self) -> set[int]:
        """Returns the servers whose reports have outlived them."""

        def read(connection: Connection) -> set[int]:
            reporters = set(connection.scalars(select(REPORTS.c.server).distinct()))
            return reporters - set(connection.scalars(_LIVING)) - {self.server_id}

        return await self._transactions.read(read)

    async def tables_of(self, servers: set[int]) -> list[str]:
        query = select(REPORTS.c.table_code).where(REPORTS.c.server.in_(servers)).distinct()
        return await self._transactions.read(lambda connection: list(connection.scalars(query)))

    async def forget(self, servers: set[int]) -> None:
        theirs = REPORTS.delete().where(REPORTS.c.server.in_(servers))
        await self._transactions.write(lambda connection: connection.execute(theirs))
