import pytest

from sobremesa.games import GAMES
from sobremesa.tables.errors import NotFound
from sobremesa.tables.replays import frames
from tests.support.play import finished, retraced
from tests.support.server import refusal


@pytest.mark.parametrize("name", GAMES)
def test_a_step_names_its_record_by_a_key_and_gets_only_new_events(server, name):
    record = finished(name, 4).record()
    key = server.http.post("/api/moments", json={"record": record, "ply": 0}).json()["replay"]
    views = [game.view(1) for game in retraced(record)]
    for ply in (len(views) - 1, 1, len(views) // 2, len(views) - 2):
        since = views[ply - 1].event_count
        asked = {"ply": ply, "seat": 1, "since": since}
        moment = server.http.get(f"/api/moments/{key}", params=asked).json()
        assert (moment["ply"], moment["view"]) == (ply, views[ply].as_dict(since))
    whole, rest = (
        server.http.get(f"/api/moments/{key}?seat=all&since={since}").json() for since in (0, 20)
    )
    assert whole["view"]["events"][20:] == rest["view"]["events"] != []


def test_a_step_that_cannot_be_made_names_the_cause(server):
    record = finished("campo", 2).record()
    record["moves"][5] = "fly"
    key = server.http.post("/api/moments", json={"record": record, "ply": 5}).json()["replay"]
    for path, wanted in {
        f"{key}?ply=6": (422, "bad_record"),
        f"{key}?ply=99999": (422, "bad_field"),
        f"{key}?ply=1&seat=2": (422, "no_such_seat"),
        f"{key}?seat=everyone": (422, "bad_field"),
        "forgotten": (404, "no_such_replay"),
    }.items():
        assert refusal(server.http.get(f"/api/moments/{path}")) == wanted
    for body, wanted in {"{": "bad_json", "[]": "bad_json", '{"ply": 1}': "bad_field"}.items():
        assert server.http.post("/api/moments", content=body).json()["error"] == wanted


def test_the_records_that_were_asked_about_longest_ago_are_forgotten(monkeypatch):
    monkeypatch.setattr(frames, "MOST_MOVES_KEPT", 700)
    first, second, third = (
        finished("campo", 2, seed=seed).record() | {"moves": []} for seed in range(3)
    )
    kept, forgotten = frames.keep(first), frames.keep(second)
    frames.frame_of(kept, 0, None, 0)
    frames.keep(third)
    assert frames.frame_of(kept, 0, None, 0)["replay"] == kept
    with pytest.raises(NotFound):
        frames.frame_of(forgotten, 0, None, 0)


def test_a_record_is_reviewed_and_a_damaged_one_is_refused(server):
    record = finished("campo", 2).record()
    review = server.http.post("/api/reviews", json={"record": record}).json()
    assert (review["measure"], review["charts"][0]["plies"][-1]) == ("chance", len(record["moves"]))
    for damage in ({"moves": ["fly"]}, {"game": "chess"}, {"talk": [{"seat": 9}]}):
        reply = server.http.post("/api/reviews", json={"record": record | damage})
        assert refusal(reply) == (422, "bad_record")
