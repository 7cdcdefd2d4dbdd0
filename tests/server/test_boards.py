"""A board file, from the lobby and from the command line."""

import json

import sobremesa
from tests.support.boards import LARGE, SMALL, as_toml
from tests.support.command import run
from tests.support.server import Server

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


def test_serve_gives_new_tables_its_board(tmp_path):
    (tmp_path / "mine.toml").write_text(as_toml(SMALL))
    with Server(tmp_path, "--board", "mine.toml") as server:
        assert server.open_table("gus").state()["options"]["board"] == SMALL
        assert server.open_table("gus", board=LARGE).state()["options"]["board"] == LARGE
        assert "board" not in server.open_table("campo").state()["options"]


def test_play_takes_a_board_and_its_record_needs_no_file(tmp_path):
    board, record = tmp_path / "mine.toml", tmp_path / "game.json"
    board.write_text(as_toml(STALLING))
    code, output = run("play", "gus", "--board", board, "--record", record, typed="1\n" * 5000)
    assert (code, "Warning: On this board" in output, "marron" in output) == (0, True, True)
    board.unlink()
    game = sobremesa.from_record(json.loads(record.read_bytes()))
    assert (game.is_over, game.position()["options"]["board"]) == (True, STALLING)


def test_commands_refuse_a_board_that_they_cannot_use(tmp_path):
    (tmp_path / "bad.toml").write_text("die = [0]")
    for arguments, words in (
        (["play", "gus", "--board", "none.toml"], "none.toml: Can't read it"),
        (["play", "campo", "--board", "bad.toml"], "Campo Explosivo takes no 'board' file"),
        (["serve", "--host", "127.0.0.1", "--board", "bad.toml"], "bad.toml: Bad board: the key"),
    ):
        code, output = run(*arguments, cwd=tmp_path)
        assert (code, words in output) == (1, True)
