"""Where a database is, and how to connect to it."""

import os
import sqlite3
from pathlib import Path

import platformdirs
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from sobremesa.core.extras import needs_extra
from sobremesa.tables.errors import StorageError

# A server that has vanished is given up on within seconds, unless the URL says otherwise.
_POSTGRES_DEFAULTS = {
    "application_name": "sobremesa",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}


def default_database() -> Path:
    return platformdirs.user_data_path("sobremesa", appauthor=False) / "tables.sqlite3"


class Location:
    def __init__(self, path_or_url: str | Path) -> None:
        self.url = _url_of(str(path_or_url))
        self.file = Path(self.url.database or "") if self.url.drivername == "sqlite" else None

    def __str__(self) -> str:
        """Names the database without its password, which a URL's query may hold too."""
        url = self.url
        return str(
            self.file or URL.create("postgresql", None, None, url.host, url.port, url.database)
        )

    def engine(self, is_only_read: bool = False) -> Engine:
        if self.file is None:
            with needs_extra("postgres", "A PostgreSQL database"):
                return create_engine(self.url, hide_parameters=True, pool_size=8)
        url = self.url
        if is_only_read and _is_sealed(self.file):
            url = url.set(database=self.file.as_uri(), query={"uri": "true", "immutable": "1"})
        engine = create_engine(url, hide_parameters=True)
        event.listen(engine, "connect", _prepare_connection)
        event.listen(engine, "begin", _begin)
        return engine


def _is_sealed(file: Path) -> bool:
    """Whether the file is on a read-only disk, where SQLite must be told that it can't change."""
    file = file.resolve()
    return not os.access(file.parent, os.W_OK) and not Path(f"{file}-wal").exists()


def _url_of(typed: str) -> URL:
    if "://" not in typed and "password=" not in typed:
        return URL.create("sqlite", database=str(Path(typed).expanduser().absolute()))
    try:
        url = make_url(typed)
    except (ArgumentError, ValueError):
        url = URL.create("")
    if url.get_backend_name() == "sqlite" and url.database:
        return URL.create("sqlite", database=str(Path(url.database).absolute()))
    # An @ in the host is the end of a password that wasn't escaped.
    if url.get_backend_name() in ("postgresql", "postgres") and "@" not in (url.host or ""):
        return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    message = (
        "The database must be a file's path, or a URL like postgresql://USER:PASSWORD@HOST/NAME, "
        "with %40 for any @ in the password."
    )
    raise StorageError("bad_database", message)


def _prepare_connection(connection: sqlite3.Connection, _record: object) -> None:
    # The driver would begin no transaction for a schema change, so a kill could leave half of one.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous=FULL")
    # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
    connection.execute("PRAGMA fullfsync=ON")
    # What someone has asked us to forget must not linger in the file.
    connection.execute("PRAGMA secure_delete=ON")
    connection.execute("PRAGMA foreign_keys=ON")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")
