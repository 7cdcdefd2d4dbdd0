import pytest

from sobremesa.games import GAMES
from sobremesa.tables.live.pause_holds import LONGEST_HOLD_SECONDS
from tests.support.server import receive, refusal


def test_the_clock_is_off_until_the_host_sets_it(server):
    ana, bo, _ = server.started_table()
    assert (ana.state()["settings"]["clock"], ana.state()["seconds_left"]) == (0, None)
    assert refusal(bo.post("settings", clock=30)) == (403, "host_only")
    assert refusal(ana.post("settings", clock=-1)) == (422, "bad_field")
    ana.post("settings", clock=600)
    assert bo.state()["seconds_left"] == 600
    ana.post("settings", clock=0)
    assert bo.state()["seconds_left"] is None


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_turn_is_played_when_time_runs_out(server, name):
    ana, bo, _ = server.started_table(game=name)
    with bo.live() as socket:
        ana.post("settings", clock=1)
        while (state := receive(socket))["view"]["to_move"] == 0:
            pass
        ana.post("settings", clock=0)
    assert 0 < state["seconds_left"] <= 1
    notes = [(line["seat"], line["note"]) for line in ana.state()["talk"]]
    assert notes[0] == (0, "timed_out") not in notes[1:2]


def test_downtime_costs_nobody_time(server):
    ana, *_ = server.started_table()
    ana.post("settings", clock=15)
    server.wait(10)
    assert ana.state()["seconds_left"] == 5
    server.kill()
    server.clock.advance(60)
    server.start()
    state = ana.state()
    assert (state["ply"], state["seconds_left"]) == (0, 15)


def test_after_a_restart_the_clock_waits_for_someone_to_come_back(server):
    ana, *_ = server.started_table()
    ana.post("settings", clock=2)
    server.kill()
    server.start()
    server.wait(5)
    state = ana.spectator().state()
    assert (state["ply"], state["seconds_left"]) == (0, None)
    assert [player["host"] for player in state["players"]] == [True, False, False]
    with ana.live() as socket:
        assert receive(socket)["seconds_left"] == 2
        assert receive(socket)["ply"] == 1


def test_a_table_that_everyone_has_left_is_kept_for_them(server):
    ana, *_ = server.started_table()
    ana.post("settings", clock=30)
    server.wait(100)
    state = ana.spectator().state()
    assert (state["ply"], state["seconds_left"]) == (0, None)
    with ana.live() as socket:
        assert [receive(socket)["ply"] for _ in range(2)] == [0, 1]


def test_the_clock_stands_still_while_the_mover_reads_and_for_nobody_else(server):
    ana, bo, _ = server.started_table()
    with ana.live() as mover, bo.live() as other:
        other.send('{"type": "reading"}')
        ana.post("settings", clock=10)
        server.wait(4)
        mover.send('{"type": "reading"}')
        server.wait(30)
        assert (ana.state()["ply"], ana.state()["seconds_left"]) == (0, None)
        mover.send('{"type": "ready"}')
        assert ana.state()["seconds_left"] == 6
        server.wait(6)
        assert ana.state()["ply"] == 1


def test_reading_again_and_again_does_not_stop_the_clock_for_ever(server):
    ana, *_ = server.started_table()
    with ana.live() as socket:
        ana.post("settings", clock=10)
        for _ in range(int(LONGEST_HOLD_SECONDS) + 10):
            assert ana.state()["ply"] == 0
            socket.send('{"type": "reading"}')
            server.wait(1)
    assert ana.state()["talk"][0]["note"] == "timed_out"
