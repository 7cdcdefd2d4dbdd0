"""Steps a second of `vector_env`, beside Gymnasium's `SyncVectorEnv`, against `random` bots."""

import argparse
import statistics
import time
from functools import partial
from typing import Any

import numpy as np
from gymnasium.vector import SyncVectorEnv

from sobremesa.envs.gymnasium import env, vector_env


def steps_a_second(seats: Any, steps: int, seed: int) -> float:
    """Of the CPU time within `step`, with resets. A seed gives both kinds the same games."""
    luck, spent = np.random.default_rng(seed), 0.0
    infos = seats.reset(seed=seed)[1]
    for _ in range(steps):
        actions = (luck.random(infos["action_mask"].shape) * infos["action_mask"]).argmax(axis=1)
        began = time.process_time()
        infos = seats.step(actions)[-1]
        spent += time.process_time() - began
    return float(steps * seats.num_envs / spent)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--envs", type=int, default=64)
    parser.add_argument("--turns", type=int, default=5, help="each has so many; the median counts")
    chosen = parser.parse_args()
    for name, players in [
        ("saboteur", 5),
        ("saboteur2", 8),
        ("campo", 4),
        ("campo", 2),
        ("gus", 4),
    ]:
        ours = vector_env(name, players, chosen.envs, bots="random")
        theirs = SyncVectorEnv([partial(env, name, players, bots="random")] * chosen.envs)
        turns = [
            [steps_a_second(it, 100, turn) for it in (theirs, ours)] for turn in range(chosen.turns)
        ]
        slow, fast = map(statistics.median, zip(*turns, strict=True))
        ratio = statistics.median(new / old for old, new in turns)
        print(f"{name:<10}{players:>3}{slow:>10,.0f}{fast:>10,.0f}{ratio:>7.2f}×", flush=True)


if __name__ == "__main__":
    main()
