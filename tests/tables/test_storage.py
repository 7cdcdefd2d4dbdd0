"""Tables on each kind of database."""

import asyncio
import gc
import weakref

import pytest

from sobremesa.server.snapshots import snapshot_for
from sobremesa.tables import groups
from sobremesa.tables import registry as registries
from sobremesa.tables.commands import lobby, play, talk
from sobremesa.tables.errors import Conflict, NotFound, StorageError
from sobremesa.tables.live.table_log import TableLog
from sobremesa.tables.storage.expiry import expire
from tests.support.registries import first_move, new_lobby, reaches, registry_at, table_with_bots
from tests.support.server import age, run_sql, stored_table, wait_until


async def until(check):
    await asyncio.to_thread(wait_until, check)


def test_a_move_that_cannot_be_stored_shows_nothing(database):
    async def scene():
        async with registry_at(database) as registry:
            log = await table_with_bots(registry)
            before, announced = snapshot_for(log.table, "token"), []
            log.listeners.append(announced.append)
            run_sql(database, "ALTER TABLE log RENAME TO away")
            with pytest.raises(StorageError):
                await first_move(log)
            assert (snapshot_for(log.table, "token"), announced) == (before, [])
            run_sql(database, "ALTER TABLE away RENAME TO log")
            await first_move(log)
            assert announced

    asyncio.run(scene())


def test_of_two_writers_racing_for_one_move_the_second_is_refused(database):
    async def scene():
        async with registry_at(database) as registry:
            log = await table_with_bots(registry)
            rival = TableLog(stored_table(database, log.table.code), registry.store, registry.files)
            moves = first_move(log), first_move(rival, choice=-1)
            first, second = await asyncio.gather(*moves, return_exceptions=True)
            assert (first, type(second)) == (None, Conflict)
            assert rival.table.moves[0] == log.table.moves[0]

    asyncio.run(scene())


def test_a_deleted_table_fails_no_other_write_of_its_commit(database):
    async def scene():
        async with registry_at(database) as registry:
            gone, kept = await table_with_bots(registry), await table_with_bots(registry)
            run_sql(database, "DELETE FROM log WHERE table_code = :code", code=gone.table.code)
            run_sql(database, "DELETE FROM tables WHERE code = :code", code=gone.table.code)
            moves = first_move(gone), first_move(kept)
            first, second = await asyncio.gather(*moves, return_exceptions=True)
            assert (type(first), second) == (NotFound, None)

    asyncio.run(scene())


def test_text_is_stored_as_typed(database):
    text = "'); DROP TABLE log; -- \\u0000 ñ ž 🎲 %s :code"

    async def scene():
        async with registry_at(database) as registry:
            log = await table_with_bots(registry)
            await log.submit(lambda table: talk.chat(table, 0, text))
            return log.table.code

    assert stored_table(database, asyncio.run(scene())).talk[0]["text"] == text


def test_a_table_with_any_kind_of_damage_is_named_and_the_others_open(database, caplog):
    harms = [
        "UPDATE log SET body = '[]' WHERE table_code = :code",
        "UPDATE log SET kind = 'dance' WHERE table_code = :code AND seq = 3",
        "DELETE FROM log WHERE table_code = :code AND seq = 1",
        "DELETE FROM log WHERE table_code = :code",
        "UPDATE tables SET game = 'chess' WHERE code = :code",
    ]

    async def scene():
        async with registry_at(database) as registry:
            good, *bad = [(await table_with_bots(registry)).table for _ in range(len(harms) + 1)]
        for harm, table in zip(harms, bad, strict=True):
            run_sql(database, harm, code=table.code)
        async with registry_at(database) as registry:
            for table in bad:
                with pytest.raises(StorageError, match="damaged"):
                    await registry.find(table.code)
                assert (table.code in caplog.text, table.seed in caplog.text) == (True, False)
            assert (await registry.find(good.code)).log.table.status == "playing"

    asyncio.run(scene())


