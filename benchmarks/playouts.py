"""Random playouts from a Python loop, and the cost of clones, views and samples. CPU time."""

import argparse
import inspect
import random
import time
from collections.abc import Callable

import sobremesa


def moves_per_second(name: str, players: int, seconds: float) -> float:
    """`legal_actions()`, a random choice and `apply()`, with the deals included."""
    choose = random.Random(0).choice
    moves = games = 0
    began = time.process_time()
    while time.process_time() - began < seconds:
        game = sobremesa.new_game(name, players, seed=games)
        while actions := game.legal_actions():
            game.apply(choose(actions))
            moves += 1
        games += 1
    return moves / (time.process_time() - began)


def calls_per_second(call: Callable[[int], object], seconds: float) -> float:
    calls = 0
    began = time.process_time()
    while time.process_time() - began < seconds:
        for number in range(calls, calls + 500):
            call(number)
        calls += 500
    return calls / (time.process_time() - began)


def halfway(name: str, players: int) -> sobremesa.Game:
    game = sobremesa.new_game(name, players, seed=0)
    bot = sobremesa.bot("normal", seed=0)
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_move)))
    record = game.record()
    return sobremesa.from_record({**record, "moves": record["moves"][: len(record["moves"]) // 2]})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="saboteur")
    parser.add_argument("--players", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=3.0, help="for each measurement")
    chosen = parser.parse_args()
    game = halfway(chosen.game, chosen.players)
    view = game.view(game.to_move)
    build = "interpreted" if inspect.isfunction(sobremesa.Game.apply) else "compiled"
    print(f"{chosen.game}, {chosen.players} players, {build} build")
    rates = {
        "random moves": moves_per_second(chosen.game, chosen.players, chosen.seconds),
        "clone()": calls_per_second(lambda _: game.clone(), chosen.seconds),
        "view()": calls_per_second(lambda _: game.view(0), chosen.seconds),
        "view.sample()": calls_per_second(view.sample, chosen.seconds),
    }
    for label, rate in rates.items():
        print(f"{label:<14}{rate:>12,.0f} a second")


if __name__ == "__main__":
    main()
