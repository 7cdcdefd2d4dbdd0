"""Writes tables straight into a database, as if they had been played."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from sobremesa.tables.model.entries import Entry
from sobremesa.tables.storage.backfill import backfill
from sobremesa.tables.storage.database import open_database
from sobremesa.tables.storage.location import Location
from sobremesa.tables.storage.schema import LOG, TABLES

_TABLES_A_WRITE = 200


class StoredLog(NamedTuple):
    code: str
    game: str
    seed: str
    entries: list[Entry]
    at: float = 0.0


def store_logs(database: Path | str, logs: Iterable[StoredLog]) -> None:
    with open_database(Location(database)) as engine, engine.begin() as connection:
        _insert(logs, connection)
        backfill(connection)


def store_logs_in_schema_2(database: Path | str, logs: Iterable[StoredLog]) -> None:
    """Makes a database that has only logs, which a server migrates when it opens it."""
    engine = Location(database).engine()
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "sobremesa.tables.storage:migrations")
        command.upgrade(config, "2")
        _insert(logs, connection)
    engine.dispose()


def _insert(logs: Iterable[StoredLog], connection: Connection) -> None:
    remaining = iter(logs)
    while batch := list(islice(remaining, _TABLES_A_WRITE)):
        heads = [
            {"code": log.code, "game": log.game, "seed": log.seed, "created_at": log.at}
            for log in batch
        ]
        rows = [
            {"table_code": log.code, "seq": seq, **entry._asdict(), "at": log.at}
            for log in batch
            for seq, entry in enumerate(log.entries, start=1)
        ]
        connection.execute(TABLES.insert(), heads)
        connection.execute(LOG.insert(), rows)
