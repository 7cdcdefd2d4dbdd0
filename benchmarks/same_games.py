"""Whether two installs, such as this one and a release, play the very same games.

Each plays the same seeds with every player count and mix of options. It prints a digest of all that
a program can see: moves in their order, views, refusals, positions, samples, records and arrays.
"""

import argparse
import hashlib
import json
import random
import subprocess
import sys
from collections import Counter, defaultdict
from typing import Any

import sobremesa
from sobremesa.envs.pettingzoo import env

GAMES = ("saboteur", "saboteur2", "campo", "gus")
_WATCHED_SHARE = 0.06


def table_for(name: str, preset: str, chance: random.Random) -> tuple[int, dict[str, Any]]:
    """Picks a number of players and some options, on top of the preset if the game has it."""
    about = sobremesa.describe(name)
    options = about["presets"].get(preset, {})
    for key, option in about["options"].items():
        if option["type"] == "file" or chance.random() < 0.7:
            continue
        is_a_switch = option["type"] == "bool"
        options[key] = is_a_switch or chance.randint(option["min"], min(option["max"], 60))
    return chance.randint(about["players"]["min"], about["players"]["max"]), options


def without_keys(value: Any, keys: list[str]) -> Any:
    if isinstance(value, dict):
        return {key: without_keys(it, keys) for key, it in value.items() if key not in keys}
    return [without_keys(it, keys) for it in value] if isinstance(value, list) else value


def refusal_of(game: sobremesa.Game, move: str) -> str:
    try:
        game.clone().play(move)
    except sobremesa.IllegalMove as error:
        return error.message
    return "legal"


def seen_in(name: str, preset: str, levels: list[str], seed: int) -> dict[str, list[Any]]:
    chance, seen = random.Random(seed), defaultdict[str, list[Any]](list)
    players, options = table_for(name, preset, chance)
    table = env(name, players, **options)
    table.reset(seed=seed)
    bot, earlier = sobremesa.bot(chance.choice(levels), seed), []
    while (seat := table.game.to_move) is not None:
        game, moves = table.game, table.legal_moves()
        seen["moves"] += [game.legal_moves(), game.legal_actions(), list(moves.items())]
        earlier.append(chance.choice(game.legal_moves()))
        if chance.random() < _WATCHED_SHARE:
            view = game.view(chance.choice([None, *range(players)]))
            seen["views"].append(view.as_dict(max(0, view.event_count - 20)))
            seen["refusals"] += [refusal_of(game, chance.choice(earlier)) for _ in range(20)]
            seen["positions"].append(game.position())
            seen["samples"].append(view.sample(seed).position())
            seen["tensors"].append(table.observe(f"player_{seat}")["observation"].tobytes().hex())
        move = bot.choose(game.view(seat))
        table.step(next(index for index, text in moves.items() if text == move))
    seen["views"] += [table.game.view(seat).as_dict() for seat in range(players)]
    seen["records"].append(table.game.record())
    return seen


def print_digests(name: str, chosen: argparse.Namespace) -> None:
    for seed in range(chosen.games):
        seen = without_keys(seen_in(name, chosen.preset, chosen.levels, seed), chosen.ignore)
        texts = {kind: json.dumps(it, sort_keys=True) for kind, it in seen.items()}
        print(json.dumps({it: hashlib.sha256(texts[it].encode()).hexdigest() for it in texts}))


def compare(name: str, chosen: argparse.Namespace) -> bool:
    flags = ["-m", "benchmarks.same_games", "--names", name, "--games", str(chosen.games)]
    flags += ["--preset", chosen.preset, "--levels", *chosen.levels, "--ignore", *chosen.ignore]
    ones, others = (
        map(json.loads, subprocess.check_output([python, *flags]).splitlines())
        for python in chosen.pythons
    )
    pairs = list(zip(ones, others, strict=True))
    unlike = [(seed, it) for seed, (a, b) in enumerate(pairs) for it in a if a[it] != b.get(it)]
    kinds = dict(Counter(kind for _, kind in unlike))
    print(f"{name}, {len(pairs):,} games:", f"{kinds}, first {unlike[0]}" if unlike else "alike")
    return not unlike


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="*", help="two, each with the extra `envs`")
    parser.add_argument("--names", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--games", type=int, default=1000, help="of each")
    parser.add_argument("--levels", nargs="+", default=["random", "easy", "normal"])
    parser.add_argument("--preset", default="", help="for the games that have it")
    parser.add_argument("--ignore", nargs="*", default=[], help="keys that are meant to differ")
    chosen = parser.parse_args()
    if chosen.pythons:
        sys.exit(not all([compare(name, chosen) for name in chosen.names]))
    for name in chosen.names:
        print_digests(name, chosen)


if __name__ == "__main__":
    main()
