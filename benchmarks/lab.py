"""How `sobremesa simulate` scales: its speed with two workers, and its memory with more games."""

import argparse
import contextlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil


def measured(*flags: object) -> tuple[float, float]:
    """The seconds that the command takes, and the most megabytes that its processes hold."""
    command = [sys.executable, "-m", "sobremesa", "simulate", "--seed", "1", *map(str, flags)]
    began, most = time.monotonic(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            most = max(most, sum(it.memory_info().rss for it in [process, *process.children()]))
        time.sleep(0.1)
    if process.returncode:
        sys.exit("The simulation failed.")
    return time.monotonic() - began, most / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="of Saboteur, for the speed")
    games = parser.parse_args().games
    one, two = (measured("saboteur", "--games", games, "--workers", it)[0] for it in (1, 2))
    print(f"One worker {one:.1f} s, two {two:.1f} s: {one / two:.2f} times as fast", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        for count in (10_000, 100_000):
            flags = ["--bots", "random", "--workers", 2, "--csv", Path(folder, "rows.csv")]
            print(f"{count:,} games: {measured('campo', '--games', count, *flags)[1]:.0f} MB")


if __name__ == "__main__":
    main()
