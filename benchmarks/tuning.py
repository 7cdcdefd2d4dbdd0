"""`sobremesa tune`: its time for one option, and its games in a large space beside a full grid."""

import argparse
import itertools
import json
import subprocess
import sys
import tempfile
import time
from typing import Any

import sobremesa

_SPACE = {"distance": range(6, 13), "box.cards.rockfall": range(7), "box.cards.NESW": range(2, 9)}
_PLAYERS, _CHECKING_GAMES = 4, 2000


def tuned(*flags: object) -> tuple[dict[str, Any], float]:
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "sobremesa", "tune", "saboteur", "--json"]
        printed = subprocess.check_output([*command, *map(str, flags)], cwd=folder)
    return json.loads(printed), time.monotonic() - began


def shares(options: dict[str, Any], games: int, seed: str) -> list[float]:
    results = sobremesa.simulate("saboteur", _PLAYERS, games=games, seed=seed, options=options)
    return [it["figures"]["sides"]["saboteurs"]["value"] for it in results["rule_sets"]]


def best_of_the_grid(games: int) -> dict[str, Any]:
    first, *others = _SPACE
    gaps = []
    for value in _SPACE[first]:
        points = itertools.product([value], *(_SPACE[name] for name in others))
        found = shares({"rounds": 1, **_SPACE, first: value}, games, "grid")
        gaps += [(abs(share - 0.5), it) for share, it in zip(found, points, strict=True)]
    return {"rounds": 1, **dict(zip(_SPACE, min(gaps)[1], strict=True))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for a candidate in the large space")
    games = parser.parse_args().games
    results, seconds = tuned("--option", "distance=6-12", "--seed", 1)
    print(f"Seven values: {seconds:.0f} s, {results['games']:,} games, {results['best']['label']}")
    flags = ["--players", _PLAYERS, "--games", games, "--option", "rounds=1"]
    flags += [
        it for name, its in _SPACE.items() for it in ("--option", f"{name}={its[0]}-{its[-1]}")
    ]
    for seed in (1, 2):
        results, seconds = tuned(*flags, "--seed", seed)
        best, part = results["best"], results["games"] / (results["candidates"] * games)
        (share,) = shares(best["options"], _CHECKING_GAMES, "check")
        print(f"{results['games']:,} games, {part:.1%} of the grid's, in {seconds:.0f} s", end="")
        print(f": {best['label']} wins {share:.1%} of new games", flush=True)
    options = best_of_the_grid(games)
    print(f"The grid: {options} wins {shares(options, _CHECKING_GAMES, 'check')[0]:.1%}")


if __name__ == "__main__":
    main()
