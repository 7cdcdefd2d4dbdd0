"""What the server gives screens besides a view: reactions, an earlier view, and a shared screen."""

import json

from benchmarks import costly_inputs as costly
from sobremesa.server.rate_limits import LINES_OF_TALK
from tests.support.app import App
from tests.support.play import retraced
from tests.support.server import finish, receive, refusal, stored_table


def test_a_reaction_reaches_the_table_and_stays_out_of_the_record(server):
    seats = ana, bo = server.started_table(people=2, game="campo", sudden_death=True)
    with bo.live() as socket:
        receive(socket)
        ana.post("reactions", reaction="gasp").raise_for_status()
        assert [(it["seat"], it["reaction"]) for it in receive(socket)["talk"]] == [(0, "gasp")]
    assert refusal(ana.post("reactions", reaction="<b>")) == (422, "bad_field")
    assert refusal(ana.spectator().post("reactions", reaction="gasp")) == (401, "token_missing")
    finish(seats)
    assert ana.request("GET", "record").json()["talk"] == []


def test_reactions_and_talk_share_one_limit(tmp_path):
    with App(tmp_path, rate_limits=True) as server:
        ana = server.open_table()
        for _ in range(LINES_OF_TALK.most):
            ana.post("reactions", reaction="laugh").raise_for_status()
        for reply in (ana.post("reactions", reaction="laugh"), ana.post("chat", text="Hi")):
            assert refusal(reply) == (429, "too_much_talk")
        server.wait(LINES_OF_TALK.seconds)
        ana.post("chat", text="Hi").raise_for_status()


def test_an_earlier_view_is_the_one_that_the_caller_had_then(server):
    seats = server.started_table()
    seats[0].play()
    askers = (seats[1], seats[1].spectator())
    then = [each.state()["view"] | {"events": []} for each in askers]
    seats[1].play()
    assert [it.request("GET", f"view?at={then[0]['event_count']}").json() for it in askers] == then


def test_a_long_game_is_found_as_it_was_at_any_event(tmp_path):
    record = costly.long_record(450)
    costly.store_table(tmp_path / "db", "BCDFG", record)
    table = stored_table(tmp_path / "db", "BCDFG")
    for game in retraced(record):
        assert table.match.game_when(game.view(None).event_count).position() == game.position()
    assert table.match.game_when(10**9).position() == table.game.position()


def test_the_table_is_told_while_it_has_a_shared_screen(server):
    ana = server.open_table()
    with ana.live() as socket, ana.spectator().live():
        assert not receive(socket)["has_screen"]
        with ana.spectator().live(screen=True):
            assert json.loads(socket.recv())["has_screen"]
        assert not json.loads(socket.recv())["has_screen"]
