"""Trains an agent with sb3-contrib's masked PPO until it beats the `random` bot at Campo Explosivo.

pip install ".[envs]" sb3-contrib && python examples/train_ppo.py
"""

import statistics
import time
from typing import Any

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from sobremesa.envs.gymnasium import env

STEPS = 250_000
GAMES = 2000


def table() -> Any:
    return env("campo", players=2, bots="random", sudden_death=True)


def report(model: Any, when: str) -> None:
    game, shares = table(), []
    for seed in range(1_000_000, 1_000_000 + GAMES):
        observation, _ = game.reset(seed=seed)
        is_over = False
        while not is_over:
            action, _ = model.predict(observation, action_masks=game.action_masks())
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
    learning_rate=1e-3,
    gae_lambda=0.8,
    seed=0,
)
report(model, "Untrained")
began = time.monotonic()
model.learn(STEPS)
report(model, f"After {time.monotonic() - began:.0f} s of training")
