"""Teaches a network to pick moves, by proximal policy optimisation among `normal` bots."""

import math
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch

import sobremesa
from sobremesa.bots.learned.choices import Choices
from sobremesa.bots.learned.network import Features
from training import field
from training.model import Model, descend
from training.pupil import Offers, Pupil, School
from training.tables import CHOICES_IN, Sitting

_DECISIONS_AN_UPDATE = 8000
_DECISIONS_A_STEP = 1000
_EPOCHS = 2
_RATE = 2e-3
_CLIP = 0.2
_ENTROPY = 0.02
# How far a move's credit reaches past the critic's next opinion
_LAMBDA = 0.6
# Updates in which only the critic learns
_WARM_UP = 4


@dataclass
class Decision:
    choices: Choices
    picked: int
    log_chance: float
    secrets: Features
    value: float = 0.0
    advantage: float = 0.0


@dataclass
class Episode:
    decisions: list[Decision]
    reward: float


def share_of_the_win(game: sobremesa.Game, seat: int) -> float:
    return (seat in game.winners) / len(game.winners)


def plants_won(game: sobremesa.Game, seat: int) -> float:
    lead = game.scores[seat] - max(game.scores[:seat] + game.scores[seat + 1 :])
    return 0.5 * share_of_the_win(game, seat) + 0.08 * lead


_REWARDS = {"campo": share_of_the_win, "gus": plants_won}


def play(name: str, seed: int, school: School) -> list[Episode]:
    sitting = Sitting(name, seed)
    game, luck = sitting.game, sitting.luck
    made: dict[int, list[Decision]] = {seat: [] for seat in sitting.pupils()}
    while (seat := game.to_move) is not None:
        if seat not in made:
            sitting.move_as("normal", seat)
            continue
        choices = CHOICES_IN[name](game.view(seat), sitting.talk)
        picked, log_chance = school.pick(choices, luck)
        if len(choices.actions) > 1:
            secrets = field.secrets_of(game, seat) if name == "campo" else {}
            made[seat].append(Decision(choices, picked, log_chance, secrets))
        sitting.apply(seat, choices.actions[picked])
    return [Episode(decisions, _REWARDS[name](game, seat)) for seat, decisions in made.items()]


def lessons(name: str, seeds: range, school: School) -> Iterator[tuple[list[Episode], float]]:
    """Enough episodes for an update, with the share of the seeds that is still to come."""
    episodes: list[Episode] = []
    count = 0
    for number, seed in enumerate(seeds):
        for episode in play(name, seed, school):
            episodes.append(episode)
            count += len(episode.decisions)
        if count >= _DECISIONS_AN_UPDATE:
            yield episodes, 1 - number / len(seeds)
            episodes, count = [], 0


class Critic:
    def __init__(self) -> None:
        self._model = Model(96, 32)
        self._optimizer = torch.optim.Adam(self._model.tensors())

    def give_credit(self, episodes: list[Episode], rate: float) -> None:
        """Generalised advantage estimation, from which the critic learns too."""
        model, decisions = self._model, [it for episode in episodes for it in episode.decisions]
        states = model.matrix(it.choices.scene | it.secrets for it in decisions)
        for decision, value in zip(
            decisions, model.ratings(model.sums(states)).tolist(), strict=True
        ):
            decision.value = value
        for episode in episodes:
            next_value, advantage = episode.reward, 0.0
            for decision in reversed(episode.decisions):
                advantage = next_value - decision.value + _LAMBDA * advantage
                decision.advantage, next_value = advantage, decision.value
        targets = torch.tensor([it.value + it.advantage for it in decisions])
        for _ in range(_EPOCHS):
            for part in torch.randperm(len(decisions)).split(_DECISIONS_A_STEP // 4):
                values = model.ratings(model.sums(states[part]))
                descend(self._optimizer, (values - targets[part]).square().mean(), rate)


class Batch:
    def __init__(self, model: Model, decisions: list[Decision], spread: float) -> None:
        self._model, self._offers = model, Offers(model, [it.choices for it in decisions])
        self._picked = self._offers.firsts + torch.tensor([it.picked for it in decisions])
        self._log_chances = torch.tensor([it.log_chance for it in decisions])
        advantages = torch.tensor([it.advantage for it in decisions])
        self._advantages = (advantages - advantages.mean()) / spread

    def loss(self, entropy_bonus: float) -> torch.Tensor:
        logs = self._offers.log_chances(self._model)
        ratios = (logs[self._picked] - self._log_chances).exp()
        clipped = ratios.clamp(1 - _CLIP, 1 + _CLIP)
        gain = torch.minimum(ratios * self._advantages, clipped * self._advantages).mean()
        return -gain + entropy_bonus * (logs.exp() * logs).sum() / len(ratios)


def teach(pupil: Pupil, decisions: list[Decision], rate: float, entropy_bonus: float) -> None:
    spread = statistics.pstdev(it.advantage for it in decisions) or 1.0
    steps = math.ceil(len(decisions) / _DECISIONS_A_STEP)
    batches = [Batch(pupil.model, decisions[start::steps], spread) for start in range(steps)]
    for batch in batches * _EPOCHS:
        descend(pupil.optimizer, batch.loss(entropy_bonus), rate)
    pupil.save()


def train_by_rewards(name: str, seeds: range, folder: Path) -> None:
    school, critic, rewards = School(folder), Critic(), []
    for update, (episodes, left) in enumerate(lessons(name, seeds, school), start=1):
        critic.give_credit(episodes, _RATE * (0.3 + 0.7 * left))
        if update > _WARM_UP:
            decisions = [it for episode in episodes for it in episode.decisions]
            teach(school[f"{name}-player"], decisions, _RATE * (0.1 + 0.9 * left), _ENTROPY * left)
        rewards += [episode.reward for episode in episodes]
        if update % 10 == 0:
            print(f"{1 - left:.0%}: mean reward {statistics.mean(rewards):.3f}", flush=True)
            rewards.clear()
