"""Backing a database up, and restoring one. A backup is always an SQLite file."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Text, bindparam, cast, select

from sobremesa.tables.errors import StorageError
from sobremesa.tables.storage.database import blamed_on, known_version, open_database
from sobremesa.tables.storage.places import Place
from sobremesa.tables.storage.schema import LOG, TABLES

_ROWS_AT_A_TIME = 5000
_LOG_AS_TEXT = select(*[cast(it, Text).label(it.name) if it is LOG.c.body else it for it in LOG.c])


def back_up(source: Place, file: Path) -> int:
    """Gives the number of tables. The file appears only once it is whole."""
    if file.exists():
        raise StorageError("bad_file", f"{file} already exists. Choose a new name for the backup.")
    if not file.parent.is_dir():
        raise StorageError("bad_file", f"There is no folder {file.parent} to hold the backup.")
    draft = file.with_name(f"{file.name}.{secrets.token_hex(4)}.part")
    try:
        count = restore(source, Place(draft.absolute()))
        draft.replace(file)
    finally:
        for ending in ("", ".lock", "-wal", "-shm"):
            with suppress(OSError):
                Path(f"{draft}{ending}").unlink()
    return count


def restore(source: Place, target: Place) -> int:
    """Copies every table, or none, into a database that has none."""
    with (
        _snapshot_of(source) as reading,
        open_database(target) as engine,
        blamed_on(target),
        engine.begin() as writing,
    ):
        if writing.execute(select(TABLES.c.code).limit(1)).first() is not None:
            raise StorageError("bad_database", "it already holds games. Restore into a new one.")
        count = 0
        for rows in _rows_of(select(TABLES), reading, source):
            writing.execute(TABLES.insert(), rows)
            count += len(rows)
        text = bindparam("text", type_=Text)
        is_postgres = target.file is None
        insert = LOG.insert().values(body=cast(text, LOG.c.body.type) if is_postgres else text)
        for rows in _rows_of(_LOG_AS_TEXT, reading, source):
            for row in rows:
                row["text"] = _as_json(row.pop("body")) if is_postgres else row.pop("body")
            writing.execute(insert, rows)
    return count


@contextmanager
def _snapshot_of(place: Place) -> Iterator[Connection]:
    """It is only read, and never migrated: an older server may be using it."""
    engine = place.engine()
    try:
        with blamed_on(place):
            if place.file is not None and not place.file.is_file():
                raise StorageError("bad_database", "there is no such file.")
            connection = engine.connect()
        with connection:
            with blamed_on(place):
                if place.file is None:
                    connection.execution_options(isolation_level="REPEATABLE READ")
                # Every version so far has the same tables and logs.
                if known_version(connection) is None:
                    raise StorageError("bad_database", "no server has used it yet.")
            yield connection
    finally:
        engine.dispose()


def _rows_of(query: Any, connection: Connection, place: Place) -> Iterator[list[dict[str, Any]]]:
    with blamed_on(place):
        streamed = connection.execute(query.execution_options(yield_per=_ROWS_AT_A_TIME))
        for rows in streamed.mappings().partitions():
            yield [dict(row) for row in rows]


def _as_json(text: str) -> str:
    """PostgreSQL takes only JSON, so a damaged entry is kept as a string, and stays damaged."""
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return json.dumps(text)
    return text
