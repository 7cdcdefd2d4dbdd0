"""The twin of `sobremesa.bots.learned.network.Network` that PyTorch can train."""

import json
from array import array
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import torch

from sobremesa.bots.learned.network import Features, Network

# Features get their places as they first turn up.
_MOST_FEATURES = 400
_DIGITS = 4


class Model:
    def __init__(self, width: int = 48, second_width: int = 24, outputs: int = 1) -> None:
        self.places: dict[str, int] = {}
        # The last columns are each feature's direct weights.
        self.first = 0.15 * torch.randn(_MOST_FEATURES, width + outputs)
        self.first[:, width:] = 0.0
        self.bias = torch.zeros(width + outputs)
        self.second = torch.randn(width, second_width) / width**0.5
        self.second_bias = torch.zeros(second_width)
        self.out = 0.03 * torch.randn(second_width * outputs)
        for tensor in self.tensors():
            tensor.requires_grad_()

    def tensors(self) -> list[torch.Tensor]:
        return [self.first, self.bias, self.second, self.second_bias, self.out]

    def place_of(self, name: str) -> int:
        return self.places.setdefault(name, len(self.places))

    def matrix(self, rows: Iterable[Features]) -> torch.Tensor:
        places, values, counts = array("q"), array("f"), array("q")
        for row in rows:
            if not row.keys() <= self.places.keys():
                for name in row:
                    self.place_of(name)
            places.extend(map(self.places.__getitem__, row))
            values.extend(row.values())
            counts.append(len(row))
        matrix = torch.zeros(len(counts), len(self.places))
        if places:
            owners = torch.repeat_interleave(torch.frombuffer(counts, dtype=torch.int64))
            columns = torch.frombuffer(places, dtype=torch.int64)
            matrix[owners, columns] = torch.frombuffer(values, dtype=torch.float32)
        return matrix

    def sums(self, matrix: torch.Tensor) -> torch.Tensor:
        """What these features add to the first layer."""
        return matrix @ self.first[: matrix.shape[1]]

    def outputs(self, sums: torch.Tensor) -> torch.Tensor:
        hidden, direct = (sums + self.bias).tensor_split([len(self.second)], dim=1)
        layer = torch.relu(torch.relu(hidden) @ self.second + self.second_bias)
        return layer @ self.out.view(len(self.second_bias), -1) + direct

    def ratings(self, sums: torch.Tensor) -> torch.Tensor:
        return self.outputs(sums)[:, 0]

    def weights(self) -> dict[str, Any]:
        first, bias, second, second_bias, out = [
            (tensor.detach().double() * 10**_DIGITS).round().div(10**_DIGITS).tolist()
            for tensor in self.tensors()
        ]
        inputs = {name: first[place] for name, place in sorted(self.places.items())}
        rest = {"bias": bias, "second": second, "second_bias": second_bias, "out": out}
        return {"inputs": inputs, **rest}

    def network(self) -> Network:
        return Network(self.weights())

    def save(self, file: Path) -> None:
        file.parent.mkdir(exist_ok=True)
        draft = file.with_suffix(".part")
        draft.write_text(json.dumps(self.weights(), separators=(",", ":")) + "\n")
        draft.replace(file)

    def load(self, file: Path) -> None:
        weights = json.loads(file.read_text())
        with torch.no_grad():
            self.first *= 0.1
            for name, row in weights["inputs"].items():
                self.first[self.place_of(name)] = torch.tensor(row)
            for key in ("bias", "second", "second_bias", "out"):
                getattr(self, key).copy_(torch.tensor(weights[key]))


def log_shares(ratings: torch.Tensor, owners: torch.Tensor, groups: int) -> torch.Tensor:
    """A softmax within each group of rows, as logarithms."""
    highest = torch.full((groups,), -1e30).scatter_reduce(0, owners, ratings.detach(), "amax")
    shifted = ratings - highest[owners]
    return shifted - torch.zeros(groups).index_add(0, owners, shifted.exp()).log()[owners]


def descend(optimizer: torch.optim.Optimizer, loss: torch.Tensor, rate: float) -> None:
    optimizer.zero_grad()
    loss.backward()
    for group in optimizer.param_groups:
        group["lr"] = rate
        torch.nn.utils.clip_grad_norm_(group["params"], 1.0)
    optimizer.step()


def fit(
    model: Model, losses: list[Callable[[Model], torch.Tensor]], epochs: int, rate: float
) -> None:
    """Each loss is of one batch."""
    optimizer = torch.optim.Adam(model.tensors())
    for epoch in range(epochs):
        total = 0.0
        for loss_of in losses:
            loss = loss_of(model)
            descend(optimizer, loss, rate * (1 - epoch / epochs))
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / len(losses):.3f}", flush=True)
