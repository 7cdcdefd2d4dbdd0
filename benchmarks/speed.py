"""The engines' speed beside OpenSpiel's C++ hanabi, in CPU time on one core.

Each measurement is a few short spells, taken in turn with all the others, so that a machine whose
speed drifts treats them alike. The median spell is reported.
"""

import argparse
import inspect
import itertools
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import sobremesa
from sobremesa.core.chance import Chance
from sobremesa.core.playouts import play_at_random

# Does a little work for a number that is new each time, and says how many things it did
Work = Callable[[int], int]

TABLES = {"saboteur": 5, "saboteur2": 8, "campo": 4, "gus": 4}
_NORMAL_GAMES = 20
_CALLS = 200


class Measure(NamedTuple):
    label: str
    work: Work
    target: float | None = None
    """In H."""


def hanabi_loop() -> Work:
    """Its deals are chance moves, and count as moves."""
    try:
        import pyspiel
    except ImportError:
        sys.exit("This benchmark needs OpenSpiel: uv pip install open_spiel")
    hanabi, choose = pyspiel.load_game("hanabi"), random.Random(0).choice

    def play(_number: int) -> int:
        state, moves = hanabi.new_initial_state(), 0
        while actions := state.legal_actions():
            state.apply_action(choose(actions))
            moves += 1
        return moves

    return play


def python_loop(name: str) -> Work:
    choose = random.Random(0).choice

    def play(seed: int) -> int:
        game, moves = sobremesa.new_game(name, TABLES[name], seed), 0
        while actions := game.legal_actions():
            game.apply(choose(actions))
            moves += 1
        return moves

    return play


def compiled_loop(name: str) -> Work:
    chance = Chance("0", "benchmark")
    return lambda seed: play_at_random(sobremesa.new_game(name, TABLES[name], seed), chance)


def normal_game(name: str, seed: int) -> list[int]:
    """The place of each of its moves among the legal ones."""
    game, bot = sobremesa.new_game(name, TABLES[name], seed), sobremesa.bot("normal", seed)
    places = []
    while not game.is_over:
        move = bot.choose(game.view(game.to_move))
        places.append(game.legal_moves().index(move))
        game.play(move)
    return places


def replayed(name: str, seed: int, places: list[int]) -> sobremesa.Game:
    game = sobremesa.new_game(name, TABLES[name], seed)
    for place in places:
        game.apply(game.legal_actions()[place])
    return game


def normal_loop(name: str) -> Work:
    """The Python loop, which makes its random choice but then the move that a bot once made."""
    games = [normal_game(name, seed) for seed in range(_NORMAL_GAMES)]
    choose = random.Random(0).choice

    def play(number: int) -> int:
        seed = number % len(games)
        game = sobremesa.new_game(name, TABLES[name], seed)
        for place in games[seed]:
            choose(actions := game.legal_actions())
            game.apply(actions[place])
        return len(games[seed])

    return play


def games_at(name: str, share: float) -> list[sobremesa.Game]:
    """`normal` games, stopped after that share of their moves."""
    whole = [normal_game(name, seed) for seed in range(_NORMAL_GAMES)]
    return [replayed(name, seed, it[: int(share * len(it))]) for seed, it in enumerate(whole)]


def calls(games: list[sobremesa.Game], repeat: Callable[[sobremesa.Game], None]) -> Work:
    def work(number: int) -> int:
        repeat(games[number % len(games)])
        return _CALLS

    return work


def clones(game: sobremesa.Game) -> None:
    for _ in range(_CALLS):
        game.clone()


def samples(game: sobremesa.Game) -> None:
    view = game.view(game.to_move)
    for seed in range(_CALLS):
        view.sample(seed)


def newest_events(game: sobremesa.Game) -> None:
    for _ in range(_CALLS):
        view = game.view(game.to_move)
        view.as_dict(view.event_count - 1)


def measures_of(name: str) -> list[Measure]:
    is_base, middle = name == "saboteur", games_at(name, 0.5)
    return [
        Measure("Python loop", python_loop(name), 1.0 if is_base else 0.4),
        Measure("Python loop, normal's moves", normal_loop(name)),
        Measure("compiled loop", compiled_loop(name), 2.0 if is_base else None),
        Measure("clone()", calls(middle, clones), 0.7 if is_base else None),
        Measure("view.sample()", calls(middle, samples), 0.15 if is_base else None),
        Measure("view and as_dict, early", calls(games_at(name, 0.05), newest_events)),
        Measure("view and as_dict, late", calls(games_at(name, 0.95), newest_events)),
    ]


def rate_of(work: Work, numbers: Callable[[], int], seconds: float) -> float:
    done, began = 0, time.process_time()
    while time.process_time() - began < seconds:
        for _ in range(_NORMAL_GAMES):
            done += work(numbers())
    return done / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=list(TABLES), default=list(TABLES))
    parser.add_argument("--spells", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.2, help="of each spell")
    chosen = parser.parse_args()
    print("interpreted build" if inspect.isfunction(sobremesa.Game.apply) else "compiled build")
    rate = partial(rate_of, numbers=itertools.count().__next__, seconds=chosen.seconds)
    for name in chosen.games:
        measures = [Measure("hanabi (H)", hanabi_loop()), *measures_of(name)]
        spells = [[rate(each.work) for each in measures] for _ in range(chosen.spells)]
        rates = [statistics.median(column) for column in zip(*spells, strict=True)]
        print(f"\n{name}, {TABLES[name]} players")
        for measure, found in zip(measures, rates, strict=True):
            target = f"target {measure.target} H" if measure.target else ""
            print(f"  {measure.label:<30}{found:>11,.0f}/s {found / rates[0]:>6.2f} H  {target}")
        print(f"  a late view takes {rates[-2] / rates[-1]:.2f} times as long as an early one")


if __name__ == "__main__":
    main()
