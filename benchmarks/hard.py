"""What a seat gains by one style instead of another: the same deals, with the seat rotated."""

import argparse
import math
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple

import sobremesa
from benchmarks.styles import style_named, take_a_turn

_Z = 1.96
MIX = ["network", "normal", "easy", "hostile"]


class Trial(NamedTuple):
    game: str
    players: int
    options: dict[str, Any]
    others: list[str]
    """The styles from which each other seat draws one."""


TRIALS = {
    "saboteur-5": Trial("saboteur", 5, {"rounds": 1}, MIX),
    "saboteur-7": Trial("saboteur", 7, {"rounds": 1}, MIX),
    "saboteur2": Trial("saboteur2", 6, {"rounds": 1}, MIX),
    "campo": Trial("campo", 2, {"sudden_death": True}, ["normal"]),
    "gus": Trial("gus", 2, {}, ["normal"]),
}


class Result(NamedTuple):
    gain: float
    """What the seat won: the round for its side, its gold, or its share of the win."""
    role: str
    seconds: list[float]
    """This process's CPU time for each of the seat's moves that had an alternative."""


def result_of(trial: Trial, style: str, talks: bool, seed: int) -> Result:
    game = sobremesa.new_game(trial.game, trial.players, seed, **trial.options)
    styles, mine = random.Random(seed).choices(trial.others, k=trial.players), seed % trial.players
    styles[mine], seconds = style, []
    talk: list[sobremesa.Claim] | None = [] if talks else None
    while (seat := game.to_move) is not None:
        is_timed, began = seat == mine and len(game.legal_actions()) > 1, time.process_time()
        take_a_turn(game, styles[seat], f"{seed}/{seat}", talk)
        seconds += [time.process_time() - began] * is_timed
    if trial.game == "saboteur":
        ending = game.view(None).as_dict()["events"][-1]
        role = ending["roles"][mine]
        return Result(float(ending["won_by"] == f"{role}s"), role, seconds)
    if trial.game == "saboteur2":
        return Result(game.scores[mine], "", seconds)
    return Result((mine in game.winners) / len(game.winners), "", seconds)


def margin_of(values: list[float]) -> float:
    """Returns half the width of the 95% interval of the values' mean."""
    return _Z * statistics.stdev(values) / math.sqrt(len(values))


def comparison(trial: Trial, pairs: list[tuple[float, float]]) -> str:
    before, after = (statistics.mean(column) for column in zip(*pairs, strict=True))
    if trial.game == "saboteur2":
        margin = margin_of([new - after / before * old for old, new in pairs]) / before
        return f"{before:5.2f} to {after:5.2f}  ratio {after / before:.2f} ± {margin:.2f}"
    margin = margin_of([new - old for old, new in pairs])
    return (
        f"{before:5.1%} to {after:5.1%}  points {100 * (after - before):+.1f} ± {100 * margin:.1f}"
    )


def report(trial: Trial, before: list[Result], after: list[Result]) -> None:
    for role in sorted({"", *(each.role for each in after)}):
        pairs = [(a, b) for a, b in zip(before, after, strict=True) if role in ("", b.role)]
        gains = comparison(trial, [(a.gain, b.gain) for a, b in pairs])
        seconds = [each for _, result in pairs for each in result.seconds]
        times = (
            f"{1000 * statistics.mean(seconds):.0f} ms a move, at most {1000 * max(seconds):.0f}"
        )
        print(f"  {role or 'all':<9}{len(pairs):>6}  {gains}  {times}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", nargs="+", choices=list(TRIALS), default=list(TRIALS))
    parser.add_argument("--styles", nargs="+", type=style_named, default=["hard"])
    parser.add_argument("--instead-of", type=style_named, default="normal")
    parser.add_argument(
        "--others", nargs="+", type=style_named, help="in place of each trial's own"
    )
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--talk", action="store_true", help="bots make claims, as at a table")
    parser.add_argument("--first-seed", type=int, default=1_000_000, help="bots are tuned below it")
    chosen = parser.parse_args()
    seeds = range(chosen.first_seed, chosen.first_seed + chosen.deals)
    with ProcessPoolExecutor() as pool:
        for name in chosen.trials:
            trial = TRIALS[name]._replace(others=chosen.others or TRIALS[name].others)

            def results(style: str, trial: Trial = trial) -> list[Result]:
                # Between equals, a seat's share is known without a game.
                if trial.players == 2 and trial.others == [style]:
                    return [Result(0.5, "", [])] * len(seeds)
                play = partial(result_of, trial, style, chosen.talk)
                return list(pool.map(play, seeds, chunksize=5))

            before = results(chosen.instead_of)
            for style in chosen.styles:
                print(f"{name}: {style} instead of {chosen.instead_of}", flush=True)
                report(trial, before, results(style))


if __name__ == "__main__":
    main()