def test_an_idle_table_leaves_memory_and_comes_back(database, monkeypatch):
    async def scene():
        async with registry_at(database) as registry:
            log, watched = await table_with_bots(registry), await table_with_bots(registry)
            await first_move(log)
            await reaches(log, 3)
            registry.runners[watched.table.code].sockets += 1
            code, table, view = log.table.code, weakref.ref(log.table), log.table.game.view(0)
            del log
            monkeypatch.setattr(registries, "IDLE_SECONDS", 0.05)
            await until(lambda: code not in registry.runners)
            await asyncio.sleep(0.1)
            gc.collect()
            assert (table(), list(registry.runners)) == (None, [watched.table.code])
            assert (await registry.find(code)).log.table.game.view(0) == view

    monkeypatch.setattr(registries, "IDLE_SECONDS", 10)
    asyncio.run(scene())


@pytest.mark.parametrize(("keep_days", "kept"), [(None, [1, 2, 3]), (30, [1, 3])])
def test_abandoned_lobbies_expire_and_games_only_past_a_retention_time(database, keep_days, kept):
    async def scene():
        async with registry_at(database) as registry:
            codes = [(await new_lobby(registry)).table.code for _ in range(2)]
            codes += [(await table_with_bots(registry)).table.code for _ in range(2)]
            for code, days in zip(codes, [1.1, 0.9, 31, 29], strict=True):
                age(database, code, days)
            assert await expire(registry.store.transactions, keep_days, registry.runners) == 0
        run_sql(database, "DELETE FROM reports")
        async with registry_at(database, keep_days) as registry:
            await until(lambda: len(run_sql(database, "SELECT * FROM tables")) <= len(kept))
        left = run_sql(database, "SELECT code FROM tables")
        assert {row.code for row in left} == {codes[index] for index in kept}

    asyncio.run(scene())


def test_a_table_at_its_limits_is_still_played_ended_and_followed(tmp_path, monkeypatch):
    async def scene():
        async with registry_at(tmp_path / "db") as registry:
            log = await table_with_bots(registry)
            with pytest.raises(Conflict, match="can change 4 times"):
                await log.submit(lambda table: lobby.set_settings(table, "token", {}))
            await first_move(log)
            await reaches(log, 2)
            await until(lambda: not registry.runners[log.table.code].bots.is_busy())
            with pytest.raises(Conflict, match="at most 2 moves"):
                play.move(log.table, 2, 2, log.table.game.legal_moves()[0])
            following = await groups.Groups(registry).rematch(log, log.table.spec, {}, True)
            assert registry.runners[following["code"]].log.table.status == "playing"

    for name in ("commands.play.MAX_PLIES", "table.MAX_PLIES"):
        monkeypatch.setattr(f"sobremesa.tables.{name}", 2)
    monkeypatch.setattr("sobremesa.tables.live.table_log.MAX_CHANGES", 4)
    asyncio.run(scene())


def test_rematches_asked_for_at_once_store_one_table(database, monkeypatch):
    """On one server and on another, and with a first code that is taken."""

    async def scene():
        async with registry_at(database) as registry:
            log = await table_with_bots(registry)
            await first_move(log)
            rival = TableLog(stored_table(database, log.table.code), registry.store, registry.files)
            codes = iter([log.table.code, "BBBBB", "CCCCC", "DDDDD", "FFFFF"])
            monkeypatch.setattr(groups, "fresh_code", lambda: next(codes))
            rematch = groups.Groups(registry).rematch
            asked = [rematch(each, log.table.spec, {}, True) for each in (log, log, rival)]
            (following,) = {reply["code"] for reply in await asyncio.gather(*asked)}
            stored = {row.code for row in run_sql(database, "SELECT code FROM tables")}
            assert stored == {log.table.code, following}

    monkeypatch.setattr("sobremesa.tables.model.table.MAX_PLIES", 1)
    asyncio.run(scene())
