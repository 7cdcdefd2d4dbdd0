import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from sobremesa.tables.database import open_database
from sobremesa.tables.errors import StorageError
from sobremesa.tables.schema import METADATA
from tests.support.server import Seat, Server

SAMPLES = sorted((Path(__file__).parent.parent / "samples" / "databases").glob("*.sql"))


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_migrations_give_the_schema_with_durable_commits(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/new/folder/db")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_database_of_every_version_opens_whole(tmp_path, sample):
    """Beside each dump is what its players were told when it was made."""
    run_sql(tmp_path / "tables.sqlite3", sample.read_text(encoding="utf-8"))
    with Server(tmp_path, bot_delay=3600) as server:
        for told in json.loads(sample.with_suffix(".json").read_bytes()):
            state = Seat(server, told["code"], told.pop("token")).state()
            assert (state["view"] or {}).items() >= told.pop("view").items()
            assert [player["name"] for player in state["players"]] == told.pop("names")
            assert state.items() >= told.items()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("CREATE TABLE recipes (name)", "another program's data"),
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('99')",
            "from a newer Sobremesa",
        ),
        (None, "not a database"),
    ],
)
def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path, script, words):
    path = tmp_path / "db"
    if script:
        run_sql(path, script)
    else:
        path.write_text("Dear diary, " * 100)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=words):
        open_database(path)
    assert path.read_bytes() == before
