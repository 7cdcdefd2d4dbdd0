import signal
import socket
import sys

import pytest
import zxingcpp
from PIL import Image

from tests.support.command import run, run_in_process
from tests.support.server import Server, refusal_to_start, wait_until

pytestmark = pytest.mark.one_build

LOOPBACK = ("--host", "127.0.0.1", "--port", "0", "--no-browser")


def test_it_prints_the_shared_address_and_a_qr_code_of_it(tmp_path):
    with Server(tmp_path, "--public-url", "http://192.168.1.7:8000") as server:
        lines = [line[2:] for line in server.output.splitlines() if "█" in line or "▀" in line]
    rows = [[255 * (mark in ink) for mark in line] for line in lines for ink in ("█▀", "█▄")]
    picture = Image.new("L", (len(rows[0]), len(rows)))
    picture.putdata([pixel for row in rows for pixel in row])
    enlarged = picture.resize((picture.width * 8, picture.height * 8), Image.Resampling.NEAREST)
    assert zxingcpp.read_barcode(enlarged).text == "http://192.168.1.7:8000"
    assert "On phones:         http://192.168.1.7:8000" in server.output


def test_it_opens_the_browser_and_stops_cleanly(tmp_path):
    opened = tmp_path / "opened"
    browser = f"sh -c 'echo $0 > {opened}' %s"
    script = (
        f"import os, sys; os.environ['BROWSER'] = {browser!r}; sys.argv.remove('--no-browser');"
        "from sobremesa.cli import main; main()"
    )
    with Server(tmp_path, command=[sys.executable, "-c", script]) as server:
        assert wait_until(lambda: opened.exists() and opened.read_text()).strip() == server.url
        with server.open_table().live():
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(10) == 0


def test_a_port_in_use_is_named_and_flags_come_from_the_environment(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        code, output = run(
            *("--host", "127.0.0.1", "--database", tmp_path / "db"), SOBREMESA_PORT=port
        )
    assert code == 1
    assert f"Port {port} is already in use" in output
    assert not (tmp_path / "db").exists()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--bot-delay", "nan"], "--bot-delay takes 0 to"),
        (["--public-url", "games.example.org"], "--public-url takes an address"),
        (["--keep-days", "0"], "--keep-days takes 1 to"),
        (["--trusted-proxy", "*"], "--trusted-proxy takes addresses"),
        (["--database", "postgresql://ana:hunter2@hunter2@127.0.0.1/games"], "%40"),
        (["--database", "mysql://ana:hunter2@127.0.0.1/games"], "must be a file's path"),
    ],
)
def test_a_bad_flag_is_refused_in_plain_words(tmp_path, flags, words):
    code, output = run_in_process(*LOOPBACK, *flags, cwd=tmp_path)
    assert code == 1
    assert words in output
    assert "hunter2" not in output


def test_a_folder_is_no_database(tmp_path):
    assert "Can't use the database" in refusal_to_start(tmp_path, database=".")
