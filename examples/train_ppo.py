"""Trains an agent at Campo Explosivo with sb3-contrib's masked PPO, and enters it in the arena.

pip install ".[envs]" sb3-contrib && python examples/train_ppo.py
"""

import functools
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium.spaces import Box
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from sobremesa.envs.agents import Agent
from sobremesa.envs.gymnasium import env

STEPS, GAMES = int(os.environ.get("STEPS", "300000")), os.environ.get("GAMES", "3000")
WEIGHTS = "campo_ppo.zip"
torch.set_num_threads(1)


def whole_table() -> Any:
    return env("campo", players=2, bots="random", sudden_death=True)


@functools.cache
def near() -> Any:
    """It learns much sooner from the cells around its pawn than from the whole field."""
    whole = whole_table()
    places = whole.observation_blocks(np.arange(whole.observation_space.shape[0]))
    return np.concatenate([places[name].ravel() for name in ("steps", "turn", "phase", "hand")])


def table() -> Any:
    space = Box(0, 8, near().shape, np.int8)
    return TransformObservation(whole_table(), lambda observation: observation[near()], space)


@functools.cache
def trained() -> Any:
    return MaskablePPO.load(WEIGHTS)


class Trained(Agent):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        # Loaded now, so that the first move isn't late
        self.model = trained()

    def act(self, observation: Any, action_mask: Any) -> Any:
        mask = action_mask.astype(bool)
        return self.model.predict(observation[near()], action_masks=mask, deterministic=True)[0]


def main() -> None:
    model = MaskablePPO(
        "MlpPolicy",
        DummyVecEnv([table] * 32),
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        learning_rate=2e-3,
        gae_lambda=0.8,
        seed=0,
    )
    began = time.monotonic()
    model.learn(STEPS).save(WEIGHTS)
    print(f"Trained for {time.monotonic() - began:.0f} s, and saved as {WEIGHTS}.", flush=True)
    rules = ["campo", "--players", "2", "--option", "sudden_death=true", "--seed", "1"]
    entry = ["--bots", "train_ppo:Trained,random,easy", "--games", GAMES]
    paths = [str(Path(__file__).parent), *filter(None, [os.environ.get("PYTHONPATH")])]
    subprocess.run(
        [sys.executable, "-m", "sobremesa", "arena", *rules, *entry],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(paths)},
        check=True,
    )


if __name__ == "__main__":
    main()
