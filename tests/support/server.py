"""A real server process on 127.0.0.1, and what a test needs to talk to it."""

import json
import os
import random
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import sqlalchemy
from websockets.sync.client import connect

import sobremesa
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.table import Table
from sobremesa.tables.storage.expiry import DAY
from sobremesa.tables.storage.location import Location
from sobremesa.tables.storage.schema import LOG, METADATA, TABLES

PATIENCE = 30


def wait_until(check, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.01)
    return result


def clean_environment(**extra):
    kept = {key: value for key, value in os.environ.items() if not key.startswith("SOBREMESA_")}
    return {**kept, "PYTHONUTF8": "1", **extra}


@contextmanager
def connected_to(database):
    engine = Location(database).engine()
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def run_sql(database, statement, **values):
    with connected_to(database) as connection:
        result = connection.execute(sqlalchemy.text(statement), values)
        return result.all() if result.returns_rows else None


def all_rows(database):
    """By the name of each SQL table."""
    with connected_to(database) as connection:
        return {
            table.name: connection.execute(table.select().order_by(*table.primary_key)).all()
            for table in METADATA.sorted_tables
        }


def age(database, code, days):
    moment = {"code": code, "at": time.time() - days * DAY}
    run_sql(database, "UPDATE log SET at = :at WHERE table_code = :code", **moment)
    run_sql(database, "UPDATE tables SET created_at = :at WHERE code = :code", **moment)


def let_time_pass(server, hours):
    """For slow tables, with the server stopped meanwhile."""
    server.kill()
    shift_times(server.database, hours)
    server.start()


def shift_times(database, hours):
    for table, column in (("log", "at"), ("tables", "created_at"), ("alarms", "due_at")):
        run_sql(database, f"UPDATE {table} SET {column} = {column} - :by", by=hours * 3600)


def stored_table(database, code):
    """The table as the database has it, secrets and all."""
    with connected_to(database) as connection:
        head = connection.execute(TABLES.select().filter_by(code=code)).one()
        table = Table(code, head.game, head.seed)
        for row in connection.execute(LOG.select().filter_by(table_code=code).order_by("seq")):
            table.apply(Entry(row.kind, row.body, row.at))
    return table


class Server:
    def __init__(
        self,
        folder,
        *flags,
        seed=None,
        bot_delay=0,
        command=None,
        database=None,
        path=None,
        **constants,
    ):
        """The constants, such as `grace`, are those that `seeded_server.py` can shorten."""
        self._path = {} if path is None else {"PATH": str(path)}
        folder.mkdir(exist_ok=True)
        self.database = database or folder / "tables.sqlite3"
        self.port = 0
        self._folder, self._constants = folder, json.dumps(constants)
        self._output = folder / "server.log"
        self._flags = [*flags, "--bot-delay", str(bot_delay)]
        seeded = [str(Path(__file__).with_name("seeded_server.py")), str(seed or "")]
        plain = ["-m", "sobremesa"]
        self._command = command or [sys.executable, *(seeded if seed or constants else plain)]
        self.start()

    def start(self):
        """After a kill, it comes back on the same port."""
        place = ["--host", "127.0.0.1", "--port", str(self.port), "--database", str(self.database)]
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*self._command, *place, "--no-browser", *self._flags],
                stdout=output,
                stderr=output,
                cwd=self._folder,
                env=clean_environment(CONSTANTS=self._constants, **self._path),
            )
        wait_until(lambda: "Ctrl+C" in self.output or self.process.poll() is not None, "the server")
        assert self.process.poll() is None, self.output
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.output)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=PATIENCE)
        self.http.get("/healthz").raise_for_status()

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        assert "Traceback" not in self.output, self.output

    def stored(self, code):
        return stored_table(self.database, code)

    def open_table(self, game="saboteur", name="Ana", **options):
        reply = self.http.post("/api/tables", json={"game": game, "name": name, "options": options})
        return Seat(self, **reply.raise_for_status().json())

    def started_table(self, people=3, bots=0, game="saboteur", **options):
        """The people's seats, host first."""
        host = self.open_table(game, **options)
        seats = [host, *(host.invite(f"Guest {number}") for number in range(1, people))]
        for _ in range(bots):
            host.post("bots", level="normal").raise_for_status()
        host.post("start").raise_for_status()
        return seats


