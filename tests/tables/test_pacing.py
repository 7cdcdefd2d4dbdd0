"""Long work leaves the event loop to other tables. `benchmarks.waits` measures for how long."""

import asyncio
import json

import pytest

from benchmarks import costly_inputs as costly
from sobremesa.core.spec import GameSpec
from sobremesa.server.long_json import json_text
from sobremesa.server.snapshots import snapshot_for
from sobremesa.tables import pacing
from sobremesa.tables import table as tables
from sobremesa.tables.commands import lobby
from sobremesa.tables.model.table import Table
from tests.conformance.matches import every_game
from tests.support.boards import LARGE
from tests.support.play import finished
from tests.support.registries import new_lobby, registry_at
from tests.support.server import stored_table


def test_a_long_log_is_loaded_in_pieces(tmp_path, monkeypatch):
    costly.store_table(tmp_path / "db", "BCDFG", costly.long_record(1200))
    applied, apply = [], Table.apply
    monkeypatch.setattr(Table, "apply", lambda *it: applied.append(apply(*it)))
    monkeypatch.setattr(pacing, "_PIECE_SECONDS", -1)
    monkeypatch.setattr(pacing, "_PAUSE_SECONDS", 0)

    async def scene():
        async with registry_at(tmp_path / "db") as registry:
            loading, seen = asyncio.create_task(registry.find("BCDFG")), set()
            while not loading.done():
                seen.add(len(applied))
                await asyncio.sleep(0)
            assert (loading.result().log.table.ply, len(seen) > 1200) == (1200, True)

    asyncio.run(scene())


@every_game
@pytest.mark.parametrize("seat", [None, 1])
def test_a_state_that_is_written_in_pages_is_the_same_state(tmp_path, monkeypatch, spec, seat):
    monkeypatch.setattr(tables, "_MOVES_BETWEEN_COPIES", 7)
    game, talk = finished(spec.name, 3), [{"seat": 0, "text": str(it)} for it in range(250)]
    record = game.record() | {"names": list("ABC"), "talk": talk}
    costly.store_table(tmp_path / "db", "BCDFG", record)
    table = stored_table(tmp_path / "db", "BCDFG")
    state = snapshot_for(table, None if seat is None else table.seats[seat].key)
    assert {type(state["talk"]), type(state["view"]["events"])} == {pacing.Paged}
    written = json.loads(asyncio.run(json_text(state)))
    assert (written["view"], written["talk"]) == (game.view(seat).as_dict(), table.talk)


def test_a_board_s_trial_games_are_played_by_a_worker(tmp_path, monkeypatch):
    poor = LARGE | {"crystals": dict.fromkeys(LARGE["crystals"], 1)}
    monkeypatch.setattr(GameSpec, "cautions", lambda *_: pytest.fail("They ran in the server."))

    async def scene():
        async with registry_at(tmp_path / "db") as registry:
            log = await new_lobby(registry, "gus", board=poor)
            table, warned = log.table, [len(log.table.warnings)]
            log.listeners.append(
                lambda _: warned.append(len(snapshot_for(table, None)["warnings"]))
            )
            for board in (table.spec.resolve({})["board"], poor):
                await log.submit(lambda it, to=board: lobby.set_options(it, "token", {"board": to}))
            assert warned == [1, 0, 1]

    asyncio.run(scene())
