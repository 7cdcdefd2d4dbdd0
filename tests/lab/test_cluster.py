"""A real Dask scheduler and its workers, all on 127.0.0.1."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import distributed
import psutil
import pytest

import sobremesa
from tests.support.command import run
from tests.support.programs import odd
from tests.support.server import clean_environment, wait_until

pytestmark = pytest.mark.one_build

LOOPBACK = ("--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard")
STUDY = {"players": [2, 3], "games": 400, "bots": "easy,random", "seed": 5}


@contextmanager
def running(program, folder, *flags):
    command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *LOOPBACK, *flags]
    with subprocess.Popen(command, cwd=folder, env=clean_environment()) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def one_more_worker(address, folder):
    flags = [address, "--nthreads", "1", "--no-nanny", "--local-directory", folder]
    with ExitStack() as stack:
        with distributed.Client(address, set_as_default=False) as client:
            count = len(client.nthreads()) + 1
            worker = stack.enter_context(running("worker", folder, *flags))
            client.wait_for_workers(count, timeout=60)
        yield worker


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The scheduler's address, and its workers' processes."""
    folder = tmp_path_factory.mktemp("cluster")
    file = folder / "scheduler.json"
    with running("scheduler", folder, "--port", "0", "--scheduler-file", file):
        wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"), "a scheduler")
        address = json.loads(file.read_text())["address"]
        with one_more_worker(address, folder) as first, one_more_worker(address, folder) as second:
            yield address, [first, second]


def test_a_worker_killed_in_mid_run_changes_no_byte(cluster, tmp_path):
    address, _ = cluster
    killed_at = []

    def progress(done, total):
        if done > 30 and not killed_at:
            doomed.kill()
            killed_at.append(done)

    with one_more_worker(address, tmp_path) as doomed:
        results = sobremesa.simulate("campo", scheduler=address, progress=progress, **STUDY)
    assert killed_at[0] < 200
    assert json.dumps(results) == json.dumps(sobremesa.simulate("campo", workers=1, **STUDY))


def test_an_arena_gives_the_same_results_and_leaves_no_bot_on_the_workers(cluster):
    address, workers = cluster
    flags = ["campo", "--bots", f"{odd('once')},{odd('illegal')},easy", "--games", 12, "--json"]
    flags += ["--seed", 1]
    there = run("arena", *flags, "--scheduler", address)
    assert (there, there[0]) == (run("arena", *flags, "--workers", 1), 0)
    assert [it for each in workers for it in psutil.Process(each.pid).children()] == []


def test_a_search_gives_the_same_results(cluster, tmp_path):
    flags = ["campo", "--bots", "random", "--games", 60, "--seed", 1, "--json", "--out", "out.toml"]
    there = run("tune", *flags, "--scheduler", cluster[0], cwd=tmp_path)
    assert (there, there[0]) == (run("tune", *flags, "--workers", 1, cwd=tmp_path), 0)


def test_a_scheduler_that_does_not_answer(monkeypatch):
    monkeypatch.setattr("sobremesa.lab.running.executors._CONNECT_SECONDS", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(sobremesa.SobremesaError, match="Can't reach a Dask scheduler"):
            sobremesa.simulate("campo", scheduler=address)