class Seat:
    """One client of one table. With no token, it is a spectator."""

    def __init__(self, server, code, token=None):
        self.server, self.code, self.token = server, code, token

    def request(self, method, route="", **details):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        path = f"/api/tables/{self.code}/{route}".rstrip("/")
        return self.server.http.request(method, path, headers=headers, **details)

    def post(self, route, **body):
        return self.request("POST", route, json=body)

    def state(self):
        return self.request("GET").raise_for_status().json()

    def player(self, seat):
        return self.state()["players"][seat]

    def about(self, seat, method, route, **body):
        """A request about the player in that seat."""
        return self.request(method, f"players/{self.player(seat)['id']}/{route}", json=body)

    def member(self, name):
        state = self.spectator().state()
        return next(each for each in state["players"] + state["bench"] if each["name"] == name)

    def on(self, name, method, route="", **body):
        """A request about the member with that name."""
        return self.request(method, f"members/{self.member(name)['id']}/{route}", json=body)

    def me(self, method="GET", route="", **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.http.request(method, f"/api/me{route}", headers=headers, json=body)

    def group(self):
        return self.request("GET", "group").raise_for_status().json()

    def at(self, code):
        return Seat(self.server, code, self.token)

    def by_way_of(self, server):
        return Seat(server, self.code, self.token)

    def spectator(self):
        return Seat(self.server, self.code)

    def invite(self, name, **body):
        reply = self.spectator().post("players", name=name, **body).raise_for_status().json()
        return Seat(self.server, reply.get("code", self.code), reply["token"])

    def play(self, move=None):
        """Makes that move, or else the last legal one."""
        state = self.state()
        move = move or state["view"]["legal_moves"][-1]
        return self.post("moves", ply=state["ply"], move=move).raise_for_status()

    def socket(self, **settings):
        address = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.code}/live"
        return connect(address, proxy=None, **{"max_queue": None, **settings})

    @contextmanager
    def live(self, **greeting):
        with self.socket() as socket:
            socket.send(json.dumps({"token": self.token, **greeting}))
            yield socket


def refusal(reply):
    assert set(reply.json()) == {"error", "params", "message"}
    return reply.status_code, reply.json()["error"]


def play_until(seats, wanted):
    """Has people play as `normal` would, until the stored game is as wanted."""
    bot, server = sobremesa.bot("normal", 1), seats[0].server
    table = server.stored(seats[0].code)
    game, ply = table.game, table.ply
    while not wanted(game):
        move = bot.choose(game.view(game.to_move))
        reply = seats[game.to_move].post("moves", ply=ply, move=move)
        # A slow table makes a forced move by itself, and may be first.
        assert reply.is_success or server.stored(table.code).moves[ply].text == move
        game.play(move)
        ply += 1
    return game


def finish(people):
    """Those of them who have a seat play at random to the end. Gives the last state."""
    luck, seated = random.Random(0), {each.state()["seat"]: each for each in people}
    state = people[0].state()
    while state["status"] != "over":
        mover = seated.get(state["view"]["to_move"], people[0])
        state = mover.state()
        if (moves := state["view"]["legal_moves"]) and not state["players"][state["seat"]]["bot"]:
            mover.post("moves", ply=state["ply"], move=luck.choice(moves)).raise_for_status()
            state = mover.state()
    return state


def rematched(seats, **body):
    code = seats[0].post("rematch", **body).raise_for_status().json()["code"]
    return [seat.at(code) for seat in seats]


def names_in(members):
    return [each["name"] for each in members]


def receive(socket):
    """The next message but for comings and goings."""
    while (message := json.loads(socket.recv(PATIENCE)))["type"] == "presence":
        pass
    return message
