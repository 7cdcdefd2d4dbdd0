"""Things that go wrong around real server processes. `Crowd` checks every acknowledged move."""

import json
import resource
import signal
import socket
import sys
import threading
import time
from contextlib import ExitStack, suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.hosting.test_several_servers import two_servers
from tests.support.crowd import Crowd
from tests.support.local_server import LocalServer
from tests.support.postgres import Postgres
from tests.support.server import (
    PATIENCE,
    Server,
    receive,
    refusal,
    refusal_to_start,
    wait_until,
)


def test_no_acknowledged_move_is_lost_whenever_the_server_is_killed(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        seats = server.started_table()
        acknowledged = {}

        def play_until_killed():
            with suppress(httpx.TransportError):
                while (seat := seats[0].state()["view"]["to_move"]) is not None:
                    state = seats[seat].state()
                    seats[seat].play(state["view"]["legal_moves"][-1])
                    acknowledged[state["ply"]] = state["view"]["legal_moves"][-1]

        for moves in (3, 20, 45, 80):
            player = threading.Thread(target=play_until_killed)
            player.start()
            wait_until(lambda moves=moves: len(acknowledged) >= moves, "moves")
            server.kill()
            player.join()
            server.start()
            stored = server.stored(seats[0].code)
            assert all(stored.moves[ply].text == move for ply, move in acknowledged.items())
            assert seats[0].state()["view"] == stored.game.view(0).as_dict()


def test_a_server_killed_under_load(tmp_path, database):
    with Server(tmp_path, database=database) as server, Crowd([server], tables=8) as crowd:
        crowd.plays_on()
        server.kill()
        server.start()
        crowd.plays_on()


def test_postgres_crashes_and_comes_back(tmp_path):
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        one, other = pair = two_servers(stack, tmp_path, postgres.new_database(), bot_delay=0.2)
        (ana,), (timed, *_) = one.started_table(people=1, bots=4), one.started_table()
        watching = stack.enter_context(ana.by_way_of(other).live())
        stack.enter_context(timed.live())
        crowd = stack.enter_context(Crowd(pair))
        timed.post("settings", clock=600)
        crowd.plays_on()
        ana.play()
        postgres.crash()
        assert refusal(one.http.get("/healthz")) == (503, "storage_failed")
        wait_until(lambda: crowd.refusals == {"storage_failed"}, "a refusal")
        down_until = time.monotonic()
        postgres.start()
        wait_until(lambda: one.output.count("The database is back") == 2, "both to reconnect")
        assert ("Can't listen to the database" in one.output, "hunter2" in one.output) == (
            True,
            False,
        )
        left = wait_until(lambda: timed.request("GET").json().get("seconds_left"))
        assert 600 - left < time.monotonic() - down_until + 0.1
        crowd.plays_on()
        while receive(watching)["ply"] < 5:
            pass
        assert one.http.get("/healthz").status_code == 200


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
def test_a_full_disk_refuses_moves_until_there_is_room(tmp_path):
    """The kernel refuses the server's writes past a size, as it does those to a full disk."""
    with Server(tmp_path) as server, Crowd([server]) as crowd:
        ana, *_ = server.started_table()
        crowd.plays_on()
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
        wait_until(lambda: crowd.refusals == {"storage_failed"}, "a refusal")
        reply = ana.post("moves", ply=0, move=ana.state()["view"]["legal_moves"][0])
        assert (refusal(reply), "disk is full" in reply.text) == ((503, "storage_failed"), True)
        assert (ana.state()["ply"], server.http.get("/healthz").status_code) == (0, 503)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert server.http.get("/healthz").status_code == 200
        crowd.plays_on()
        ana.play()


def test_a_client_that_stops_reading_is_dropped_and_delays_nobody(tmp_path):
    with LocalServer(tmp_path, metrics=True) as server:
        ana, bo, _ = server.started_table()
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.connect(("127.0.0.1", server.port))
        with bo.socket(sock=narrow, max_queue=1, close_timeout=0.1) as stuck, ana.live() as reading:
            stuck.send(json.dumps({"token": bo.token}))
            wait_until(lambda: ana.player(1)["connected"], "the socket")
            receive(reading)
            for line in range(4000):
                ana.post("chat", text="x" * 300).raise_for_status()
                message = receive(reading)
                if not message["players"][1]["connected"]:
                    break
                # Its own pings fill its pipe faster than talk alone would.
                with suppress(ConnectionClosed):
                    for _ in range(30 * (line > 5)):
                        stuck.send('{"type":"ping"}')
            assert "sobremesa_sockets 1.0" in server.http.get("/metrics").text


def test_sigterm_is_a_clean_stop(tmp_path, database):
    with Server(tmp_path, database=database) as server, Crowd([server]) as crowd:
        with crowd.tables[0][0].live() as watching:
            crowd.plays_on()
            server.process.send_signal(signal.SIGTERM)
            with pytest.raises(ConnectionClosed) as closing:
                list(iter(lambda: watching.recv(PATIENCE), None))
        # The code for a restart, after which clients reconnect
        assert (closing.value.rcvd.code, server.process.wait(PATIENCE)) == (1012, 0)
        assert server.output.rstrip().endswith("Stopped. Every game is saved.")
        assert list(tmp_path.glob("*-wal")) == []
        server.start()
        crowd.plays_on()


def test_a_second_process_on_one_sqlite_file_is_refused(server, tmp_path):
    (tmp_path / "alias").symlink_to(server.database)
    output = refusal_to_start(tmp_path, database=tmp_path / "alias")
    assert "another Sobremesa is using it" in output
    server.started_table()[0].play()


def test_a_database_that_turns_us_away_is_named_without_its_password(postgres, tmp_path):
    wrong = postgres.url("postgres").replace("hunter2", "letmein")
    output = refusal_to_start(tmp_path, database=wrong)
    assert ("authentication failed" in output, "letmein" in output) == (True, False)
