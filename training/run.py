"""Runs the generations: workers play on every core, while this process learns."""

import csv
import os
import pickle
import random
import shutil
from collections import defaultdict, deque
from pathlib import Path
from typing import Any

import loky
import numpy as np
import torch

from sobremesa.bots.hard import WEIGHTS
from sobremesa.bots.saboteur.belief.learned import OUTPUTS
from sobremesa.bots.saboteur.search.styles import TERMS
from training.league import LEAGUES
from training.losses import Batch, belief_loss, imitation_loss, policy_loss, value_loss
from training.model import Model
from training.self_play import play_batch

BATCHES = 16
_GENERATIONS_REMEMBERED, _BATCHES_A_STEP = 40, 3
# Values and beliefs learn alone for this share of a run, since the policy learns from them.
_WARM_UP = 0.3
# For each kind of network: its loss, a list in its data, and how many new items earn a step
_LOSSES = {"value": (value_loss, "targets", 220), "belief": (belief_loss, "counts", 12)}
_LOSSES["styles"] = (imitation_loss, "counts", 30)
_FEWEST_VALUE_STEPS = 200
_POLICY = (policy_loss, "counts", 120)
_CURVE = ["result", "value_error", "gain_on_normal"]


def _first_models(game: str, from_scratch: bool) -> dict[str, Model]:
    """Makes the game's networks, with the shipped weights or with random ones."""
    has_roles = "saboteur" in game
    policy_rate = 2e-3 if has_roles else 4e-4
    models = {f"{game}-{it}": Model(48, 24, 1, policy_rate) for it in LEAGUES[game].policies}
    models[f"{game}-value"] = Model(64, 32, 1, 2e-4 if has_roles else 1.5e-3, 0.5)
    if has_roles:
        models[f"{game}-belief"] = Model(56, 28, OUTPUTS, 3e-3)
        models[f"{game}-styles"] = Model(48, 32, TERMS, 6e-3)
    if not from_scratch:
        for name, model in models.items():
            model.load(WEIGHTS / f"{name}.json")
    return models


class _Run:
    def __init__(self, game: str, generations: int, folder: Path, from_scratch: bool) -> None:
        self._game, self._generations, self._folder = game, generations, folder
        remembered = BATCHES * _GENERATIONS_REMEMBERED
        self._memory: dict[str, deque[Batch]] = defaultdict(lambda: deque(maxlen=remembered))
        torch.manual_seed(0)
        self.done, self._models, self._curve = (
            0,
            _first_models(game, from_scratch),
            list[list[Any]](),
        )
        if (checkpoint := folder / "checkpoint").exists():
            self.done, self._models, self._curve = pickle.loads(checkpoint.read_bytes())
        else:
            self._save()
        for generation in range(max(0, self.done - _GENERATIONS_REMEMBERED), self.done):
            self._remember(pickle.loads((self.weights(generation + 1) / "games").read_bytes()))

    def weights(self, generation: int) -> Path:
        return self._folder / f"{max(0, generation):04}"

    def jobs(self, generation: int) -> list[tuple[Any, ...]]:
        """Lists a generation's batches. They use older weights, so play overlaps with learning."""
        size, rng = LEAGUES[self._game].games_a_batch, random.Random(generation)
        firsts = range(generation * BATCHES * size, (generation + 1) * BATCHES * size, size)
        newest = self.weights(generation - 1)
        looks_ahead = generation >= _WARM_UP * self._generations
        earlier = [self.weights(rng.randrange(max(1, generation))) for _ in firsts]
        return [
            (self._game, range(first, first + size), newest, rival, looks_ahead)
            for first, rival in zip(firsts, earlier, strict=True)
        ]

    def learn(self, played: list[dict[str, Any]]) -> None:
        torch.manual_seed(self.done)
        self._remember(played)
        for name, model in self._models.items():
            loss_of, key, cost = _LOSSES.get(name.split("-")[-1], _POLICY)
            memory = self._memory[name]
            news = sum(len(it[name][key]) for it in played if name in it)
            for _ in range(max(news // cost, _FEWEST_VALUE_STEPS * (loss_of is value_loss))):
                picked = torch.randint(len(memory), (_BATCHES_A_STEP,)).tolist()
                loss = torch.stack([loss_of(model, memory[it]) for it in picked]).mean()
                model.descend(loss, 1 - self.done / self._generations)
        self.done += 1
        figures = [np.concatenate([it["curve"].get(key, []) for it in played]) for key in _CURVE]
        self._curve.append([self.done, *(f"{it.mean():.5f}" if len(it) else "" for it in figures)])
        print(*self._curve[-1], sep="\t", flush=True)
        self._save(played)

    def _remember(self, played: list[dict[str, Any]]) -> None:
        for name, model in self._models.items():
            for sample in (batch[name] for batch in played if name in batch):
                batch = {key: model.tensor(it) for key, it in sample.items()}
                self._memory[name].append(batch)

    def _save(self, played: object = None) -> None:
        """Saves the generation. The checkpoint is replaced last, and atomically."""
        folder, partial = self.weights(self.done), self._folder / "checkpoint.part"
        folder.mkdir(parents=True, exist_ok=True)
        for name, model in self._models.items():
            model.save(folder / f"{name}.json")
        (folder / "games").write_bytes(pickle.dumps(played))
        with (self._folder / "curve.csv").open("w", newline="") as file:
            csv.writer(file).writerows([["generation", *_CURVE], *self._curve])
        partial.write_bytes(pickle.dumps((self.done, self._models, self._curve)))
        partial.replace(self._folder / "checkpoint")
        (self.weights(self.done - _GENERATIONS_REMEMBERED) / "games").unlink(missing_ok=True)


def train(
    game: str, generations: int, folder: Path, workers: int, from_scratch: bool, ships: bool
) -> None:
    torch.set_num_threads(1)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    run, pool = _Run(game, generations, folder, from_scratch), loky.get_reusable_executor(workers)
    print("generation", *_CURVE, sep="\t")
    waiting: deque[list[Any]] = deque()
    while run.done < generations:
        for generation in range(run.done + len(waiting), min(generations, run.done + 2)):
            waiting.append([pool.submit(play_batch, *job) for job in run.jobs(generation)])
        run.learn([job.result() for job in waiting.popleft()])
    for file in run.weights(generations).glob("*.json") if ships else ():
        shutil.copy(file, WEIGHTS)
