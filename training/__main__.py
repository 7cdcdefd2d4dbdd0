"""Trains one game's networks. Run it again after a kill, and it goes on where it was."""

import argparse
import importlib.util
import os
import sys
from pathlib import Path

from training.league import LEAGUES


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("game", choices=list(LEAGUES))
    parser.add_argument("--generations", type=int, required=True, help="each has 16 batches")
    parser.add_argument("--run", type=Path, help="its folder; by default .cache/training/GAME")
    parser.add_argument("--workers", type=int, default=os.cpu_count(), help="they change no result")
    parser.add_argument("--from-scratch", action="store_true", help="begin with random weights")
    parser.add_argument("--ship", action="store_true", help="copy the weights into the package")
    chosen = parser.parse_args()
    if importlib.util.find_spec("torch") is None:
        sys.exit("Training needs PyTorch: uv pip install torch")
    from training.run import train

    folder = chosen.run or Path(".cache", "training", chosen.game)
    train(chosen.game, chosen.generations, folder, chosen.workers, chosen.from_scratch, chosen.ship)


if __name__ == "__main__":
    main()
