"""What a seat gains by being `hard` instead of `normal`: the same deals, the seat rotated."""

import argparse
import math
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple

import sobremesa
from benchmarks.styles import STYLES, bots_for

_Z = 1.96


class Trial(NamedTuple):
    game: str
    players: int
    options: dict[str, Any]
    deals: int


TRIALS = {
    "saboteur-5": Trial("saboteur", 5, {"rounds": 1}, 3000),
    "saboteur-7": Trial("saboteur", 7, {"rounds": 1}, 3000),
    "saboteur2": Trial("saboteur2", 6, {}, 900),
    "campo": Trial("campo", 2, {"sudden_death": True}, 3000),
    "gus": Trial("gus", 2, {}, 1500),
}


class Result(NamedTuple):
    gain: float
    """A round won by the seat's side, its gold, or its share of the win."""
    role: str
    seconds: list[float]
    """Of CPU, for each of the seat's moves."""


def result_of(trial: Trial, others: str, level: str, seed: int) -> Result:
    game = sobremesa.new_game(trial.game, trial.players, seed, **trial.options)
    mine, bots, seconds = seed % trial.players, bots_for(others, trial.players, seed), []
    bots[mine] = sobremesa.bot(level, f"{seed}/{mine}")
    while (seat := game.to_move) is not None:
        view, began = game.view(seat), time.process_time()
        game.play(bots[seat].choose(view))
        if seat == mine:
            seconds.append(time.process_time() - began)
    if trial.game == "saboteur":
        ending = game.view(None).as_dict()["events"][-1]
        role = ending["roles"][mine]
        return Result(float(ending["won_by"] == f"{role}s"), role, seconds)
    if trial.game == "saboteur2":
        return Result(game.scores[mine], "", seconds)
    return Result((mine in game.winners) / len(game.winners), "", seconds)


def margin_of(values: list[float]) -> float:
    """Half the width of the 95% interval of their mean."""
    return _Z * statistics.stdev(values) / math.sqrt(len(values))


def comparison(trial: Trial, pairs: list[tuple[float, float]]) -> str:
    normal, hard = (statistics.mean(column) for column in zip(*pairs, strict=True))
    if trial.game == "saboteur2":
        margin = margin_of([new - hard / normal * old for old, new in pairs]) / normal
        return f"normal {normal:5.2f}  hard {hard:5.2f}  ratio {hard / normal:.2f} ± {margin:.2f}"
    own, margin = margin_of([new for _, new in pairs]), margin_of([new - old for old, new in pairs])
    rates = f"normal {normal:5.1%}  hard {hard:5.1%} ± {100 * own:.1f}"
    return f"{rates}  points {100 * (hard - normal):+.1f} ± {100 * margin:.1f}"


def report(trial: Trial, normal: list[Result], hard: list[Result]) -> None:
    for role in sorted({"", *(each.role for each in hard)}):
        pairs = [
            (a.gain, b.gain) for a, b in zip(normal, hard, strict=True) if role in ("", b.role)
        ]
        print(f"  {role or 'all':<9}{len(pairs):>6}  {comparison(trial, pairs)}")
    seconds = [each for result in hard for each in result.seconds]
    mean, longest = 1000 * statistics.mean(seconds), 1000 * max(seconds)
    print(f"  a hard move takes {mean:.2f} ms of CPU on average, and at most {longest:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", nargs="+", choices=list(TRIALS), default=list(TRIALS))
    parser.add_argument("--others", nargs="+", choices=STYLES, default=STYLES)
    parser.add_argument("--deals", type=int, help="in place of each trial's own number")
    parser.add_argument("--first-seed", type=int, default=1_000_000, help="bots are tuned below it")
    parser.add_argument("--workers", type=int)
    chosen = parser.parse_args()
    with ProcessPoolExecutor(chosen.workers) as pool:
        for name in chosen.trials:
            trial = TRIALS[name]
            seeds = range(chosen.first_seed, chosen.first_seed + (chosen.deals or trial.deals))
            for others in chosen.others:
                if others == "hostile" and not trial.game.startswith("saboteur"):
                    continue
                print(f"{name}, among {others} bots", flush=True)
                normal, hard = (
                    list(pool.map(partial(result_of, trial, others, level), seeds, chunksize=10))
                    for level in ("normal", "hard")
                )
                report(trial, normal, hard)


if __name__ == "__main__":
    main()
