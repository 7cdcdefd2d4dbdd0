"""Networks that are learning to pick moves."""

import math
import random
from pathlib import Path

import torch

from sobremesa.bots.learned.choices import SHORTFALL, Choices, shares_of
from training.model import Model, log_shares

# A new network begins as `normal`, with room to explore.
_FIRST_SHORTFALL_WEIGHT = -7.0


class Pupil:
    def __init__(self, file: Path) -> None:
        self._file, self.model = file, Model()
        if file.exists():
            self.model.load(file)
        else:
            self.model.first.data[self.model.place_of(SHORTFALL), -1] = _FIRST_SHORTFALL_WEIGHT
        self.network = self.model.network()
        self.optimizer = torch.optim.AdamW(self.model.tensors(), weight_decay=0.02)

    def save(self) -> None:
        """It plays by what it has learned from now on."""
        self.network = self.model.network()
        self.model.save(self._file)


class School(dict[str, Pupil]):
    """Each network's pupil, who carries on from the weights in the folder if there are any."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def __missing__(self, network: str) -> Pupil:
        self[network] = Pupil(self._folder / f"{network}.json")
        return self[network]

    def ratings(self, choices: Choices) -> list[float]:
        return self[choices.network].network.rate(choices.scene, choices.rows)

    def pick(self, choices: Choices, luck: random.Random) -> tuple[int, float]:
        """The index of a choice, and the logarithm of the chance that it had."""
        if len(choices.actions) == 1:
            return 0, 0.0
        chances = shares_of(self.ratings(choices))
        picked = luck.choices(range(len(chances)), chances)[0]
        return picked, math.log(chances[picked])


class Offers:
    """The rows of several decisions, end to end."""

    def __init__(self, model: Model, offered: list[Choices]) -> None:
        # In half precision, since a million decisions may be remembered
        self._scenes = model.matrix(choices.scene for choices in offered).half()
        self._rows = model.matrix(row for choices in offered for row in choices.rows).half()
        counts = torch.tensor([len(choices.rows) for choices in offered])
        self.owners = torch.repeat_interleave(counts)
        self.firsts = counts.cumsum(0) - counts

    def ratings(self, model: Model) -> torch.Tensor:
        scenes = model.sums(self._scenes.float()).index_select(0, self.owners)
        return model.ratings(model.sums(self._rows.float()) + scenes)

    def log_chances(self, model: Model) -> torch.Tensor:
        return log_shares(self.ratings(model), self.owners, len(self.firsts))
