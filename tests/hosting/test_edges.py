"""Each limit at its edge and just past it, on a server whose memory and CPU time are capped."""

import json
import resource
import select
import socket
import sys
from contextlib import ExitStack

import pytest
import tomli_w
from websockets.exceptions import ConnectionClosed

import sobremesa
from benchmarks import costly_inputs as costly
from sobremesa.core.lenient_toml import MOST_BYTES
from sobremesa.core.records import MAX_MOVES, MAX_RECORD_BYTES
from sobremesa.server.body_limit import MAX_BODY_BYTES, MAX_HELD_BYTES, MAX_SOCKET_MESSAGE_BYTES
from sobremesa.tables.commands.talk import MAX_LINES
from sobremesa.tables.model.match import MAX_PLIES
from tests.support.command import run
from tests.support.server import PATIENCE, Seat, Server, receive, refusal, wait_until

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux can cap another process"
)

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def longest():
    return costly.long_record(MAX_MOVES)


@pytest.fixture(scope="module")
def capped(tmp_path_factory, longest):
    """Its workers inherit the caps. Its table is one move and one line short of its limits."""
    folder = tmp_path_factory.mktemp("capped")
    talk = costly.long_record(0, MAX_LINES - 1)["talk"]
    almost = longest | {"moves": longest["moves"][: MAX_PLIES - 1], "talk": talk}
    costly.store_table(folder / "tables.sqlite3", "BCDFG", almost)
    with Server(folder, "--no-rate-limits") as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (700_000_000,) * 2)
        resource.prlimit(server.process.pid, resource.RLIMIT_CPU, (300, 300))
        server.http.timeout = 10 * PATIENCE
        yield server


def post(server, route, body):
    content = body if isinstance(body, bytes) else json.dumps(body)
    return server.http.post(f"/api/{route}", content=content, headers=JSON)


def test_the_fullest_table_is_ended_saved_opened_replayed_reviewed_and_followed(
    capped, longest, tmp_path
):
    seats = ana, _ = [Seat(capped, "BCDFG", costly.token_for("BCDFG", seat)) for seat in range(2)]
    moves = longest["moves"][:MAX_PLIES]
    game = sobremesa.from_record(longest | {"moves": moves[:-1]})
    ana.post("chat", text=costly.LONGEST_LINE).raise_for_status()
    assert refusal(ana.post("chat", text="One more")) == (409, "talk_full")
    with ana.socket(max_size=None) as live:
        live.send(json.dumps({"token": ana.token}))
        snapshot = receive(live)
        assert (snapshot["view"], len(snapshot["talk"])) == (game.view(0).as_dict(), MAX_LINES)
        seats[game.to_move].post("moves", ply=MAX_PLIES - 1, move=moves[-1]).raise_for_status()
        assert (snapshot["stopped"], receive(live)["stopped"]) == (False, True)
    game.play(moves[-1])
    past = seats[game.to_move].post("moves", ply=MAX_PLIES, move=game.legal_moves()[0])
    assert refusal(past) == (409, "too_many_moves")
    assert refusal(seats[game.to_move].request("GET", "hint")) == (409, "not_your_turn")
    state = ana.state()
    assert (state["status"], state["view"]) == ("over", game.view(0).as_dict())

    file = ana.request("GET", "record").raise_for_status().content
    record = post(capped, "records", file).raise_for_status().json()
    assert (record, record["moves"], len(record["talk"])) == (json.loads(file), moves, MAX_LINES)
    assert post(capped, "moments", {"record": record, "seat": 0}).json()["view"] == state["view"]
    (chart,) = post(capped, "reviews", {"record": record}).json()["charts"]
    assert chart["plies"][-1] == MAX_PLIES
    (tmp_path / "file").write_text(json.dumps(record | {"moves": moves[:50]}, indent=4))
    assert run("replay", tmp_path / "file")[0] == 0
    following = Seat(capped, ana.post("rematch").json()["code"], ana.token).state()
    assert (following["status"], following["games_played"]) == ("playing", 1)


def test_a_record_s_moves_and_talk(capped, longest):
    line = {"seat": 0, "name": "", "ply": MAX_MOVES, "at": 0, "subject": "a", "says": "b"}
    record = longest | {"talk": [line] * MAX_MOVES}
    assert post(capped, "records", record).json() == record
    first = post(capped, "moments", {"record": record, "ply": 0}).json()
    last = capped.http.get(f"/api/moments/{first['replay']}?since=99999999").json()
    assert (last["ply"], last["view"]["events"]) == (MAX_MOVES, [])
    assert post(capped, "reviews", {"record": record}).json()["charts"][0]["plies"][-1] == MAX_MOVES
    for key in ("moves", "talk"):
        past = longest | {key: [*record[key], record[key][0]]}
        assert refusal(post(capped, "records", past)) == (422, "bad_record")


