"""Teaches a network each seat's chance to win, from moments of games between bots."""

from pathlib import Path

import torch

from sobremesa.bots.campo import hard as campo
from sobremesa.bots.gus import hard as gus
from sobremesa.bots.learned.network import Features
from training.model import Model, fit, log_shares
from training.tables import Sitting

_STANDINGS = {"campo": campo.standing_of, "gus": gus.standing_of}
_MOMENTS_A_GAME = 8
_GAMES_A_STEP = 100
_EPOCHS = 8
_RATE = 4e-3

# For each seat that can still win, how it stands and its share of the win in the end
Moment = list[tuple[Features, float]]


def moments_of(name: str, seed: int) -> list[Moment]:
    sitting = Sitting(name, seed)
    game, past = sitting.game, []
    levels = [sitting.luck.choice(["normal", "normal", "hard"]) for _ in range(game.players)]
    while (seat := game.to_move) is not None:
        past.append(game.clone())
        sitting.move_as(levels[seat], seat)
    shares = [(seat in game.winners) / len(game.winners) for seat in range(game.players)]
    moments = []
    for earlier in sitting.luck.choices(past, k=_MOMENTS_A_GAME):
        standings = [_STANDINGS[name](earlier.view(seat)) for seat in range(game.players)]
        moments.append([(it, shares[seat]) for seat, it in enumerate(standings) if it is not None])
    return moments


class Batch:
    def __init__(self, model: Model, moments: list[Moment]) -> None:
        self._rows = model.matrix(row for moment in moments for row, _ in moment)
        self._shares = torch.tensor([share for moment in moments for _, share in moment])
        self._owners = torch.repeat_interleave(torch.tensor([len(it) for it in moments]))
        self._count = len(moments)

    def loss(self, model: Model) -> torch.Tensor:
        logs = log_shares(model.ratings(model.sums(self._rows)), self._owners, self._count)
        return -(logs * self._shares).sum() / self._count


def train_chances(name: str, seeds: range, folder: Path) -> None:
    model = Model(24, 12)
    batches = [
        Batch(
            model, [it for seed in seeds[start:][:_GAMES_A_STEP] for it in moments_of(name, seed)]
        )
        for start in range(0, len(seeds), _GAMES_A_STEP)
    ]
    fit(model, [batch.loss for batch in batches], _EPOCHS, _RATE)
    model.save(folder / f"{name}-chances.json")
