"""From a released database to people, groups and results."""

import json
import subprocess
import sys

import pytest

from benchmarks.costly_inputs import token_for
from benchmarks.history import FIRST_CODE, logs_of
from benchmarks.stored_logs import store_logs_in_schema_2
from sobremesa.tables.storage.backfill import backfill
from sobremesa.tables.storage.schema import ATTENDEES, GROUPS, MEMBERS, STANDINGS, SUMMARIES
from tests.support.app import App
from tests.support.samples import SAMPLES, stored_evening
from tests.support.server import (
    Seat,
    all_rows,
    connected_to,
    finish,
    names_in,
    rematched,
    run_sql,
)

pytestmark = pytest.mark.one_build

DIES_HALF_WAY = """
import itertools, os, signal, sys
from sobremesa.tables.storage import backfill, database, location

def summarise(*table, real=backfill._summarise, count=itertools.count()):
    if next(count) == 40:
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
    real(*table)

backfill._summarise = summarise
database.open_database(location.Location(sys.argv[1])).__enter__()
"""


def test_a_released_evening_becomes_a_group_with_its_results(tmp_path):
    *_, finished, _, rematch = json.loads((SAMPLES / "databases" / "2-evening.json").read_bytes())
    state, codes = finished["state"], [it["state"]["code"] for it in (rematch, finished)]
    with App(tmp_path, database=stored_evening(tmp_path), bot_delay=3600) as server:
        host = Seat(server, state["code"], finished["token"])
        page, home = host.group(), host.me().json()
    assert [page["current"], *(game["code"] for game in page["games"])] == codes
    wins = {each["name"]: each["wins"] for each in state["players"]}
    assert {each["name"]: each["wins"] for each in page["standings"]} == wins
    assert [each["code"] for each in home["tables"]] == codes


def test_killed_half_way_it_loses_nothing_and_runs_again(tmp_path, database):
    store_logs_in_schema_2(database, logs_of(80, 60))
    log = "SELECT table_code, seq, kind, CAST(body AS text) FROM log ORDER BY 1, 2"
    before = run_sql(database, log)
    killed = subprocess.run(
        [sys.executable, "-c", DIES_HALF_WAY, str(database)], capture_output=True
    )
    assert (killed.returncode != 0, killed.stderr) == (True, b"")
    assert run_sql(database, "SELECT * FROM alembic_version") == [("2",)]
    with App(tmp_path, database=database) as server:
        member = Seat(server, FIRST_CODE, token_for(FIRST_CODE, 0))
        page = member.group()
        older = member.request("GET", f"group?before={page['next']}").json()
    assert [each["games"] for each in page["standings"]] == [60] * 5
    assert [game["number"] for game in page["games"] + older["games"]] == [*range(60, 0, -1)]
    assert run_sql(database, log) == before


def test_the_rows_that_play_writes_are_those_that_the_logs_give(tmp_path, database):
    with App(tmp_path, database=database) as server:
        ana, bo, cy = server.started_table(bots=1, game="campo", sudden_death=True)
        di = ana.invite("Di", otherwise="wants_now")
        ana.about(1, "POST", "give", to=ana.member("Di")["id"]).raise_for_status()
        finish([ana, cy, di])
        cy.post("leave").raise_for_status()
        ana, bo, di = rematched([ana, bo, di], lobby=True)
        ana.post("group", name="Fridays").raise_for_status()
        ana.on("Guest 1", "DELETE").raise_for_status()
        ana.post("start").raise_for_status()
        finish([ana, di])
        rematched([ana])[0].play()
        assert names_in(ana.group()["members"]) == ["Ana", "Di"]
    written = all_rows(database)
    with connected_to(database) as connection:
        for table in (ATTENDEES, GROUPS, MEMBERS, STANDINGS, SUMMARIES):
            connection.execute(table.delete())
        backfill(connection)
    assert all_rows(database) == written
