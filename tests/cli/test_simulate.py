import json
import os
import pty
import shlex
import shutil
import signal
import subprocess
import sys

import psutil
import pytest

import sobremesa
from tests.support import lab_bots
from tests.support.boards import SMALL, as_toml
from tests.support.command import hear_ctrl_c, run
from tests.support.server import clean_environment, wait_until

pytestmark = pytest.mark.one_build

SIMULATE = [sys.executable, "-m", "sobremesa", "simulate"]


def test_the_table_compares_rule_sets():
    flags = "--players 3-4 --option rounds=1 --option distance=6,8 --games 30 --bots easy,random"
    code, output = run("simulate", "saboteur", *flags.split(), "--workers", 1)
    assert code == 0
    for words in ["4 players, distance=8", "to win a round, by role", "95%"]:
        assert words in output
    assert output.index("Of 4 rule sets, the sides are") < output.index("Who won the rounds")


def test_json_is_all_that_is_printed_even_by_a_chatty_bot_in_the_working_folder(tmp_path):
    shutil.copy(lab_bots.__file__, tmp_path / "mine.py")
    program = shutil.which("sobremesa", path=os.path.dirname(sys.executable))  # noqa: PTH120
    command = [program, "simulate", "campo", "--bots", "mine:Chatty", "--games", "9", "--seed", "1"]
    alone, together = (
        subprocess.run(
            [*command, "--json", "--workers", workers],
            cwd=tmp_path,
            capture_output=True,
            check=True,
        ).stdout
        for workers in "12"
    )
    assert alone == together
    assert json.loads(alone)["games"] == 9


def test_the_command_given_for_a_failure_repeats_it(tmp_path):
    shutil.copy(lab_bots.__file__, tmp_path / "mine.py")
    flags = "--players 2,3 --option sudden_death=true --bots mine:Cheat,random --seed 4 --workers 1"
    code, output = run("simulate", "campo", *flags.split(), cwd=tmp_path)
    failure = output[output.index("sobremesa: The bot") :]
    again = shlex.split(failure.split("To repeat it: sobremesa")[1].splitlines()[0])
    assert (code, run(*again, cwd=tmp_path)[1].splitlines()) == (1, failure.splitlines()[:2])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("campo --players two", "--players takes counts"),
        ("campo --players 4-2", "--players takes counts"),
        ("campo --option sudden_death", "--option takes KEY=VALUE"),
        ("campo --board mine.toml", "takes no 'board' file"),
        ("gus --option patience=5,many", "not 'many'"),
        ("gus --option patience=9-5", "A range runs upward, as in 5-9"),
        ("gus --option patience=1-999999999", "at most 1,000 values"),
        ("gus --also-with easy,hard", "one other bot"),
    ],
)
def test_bad_flags(flags, message):
    code, output = run("simulate", *flags.split())
    assert (code, message in output) == (1, True)


def test_ctrl_c_at_the_progress_bar_reports_the_games_so_far_and_leaves_no_worker(tmp_path):
    flags = "campo --games 1000000 --bots random --seed 3 --workers 2 --json --csv rows.csv"
    screen, terminal = pty.openpty()
    process = subprocess.Popen(
        [*SIMULATE, *flags.split()],
        cwd=tmp_path,
        env=clean_environment(TERM="xterm"),
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=hear_ctrl_c,
    )
    try:
        shown = b""
        while shown.count(b":") < 3 or not any(it.stat().st_size for it in tmp_path.iterdir()):
            shown += os.read(screen, 4096).replace(b"-:--:--", b"")
        workers = psutil.Process(process.pid).children()
        os.killpg(process.pid, signal.SIGINT)
        results = json.loads(process.communicate(timeout=60)[0])
    finally:
        process.kill()
        os.close(terminal)
    shown += os.read(screen, 65536)
    os.close(screen)
    assert (process.returncode, b"left" in shown, b"Traceback" in shown) == (130, True, False)
    assert len((tmp_path / "rows.csv").read_text().splitlines()) == results["games"] + 1
    shorter = sobremesa.simulate("campo", games=results["games"], bots="random", seed=3, workers=1)
    assert results["rule_sets"] == shorter["rule_sets"]

    def is_gone(worker):
        return not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE

    wait_until(lambda: all(map(is_gone, workers)), "the workers' end")


def test_escapes_in_a_file_s_name_reach_no_file_and_no_terminal(tmp_path):
    name = "\x1b[2J\x07mine.toml"
    (tmp_path / name).write_text(as_toml(SMALL))
    flags = ["--games", 2, "--workers", 1, "--csv", "rows", "--report", "page"]
    boards = ["--board", "default", "--board", name]
    code, output = run("simulate", "gus", *flags, *boards, cwd=tmp_path)
    refused = run("simulate", "gus", "--board", f"no{name}", cwd=tmp_path)[1]
    files = [(tmp_path / each).read_text(encoding="utf-8") for each in ("rows", "page")]
    assert code == 0
    for text in (output, refused, *files):
        assert ("?[2J?mine.toml" in text, "\x1b" in text) == (True, False)