def test_a_record_s_bytes(capped):
    def of_size(size):
        record = costly.long_record(3) | {"names": ["", "Bo"]}
        return record | {"names": ["x" * (size - len(json.dumps(record))), "Bo"]}

    opened = post(capped, "records", of_size(MAX_RECORD_BYTES)).raise_for_status().json()
    for route in ("moments", "reviews"):
        post(capped, route, {"record": opened}).raise_for_status()
        assert (
            refusal(post(capped, route, b" " * (MAX_RECORD_BYTES + MAX_BODY_BYTES + 1)))[0] == 413
        )
    assert refusal(post(capped, "records", of_size(MAX_RECORD_BYTES + 1))) == (413, "too_large")
    # It is within the limit as sent, but wouldn't be when it came back to be replayed.
    swelling = json.dumps(opened | {"names": ["ñ" * 5_000_000, "Bo"]}, ensure_ascii=False)
    assert refusal(post(capped, "records", swelling.encode())) == (413, "too_large")


@pytest.mark.parametrize("unit", [b"[],", b'"",', b"[", b'{"a":'])
def test_a_record_of_millions_of_values_is_refused_within_the_cap(capped, unit):
    body = b"[" + unit * (MAX_RECORD_BYTES // len(unit) - 1)
    assert refusal(post(capped, "records", body)) == (422, "bad_file")
    assert refusal(post(capped, "reviews", body)) == (400, "bad_json")


def test_the_records_that_are_held_at_once(capped):
    head = f"POST /api/records HTTP/1.1\r\nHost: x\r\nContent-Length: {MAX_RECORD_BYTES}\r\n\r\n"
    long = json.dumps(costly.long_record(3)).encode().ljust(2 * MAX_BODY_BYTES)
    with ExitStack() as stack:
        lines = []
        for _ in range(MAX_HELD_BYTES // MAX_RECORD_BYTES + 1):
            lines.append(stack.enter_context(socket.create_connection(("127.0.0.1", capped.port))))
            lines[-1].sendall(head.encode() + bytes(MAX_RECORD_BYTES - 1))
        (refused,), _, _ = select.select(lines, [], [], PATIENCE)
        assert refused.recv(100).startswith(b"HTTP/1.1 429")
        post(capped, "records", long.strip()).raise_for_status()
        capped.started_table()[0].play()
    wait_until(lambda: post(capped, "records", long).status_code == 200, "room again")


def test_a_body_a_board_a_name_and_a_line(capped):
    new = json.dumps({"game": "gus", "name": costly.LONGEST_NAME}).encode()
    host = Seat(capped, **post(capped, "tables", new.ljust(MAX_BODY_BYTES)).json())
    assert refusal(post(capped, "tables", new.ljust(MAX_BODY_BYTES + 1))) == (413, "too_large")
    assert refusal(host.post("players", name=costly.LONGEST_NAME + "x")) == (422, "name_too_long")
    assert refusal(host.post("chat", text=costly.LONGEST_LINE + "x")) == (422, "chat_too_long")
    # Gothic letters, which take twelve bytes each when a program sends the board back as JSON
    typed = tomli_w.dumps(costly.SLOW_BOARD)
    for place, colour in enumerate(costly.SLOW_BOARD["crystals"]):
        typed = typed.replace(colour, chr(0x10330 + place) * len(colour))
    file = typed.encode().ljust(MOST_BYTES)
    assert refusal(host.request("POST", "options/board", content=file + b" ")) == (422, "bad_board")
    host.request("POST", "options/board", content=file).raise_for_status()
    again = {"game": "gus", "name": "Ana", "options": host.state()["options"]}
    assert (
        Seat(capped, **post(capped, "tables", again).json()).state()["options"] == again["options"]
    )


def test_a_socket_s_message(capped):
    with capped.open_table().live() as live:
        receive(live)
        live.send('{"type": "ping"}'.ljust(MAX_SOCKET_MESSAGE_BYTES))
        assert receive(live)["type"] == "pong"
        live.send('{"type": "ping"}'.ljust(MAX_SOCKET_MESSAGE_BYTES + 1))
        with pytest.raises(ConnectionClosed):
            receive(live)
