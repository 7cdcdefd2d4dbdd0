import pytest

import sobremesa
from sobremesa.server.models import replies
from tests.bots.test_coach import record_of
from tests.server.test_declared_models import check
from tests.support.play import finished
from tests.support.server import Seat, finish, refusal, rematched


def test_the_coach_s_remarks(server):
    asked = {"record": record_of("W 3,0"), "seat": 0}
    reply = server.http.post("/api/coach", json=asked).json()
    check(replies.Coaching, reply)
    assert [it["best"] for it in reply["remarks"]] == ["EW 3,0"]
    assert refusal(server.http.post("/api/coach", json=asked | {"seat": 3}))[1] == "no_such_seat"


def test_a_second_try_survives_a_restart_and_counts_in_no_standings(seeded):
    server, record = seeded(1), finished("campo", 3, sudden_death=True).record()
    then = sobremesa.from_record(record | {"moves": record["moves"][:7]})
    asked = {"record": record, "ply": 7, "name": "Ana"}
    ana = Seat(server, **server.http.post("/api/retries", json=asked).raise_for_status().json())
    server.kill()
    server.start()
    state = ana.state()
    assert (state["seat"], state["view"]["legal_moves"]) == (then.to_move, then.legal_moves())
    assert [it["bot"] for it in state["players"]].count("normal") == 2
    assert {it["wins"] for it in finish([ana])["players"]} == {0}
    assert sobremesa.from_record(ana.request("GET", "record").json()).is_over
    assert ana.group()["standings"] == []
    (ana,) = rematched([ana])
    finish([ana])
    assert {it["games"] for it in ana.group()["standings"]} == {1}


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"ply": 9999}, "bad_field"),
        ({"level": "os:system"}, "unknown_level"),
        ({"name": " "}, "name_missing"),
    ],
)
def test_a_bad_second_try_is_refused(server, change, error):
    asked = {"record": record_of("W 3,0"), "ply": 0, "name": "Ana"} | change
    assert refusal(server.http.post("/api/retries", json=asked))[1] == error


def test_a_bot_s_accusation_has_its_reason_at_the_table_and_in_the_record(seeded):
    (ana,) = seeded(3).started_table(people=1, bots=4)
    lines = [it for it in finish([ana])["talk"] if it.get("says") == "suspect"]
    assert lines
    assert all("because" in it for it in lines)
    kept = ana.server.http.post("/api/records", content=ana.request("GET", "record").content).json()
    assert [it["because"] for it in kept["talk"] if "because" in it] == [
        it["because"] for it in lines
    ]
