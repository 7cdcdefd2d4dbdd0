"""Boxes and presets at a table."""

import sobremesa
from tests.support.server import finish, rematched

PRESETS = sobremesa.describe("gus")["presets"]


def test_the_route_gives_a_table_s_counts_beside_the_printed_ones(server):
    question = {"players": 7, "options": {"box": {"roles": {"saboteur": 1}, "hand": 10}}}
    reply = server.http.post("/api/games/saboteur/box", json=question).json()
    assert reply["box"]["roles"] == {"miner": 7, "saboteur": 1, "selfish": 0}
    assert reply["printed"]["roles"] == {"miner": 5, "saboteur": 3, "selfish": 0}
    assert reply["refusal"]["params"]["fault"] == "too_few_cards"
    assert server.http.post("/api/games/gus/box", json={}).json()["error"] == "unknown_option"


def test_a_box_that_no_table_could_play_is_refused_at_once(server):
    host = server.open_table("campo")
    before = host.state()
    reply = host.request("POST", "options/box", content="size = 4".encode("utf-16"))
    assert (reply.status_code, reply.json()["params"]["place"]) == (422, "tiles")
    assert host.state() == before


def test_a_box_for_a_small_table_warns_the_lobby_and_stops_a_larger_one(server):
    host = server.open_table("saboteur", box={"hand": 16})
    (warning,) = host.state()["warnings"]
    assert (warning["code"], warning["params"]["players"][0]) == ("box_unplayable", 5)
    for _ in range(4):
        host.post("bots", level="easy").raise_for_status()
    assert host.post("start").json()["error"] == "bad_box"
    host.post("options", options={"box.hand": 13}).raise_for_status()
    host.post("start").raise_for_status()
    assert len(host.state()["view"]["hand"]) == 13


def test_a_preset_is_where_a_group_begins_and_its_own_rules_go_first(server):
    assert server.open_table("gus").state()["options"]["board"] == PRESETS["fair"]["board"]
    host = server.open_table("campo")
    host.post("game", game="gus", preset="uneven").raise_for_status()
    assert (host.state()["options"]["board"], host.state()["warnings"]) == (
        PRESETS["uneven"]["board"],
        [],
    )
    host.post("options", options={"board.homes": [0, 1, 2, 3]}).raise_for_status()
    host.post("game", game="campo").raise_for_status()
    host.post("game", game="gus", preset="uneven").raise_for_status()
    assert host.state()["options"]["board"]["homes"] == [0, 1, 2, 3]
    assert "Did you mean 'fair'?" in host.post("game", game="gus", preset="fiar").json()["message"]


def test_a_rematch_keeps_the_box(server):
    seats = server.started_table(people=2, game="campo", box={"size": 5})
    finish(seats)
    host, _ = rematched(seats)
    assert len(host.state()["view"]["tiles"]) == 5


def test_a_file_sets_its_other_options_too(server):
    host = server.open_table(rounds=1)
    host.request("POST", "options/box", content=b"hand = 4\n[options]\ndistance = 11")
    options = host.state()["options"]
    assert (options["box"], options["distance"], options["rounds"]) == ({"hand": 4}, 11, 1)


def test_the_lobby_s_figures_cover_every_table_and_have_a_nearly_even_one(server):
    games = {it["name"]: it for it in server.http.get("/api/games").json()}
    assert [name for name in games if games[name]["sides"]] == ["saboteur"]
    shares = games["saboteur"]["sides"]["shares"]
    assert list(shares) == [str(players) for players in range(3, 11)]
    assert all(min(abs(it - 0.5) for it in each.values()) < 0.1 for each in shares.values())
