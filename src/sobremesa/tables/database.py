"""Opens the database, and brings its schema up to date."""

import sqlite3
from pathlib import Path

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from sobremesa.tables.errors import StorageError


def default_database() -> Path:
    return platformdirs.user_data_path("sobremesa", appauthor=False) / "tables.sqlite3"


def open_database(path_or_url: str | Path) -> Engine:
    path = _sqlite_path(str(path_or_url))
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _prepare_connection)
    event.listen(engine, "begin", _begin)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds the seeds of running games, so other users of the machine may not read it.
        if not path.exists():
            path.touch(mode=0o600)
        with engine.begin() as connection:
            _migrate(connection)
        with engine.connect() as connection:
            # Only now, so that a refused file is left as it was. The setting stays with the file.
            connection.connection.cursor().execute("PRAGMA journal_mode=WAL")
    except (OSError, sqlite3.Error, DBAPIError, StorageError) as error:
        engine.dispose()
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise StorageError("bad_database", f"Can't use the database {path}: {cause}") from None
    return engine


def _sqlite_path(path_or_url: str) -> Path:
    if "://" not in path_or_url:
        return Path(path_or_url).expanduser().absolute()
    try:
        url = make_url(path_or_url)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() != "sqlite" or not url.database:
        message = "The database must be a file's path, or a URL like sqlite:///tables.sqlite3."
        raise StorageError("bad_database", message)
    return Path(url.database).absolute()


def _prepare_connection(connection: sqlite3.Connection, _record: object) -> None:
    # The driver would begin no transaction for a schema change, so a kill could leave half of one.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "sobremesa.tables:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found is None and inspect(connection).get_table_names():
        raise StorageError("bad_database", "it holds another program's data.")
    if found is not None and found not in known:
        raise StorageError("bad_database", "it is from a newer Sobremesa. Upgrade this one.")
    command.upgrade(config, "head")
