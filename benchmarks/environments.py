"""Steps a second with observations and masks, beside PettingZoo's Connect Four in the same run."""

import argparse
import random
import statistics
import time
from typing import Any

import numpy as np
from pettingzoo.classic import connect_four_v3

from sobremesa.envs.pettingzoo import env

_YARDSTICK = "connect_four_v3"


def steps_a_second(table: Any, seconds: float) -> float:
    """Of CPU time, with resets: `last()`, a random action from the mask, and `step()`."""
    luck, steps, began = random.Random(1), 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        table.reset(seed=steps)
        for _ in table.agent_iter():
            observation, _, is_over, is_cut, _ = table.last()
            if is_over or is_cut:
                table.step(None)
            else:
                legal = observation["action_mask"].view(np.bool_).nonzero()[0]
                table.step(legal[luck.randrange(len(legal))])
                steps += 1
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=9, help="each has so many; the median counts")
    parser.add_argument("--seconds", type=float, default=0.5, help="of a turn")
    chosen = parser.parse_args()
    tables = {_YARDSTICK: connect_four_v3.env()}
    for name, players in [("saboteur", 5), ("saboteur2", 8), ("campo", 4), ("gus", 4)]:
        tables[f"{name}, {players} players"] = env(name, players)
    turns = [
        {name: steps_a_second(table, chosen.seconds) for name, table in tables.items()}
        for _ in range(chosen.turns)
    ]
    for name in tables:
        rate = statistics.median(turn[name] for turn in turns)
        ratio = statistics.median(turn[name] / turn[_YARDSTICK] for turn in turns)
        print(f"{name:<24}{rate:>10,.0f}{ratio:>7.2f}×")


if __name__ == "__main__":
    main()
