"""Trains an agent with sb3-contrib's masked PPO until it beats the `random` bot at Campo Explosivo.

pip install ".[envs]" sb3-contrib && python examples/train_ppo.py
"""

import statistics
import time
from typing import Any

import numpy as np
import torch
from gymnasium.spaces import Box
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from sobremesa.envs.gymnasium import env

STEPS = 300_000
GAMES = 2000


def table() -> Any:
    """It learns much sooner from the cells around its pawn than from the whole field."""
    whole: Any = env("campo", players=2, bots="random", sudden_death=True)
    places = whole.observation_blocks(np.arange(whole.observation_space.shape[0]))
    kept = np.concatenate([places[name].ravel() for name in ("steps", "turn", "phase", "hand")])
    space = Box(0, 8, kept.shape, np.int8)
    return TransformObservation(whole, lambda observation: observation[kept], space)


def report(model: Any, when: str) -> None:
    game, shares = table(), []
    for seed in range(1_000_000, 1_000_000 + GAMES):
        observation, _ = game.reset(seed=seed)
        is_over = False
        while not is_over:
            action, _ = model.predict(observation, action_masks=game.unwrapped.action_masks())
            observation, reward, is_over, _, _ = game.step(action)
        shares.append(reward)
    margin = 1.96 * statistics.stdev(shares) / GAMES**0.5
    print(f"{when}: {statistics.mean(shares):.1%} ± {margin:.1%} of the wins", flush=True)


torch.set_num_threads(1)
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
report(model, "Untrained")
began = time.monotonic()
model.learn(STEPS)
report(model, f"After {time.monotonic() - began:.0f} s of training")
