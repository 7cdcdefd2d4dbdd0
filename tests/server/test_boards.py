"""A board file, from the lobby."""

from tests.support.boards import LARGE, SMALL, as_toml

STALLING = LARGE | {"crystals": dict.fromkeys(LARGE["crystals"], 1)}


def load(seat, data, name="board"):
    return seat.request("POST", f"options/{name}", content=data)


def test_the_host_loads_a_file_and_the_game_is_played_on_it(server):
    host = server.open_table("gus")
    guest = host.invite("Beto")
    data = as_toml(SMALL).upper().encode("utf-16")
    assert load(guest, data).status_code == 403
    assert load(host, data).status_code == 200
    assert (guest.state()["options"]["board"], guest.state()["warnings"]) == (SMALL, [])
    host.post("start").raise_for_status()
    assert guest.state()["view"]["board"] == SMALL
    assert load(host, as_toml(LARGE).encode()).status_code == 409


def test_a_bad_file_names_its_fault_and_changes_nothing(server):
    host = server.open_table("gus", board=SMALL)
    before = host.state()
    for data, status, words in (
        (as_toml(SMALL).replace("homes", "hommes").encode(), 422, "Did you mean 'homes'?"),
        (b"#" * 70_000, 422, "at most 64 KB"),
        (b"#" * 200_000, 413, "at most"),
    ):
        reply = load(host, data)
        assert (reply.status_code, words in reply.json()["message"]) == (status, True)
    assert load(host, b"", name="patience").json()["error"] == "unknown_option"
    assert host.post("options", options={"board": "board.toml"}).json()["error"] == "bad_board"
    assert host.state() == before


def test_the_lobby_is_warned_of_a_board_that_stalls(server):
    (warning,) = server.open_table("gus", board=STALLING).state()["warnings"]
    assert warning["code"] == "board_stalls"
    assert 4 in warning["params"]["players"]


def test_new_tables_begin_with_the_server_s_board(seeded):
    server = seeded(1, options={"gus": {"board": SMALL}})
    assert server.open_table("gus").state()["options"]["board"] == SMALL
    assert server.open_table("gus", board=LARGE).state()["options"]["board"] == LARGE
    assert "board" not in server.open_table("campo").state()["options"]
