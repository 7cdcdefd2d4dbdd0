import asyncio
import threading

import sobremesa
from sobremesa.tables.commands import joining, lobby, play
from sobremesa.tables.live import bot_driver
from sobremesa.tables.model.members import Profile
from sobremesa.tables.model.table import Entry, Table
from tests.support.play import finished, retraced
from tests.support.registries import first_move, reaches, registry_at, table_with_bots
from tests.support.server import PATIENCE


def test_a_thinking_bot_delays_no_other_table(tmp_path, monkeypatch):
    thinking, release = threading.Event(), threading.Event()

    def slow_if_easy(level, seed):
        if level == "easy":
            thinking.set()
            release.wait(PATIENCE)
        return sobremesa.bot(level, seed)

    async def scene():
        async with registry_at(tmp_path / "db") as registry:
            slow, quick = await table_with_bots(registry, "easy"), await table_with_bots(registry)
            await first_move(slow)
            await asyncio.to_thread(thinking.wait)
            await first_move(quick)
            await reaches(quick, 3)
            assert slow.table.ply == 1
            release.set()
            await reaches(slow, 3)

    monkeypatch.setattr(bot_driver, "make_bot", slow_if_easy)
    asyncio.run(scene())


def test_a_bot_thinks_during_its_pause_so_its_delay_tells_nothing(tmp_path, monkeypatch):
    pausing, thinking = threading.Event(), threading.Event()
    overlaps = []

    def thinker(level, seed):
        thinking.set()
        overlaps.append(pausing.wait(5))
        return sobremesa.bot(level, seed)

    async def pause(_self):
        pausing.set()
        overlaps.append(await asyncio.to_thread(thinking.wait, 5))

    async def scene():
        async with registry_at(tmp_path / "db") as registry:
            log = await table_with_bots(registry)
            await first_move(log)
            await reaches(log, 3)

    monkeypatch.setattr(bot_driver, "make_bot", thinker)
    monkeypatch.setattr(bot_driver.BotDriver, "_pause", pause)
    asyncio.run(scene())
    assert (len(overlaps) >= 4, all(overlaps)) == (True, True)


def test_a_failing_bot_does_not_freeze_its_table(tmp_path, monkeypatch, caplog):
    async def scene():
        async with registry_at(tmp_path / "db") as registry:
            log = await table_with_bots(registry)
            await first_move(log)
            await reaches(log, 3)

    monkeypatch.setattr(
        bot_driver, "make_bot", lambda level, _: {"random": sobremesa.bot(level)}[level]
    )
    asyncio.run(scene())
    assert "A normal bot failed" in caplog.text


def test_a_repeat_does_nothing_even_when_the_same_seat_moves_next():
    for seed in range(20):
        record = finished("saboteur", 3, seed=seed).record()
        movers = [game.to_move for game in retraced(record)]
        if doubles := [ply for ply in range(len(movers) - 1) if movers[ply] == movers[ply + 1]]:
            break
    table = Table("BCDFG", "saboteur", record["seed"])
    for name in "ABC":
        table.apply(joining.join(table, joining.Visitor(name, Profile(name))))
    table.apply(lobby.start(table, "A"))
    ply = doubles[0]
    for seat, move in zip(movers[: ply + 1], record["moves"], strict=False):
        table.apply(Entry("move", {"seat": seat, "move": move}))
    assert play.move(table, movers[ply], ply, record["moves"][ply]) is None
