import os

import pytest

from sobremesa.tables.errors import StorageError
from sobremesa.tables.storage.backups import back_up, restore
from sobremesa.tables.storage.location import Location
from tests.support.app import App
from tests.support.command import run
from tests.support.crowd import Crowd
from tests.support.local_server import LocalServer
from tests.support.samples import stored_evening
from tests.support.server import Server, refusal, run_sql, stored_table


def test_a_backup_made_while_games_run_is_restored_on_the_other_kind(tmp_path, database, postgres):
    is_sqlite = not isinstance(database, str)
    target, backup = postgres.new_database() if is_sqlite else tmp_path / "new", tmp_path / "backup"
    with LocalServer(tmp_path, database=database) as server, Crowd([server], tables=2) as crowd:
        crowd.plays_on()
        before = [len(each) for each in crowd.acknowledged]
        assert run("backup", backup, "--database", database) == (
            0,
            f"Copied 2 tables to {backup}.\n",
        )
        crowd.plays_on()
    assert ([it.name for it in tmp_path.glob("backup*")], backup.stat().st_mode & 0o077) == (
        ["backup"],
        0,
    )
    code, output = run("restore", backup, SOBREMESA_DATABASE=str(target))
    assert (code, "Restored 2 tables" in output, "hunter2" in output) == (0, True, False)
    with App(tmp_path / "restored", database=target) as restored:
        for seats, acknowledged, least in zip(
            crowd.tables, crowd.acknowledged, before, strict=True
        ):
            table = restored.stored(seats[0].code)
            assert least <= table.ply < len(acknowledged)
            assert [move.text for move in table.moves] == list(acknowledged.values())[: table.ply]
            seats[table.game.to_move].by_way_of(restored).play(acknowledged[table.ply])


def test_a_damaged_table_stops_no_move_to_postgres(tmp_path, postgres):
    with App(tmp_path) as server:
        bad, good = server.started_table()[0], server.started_table()[0]
    run_sql(server.database, "UPDATE log SET body = '{' WHERE table_code = :it", it=bad.code)
    restore(Location(server.database), Location(target := postgres.new_database()))
    assert stored_table(target, good.code).status == "playing"
    with App(tmp_path, database=target) as moved:
        assert refusal(bad.by_way_of(moved).request("GET")) == (503, "table_damaged")


def test_nothing_is_ever_overwritten(server, tmp_path):
    server.open_table()
    source, backup, target = (
        Location(server.database),
        tmp_path / "backup",
        Location(tmp_path / "new"),
    )
    back_up(source, backup)
    restore(Location(backup), target)
    for attempt, words in [
        (lambda: back_up(source, backup), "already exists"),
        (lambda: back_up(source, tmp_path / "no" / "backup"), "There is no folder"),
        (lambda: back_up(Location(tmp_path / "missing"), tmp_path / "other"), "no such file"),
        (lambda: restore(Location(backup), target), "already holds games"),
        (lambda: restore(Location(backup), source), "another Sobremesa is using it"),
    ]:
        with pytest.raises(StorageError, match=words):
            attempt()
    assert sorted(it.name for it in tmp_path.iterdir()) == ["backup", "new", "new.lock"]


def test_a_damaged_backup_is_refused_and_leaves_no_database(tmp_path):
    backup = stored_evening(tmp_path, "2-evening-backup")
    whole = backup.read_bytes()
    for damaged in (whole[:-4096], whole[:-4096] + bytes(4096), whole[:4096]):
        backup.write_bytes(damaged)
        with pytest.raises(StorageError, match=r"malformed|damaged"):
            restore(Location(backup), Location(tmp_path / "new"))
        assert list(tmp_path.glob("new*")) == []


def test_a_backup_in_wal_mode_is_restored_from_a_read_only_disk(tmp_path, monkeypatch):
    """The release wrote them so. Root may write anywhere, so the folder is watched instead."""
    (tmp_path / "disk").mkdir()
    backup = stored_evening(tmp_path / "disk", "2-evening-backup")
    untouched = backup.parent.stat().st_mtime_ns
    monkeypatch.setattr("os.access", lambda _path, mode: mode != os.W_OK)
    assert restore(Location(backup), Location(tmp_path / "new")) == 4
    assert backup.parent.stat().st_mtime_ns == untouched


def test_a_database_with_no_games_is_filled_even_if_its_server_was_killed(tmp_path):
    with Server(tmp_path) as server:
        code = server.open_table().code
        run_sql(server.database, "DELETE FROM log")
        run_sql(server.database, "DELETE FROM tables")
    assert restore(Location(stored_evening(tmp_path)), Location(server.database)) == 4
    codes = [row.code for row in run_sql(server.database, "SELECT code FROM tables")]
    assert (len(codes), code in codes) == (4, False)
