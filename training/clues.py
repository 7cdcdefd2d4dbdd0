"""Teaches a network how much each public move says against its player, by maximum likelihood."""

from pathlib import Path
from typing import NamedTuple

import torch

from sobremesa.bots.learned.network import Features
from sobremesa.bots.saboteur.deeds import Deeds
from sobremesa.games.saboteur.game import Saboteur
from sobremesa.games.saboteur.setup import SABOTEUR
from sobremesa.games.saboteur.state import DIG
from training.model import Model, fit
from training.tables import Sitting

_MOST_CARDS = 15
_MOST_SABOTEURS = 4
_ROUNDS_A_STEP = 100
_EPOCHS = 12
_RATE = 6e-3
# People will be judged by these clues, and they are less consistent than bots.
_SLOPPY_TABLES = 0.6


class Round(NamedTuple):
    seats: list[int]
    rows: list[Features]
    guilty: list[int]
    role_cards: int
    saboteur_cards: int


def round_of(name: str, seed: int, levels: list[str]) -> Round:
    sitting = Sitting(name, seed, _SLOPPY_TABLES)
    game = sitting.game
    assert isinstance(game, Saboteur)
    level_of = [sitting.luck.choice(levels) for _ in range(game.players)]
    top, dwarves = game._state.top, game._state.dwarves
    while (seat := game.to_move) is not None and top.phase == DIG:
        sitting.move_as(level_of[seat], seat)
    deeds, setup = Deeds(top), top.setup
    guilty = [seat for seat, dwarf in enumerate(dwarves) if dwarf.role == SABOTEUR]
    return Round(deeds.seats, deeds.rows, guilty, len(setup.role_cards), setup.saboteur_cards)


class Batch:
    def __init__(self, model: Model, rounds: list[Round]) -> None:
        self._rows = model.matrix(row for each in rounds for row in each.rows)
        self._rounds = torch.repeat_interleave(torch.tensor([len(it.rows) for it in rounds]))
        self._cards = self._rounds * _MOST_CARDS + torch.tensor(
            [s for it in rounds for s in it.seats]
        )
        self._times = torch.cat(
            [torch.arange(len(it.rows)) / max(1, len(it.rows)) for it in rounds]
        )
        cards = range(_MOST_CARDS)
        self._guilty = torch.tensor([[card in it.guilty for card in cards] for it in rounds])
        self._exists = torch.tensor([[card < it.role_cards for card in cards] for it in rounds])
        self._sizes = torch.tensor([[it.saboteur_cards] for it in rounds])

    def loss(self, model: Model) -> torch.Tensor:
        """How surprising the true saboteurs are, at a random moment of each round."""
        count = len(self._sizes)
        has_happened = self._times < 1.1 * torch.rand(count)[self._rounds]
        clues = model.ratings(model.sums(self._rows))
        totals = torch.zeros(count * _MOST_CARDS).index_add(0, self._cards, clues * has_happened)
        totals = totals.view(count, _MOST_CARDS).double()
        # Column k sums, over all groups of k cards, the product of their evidence.
        groups = torch.eye(1, _MOST_SABOTEURS + 1).double().expand(count, -1)
        for ratios in (totals.exp() * self._exists).T:
            groups = groups + ratios[:, None] * torch.nn.functional.pad(groups[:, :-1], (1, 0))
        surprise = groups.gather(1, self._sizes)[:, 0].log() - (totals * self._guilty).sum(1)
        return surprise.mean() + 0.02 * clues.square().mean()


def train_clues(name: str, seeds: range, folder: Path) -> None:
    # Once there is a `hard` bot, its tricks are learned too.
    levels = ["normal"] * 4 + ["hard"] * (folder / f"{name}-saboteur.json").exists()
    model = Model(24, 12)
    batches = [
        Batch(model, [round_of(name, seed, levels) for seed in seeds[start:][:_ROUNDS_A_STEP]])
        for start in range(0, len(seeds), _ROUNDS_A_STEP)
    ]
    fit(model, [batch.loss for batch in batches], _EPOCHS, _RATE)
    model.save(folder / f"{name}-clues.json")
