"""A real PostgreSQL of the tests' own, on 127.0.0.1."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.catalogues import ROOT
from tests.support.server import wait_until

PASSWORD = "hunter2"


def programs():
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    found += ROOT.glob(".tools/postgres/bin/initdb")
    assert any(found), "These tests need PostgreSQL. scripts/test installs it."
    return Path(next(filter(None, found))).resolve().parent


class Postgres:
    def __init__(self, durable=False):
        self._folder, self._numbers = Path(tempfile.mkdtemp(prefix="postgres-")), itertools.count()
        # A test's crash is of the process and not of the machine, which needs no fsync.
        self._fsync = "on" if durable else "off"
        # It refuses to run as root.
        self._as = {"cwd": self._folder, "user": "nobody" if os.geteuid() == 0 else None}
        (self._folder / "password").write_text(PASSWORD)
        if self._as["user"]:
            shutil.chown(self._folder, "nobody")
        flags = ["-U", "ana", "--pwfile", "password", "-A", "password", "-E", "UTF8", "--no-locale"]
        command = [programs() / "initdb", "-D", "data", "--no-sync", *flags]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._as)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.start()

    def start(self):
        place = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        command = [programs() / "postgres", *place, "-c", f"fsync={self._fsync}"]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._as)
        wait_until(self._answers, "PostgreSQL")

    def crash(self):
        """It writes nothing more, and must recover from its log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def url(self, name):
        return f"postgresql://ana:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"games_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def _answers(self):
        assert self._process.poll() is None, "PostgreSQL didn't start."
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True
