"""How long `scripts/play` and `pip install .` take, in a new clone with empty caches."""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

_ROOT = Path(__file__).parent.parent
_CACHES = ("PIP_CACHE_DIR", "UV_CACHE_DIR", "npm_config_cache")


@contextmanager
def new_clone(commit: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update({name: str(Path(folder, name)) for name in _CACHES})
        clone = Path(folder, "clone")
        subprocess.run(["git", "clone", "-q", "--no-checkout", _ROOT, clone], check=True)
        subprocess.run(["git", "checkout", "-q", commit], cwd=clone, check=True)
        yield clone


def serve(clone: Path) -> None:
    """Runs `scripts/play` until it has served a page, and any compile has ended."""
    flags = ["--host", "127.0.0.1", "--port", "0", "--no-browser", "--database", "tables.sqlite3"]
    began, is_compiling, is_serving = time.monotonic(), False, False
    with subprocess.Popen(
        ["scripts/play", *flags],
        cwd=clone,
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as server:
        for line in server.stdout or ():
            if "http://127.0.0.1" in line:
                httpx.get(line.split()[-1], trust_env=False).raise_for_status()
                line, is_serving = "The first page is served.\n", True
            if line[:1].isalpha():
                print(f"{time.monotonic() - began:>7.1f} s  {line}", end="", flush=True)
            if line.startswith("The engine"):
                is_compiling = "in the background" in line
            if is_serving and not is_compiling:
                break
        server.send_signal(signal.SIGTERM)
        server.communicate()


def pip_install(clone: Path, about: str) -> None:
    began = time.monotonic()
    subprocess.run([".env/bin/pip", "install", "-q", "."], cwd=clone, check=True)
    print(f"{time.monotonic() - began:>7.1f} s  {about}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["play", "pip"])
    parser.add_argument("--commit", default="HEAD")
    chosen = parser.parse_args()
    with new_clone(chosen.commit) as clone:
        if chosen.what == "play":
            for start in ("The first start", "A later start"):
                print(start)
                serve(clone)
        else:
            subprocess.run([sys.executable, "-m", "venv", ".env"], cwd=clone, check=True)
            pip_install(clone, "The first install")
            with (clone / "web" / "index.html").open("a") as page:
                page.write("\n")
            pip_install(clone, "After a change to the client")


if __name__ == "__main__":
    main()
