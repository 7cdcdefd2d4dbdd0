"""The app needs only what it is handed."""

import asyncio
import multiprocessing
import socket
import subprocess
import threading
import time

import pytest

from tests.support.app import App


def test_an_evening_needs_no_thread_process_port_or_sleep(tmp_path, monkeypatch):
    for owner, name in [
        (threading.Thread, "start"),
        (multiprocessing.process.BaseProcess, "start"),
        (subprocess.Popen, "__init__"),
        (socket.socket, "bind"),
        (time, "sleep"),
        (asyncio.BaseEventLoop, "call_at"),
    ]:
        monkeypatch.setattr(
            owner, name, lambda *_, name=name, **__: pytest.fail(f"It used {name}.")
        )
    with App(tmp_path, seed=1, bot_delay=1.6, rate_limits=True) as server:
        ana = server.open_table("campo", sudden_death=True)
        ana.request("POST", "options/box", content=b"size = 5").raise_for_status()
        ana.post("bots", level="hard").raise_for_status()
        ana.post("settings", hints=True, clock=30).raise_for_status()
        with ana.live():
            ana.post("start").raise_for_status()
            for route in ("hint", "invite", "qr.svg"):
                ana.request("GET", route).raise_for_status()
            server.wait_until(lambda: ana.state()["status"] == "over", "the end", patience=3600)
        record = ana.request("GET", "record").json()
        for route, more in {"moments": {}, "reviews": {}, "coach": {"seat": 0}}.items():
            server.http.post(f"/api/{route}", json={"record": record, **more}).raise_for_status()
        assert ana.group()["games_played"] == 1
