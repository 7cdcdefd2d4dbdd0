"""The twin of `sobremesa.bots.network.Network` that PyTorch can train."""

import json
from pathlib import Path
from typing import Any

import torch

from training.samples import Rows

# Features get their places as they first turn up.
_MOST_FEATURES = 400
_DIGITS = 4


class Model:
    def __init__(
        self, width: int, second_width: int, outputs: int, rate: float, first_guess: float = 0.0
    ) -> None:
        self.places: dict[str, int] = {}
        self.rate = rate
        self._first = 0.1 * torch.randn(_MOST_FEATURES, width)
        self._direct = torch.zeros(_MOST_FEATURES, outputs)
        self._bias = torch.cat([torch.zeros(width), torch.full([outputs], first_guess)])
        self._second = torch.randn(width, second_width) / width**0.5
        self._second_bias = torch.zeros(second_width)
        self._out = 0.01 * torch.randn(second_width, outputs)
        self._tensors = [self._first, self._direct, self._bias]
        self._tensors += [self._second, self._second_bias, self._out]
        self._optimizer = torch.optim.AdamW([it.requires_grad_() for it in self._tensors])

    def load(self, file: Path) -> None:
        """Takes the weights that `save` wrote. Features that they lack begin near zero."""
        saved, width = json.loads(file.read_bytes()), len(self._second)
        rows = torch.tensor(list(saved["inputs"].values()))
        self.places = {name: place for place, name in enumerate(saved["inputs"])}
        with torch.no_grad():
            self._first *= 0.1
            self._first[: len(rows)] = rows[:, :width]
            self._direct[: len(rows)] = rows[:, width:]
            self._bias[:] = torch.tensor(saved["bias"])
            self._second[:] = torch.tensor(saved["second"])
            self._second_bias[:] = torch.tensor(saved["second_bias"])
            self._out[:] = torch.tensor(saved["out"]).view_as(self._out)

    def tensor(self, rows: Any) -> torch.Tensor:
        """Makes a tensor of an array or of named rows. Those are kept in half precision."""
        if not isinstance(rows, Rows):
            return torch.from_numpy(rows)
        places = [self.places.setdefault(name, len(self.places)) for name in rows.names]
        matrix = torch.zeros(len(rows.values), len(self.places), dtype=torch.half)
        matrix[:, places] = torch.from_numpy(rows.values)
        return matrix

    def sums(self, matrix: torch.Tensor) -> torch.Tensor:
        """Returns what these features add to the first layer."""
        known = matrix.shape[1]
        return matrix.float() @ torch.cat([self._first[:known], self._direct[:known]], dim=1)

    def outputs(self, sums: torch.Tensor) -> torch.Tensor:
        hidden, direct = (sums + self._bias).tensor_split([len(self._second)], dim=1)
        hidden = torch.relu(torch.relu(hidden) @ self._second + self._second_bias)
        return hidden @ self._out + direct

    def descend(self, loss: torch.Tensor, share_of_the_rate: float) -> None:
        self._optimizer.zero_grad()
        loss.backward()
        self._optimizer.param_groups[0]["lr"] = self.rate * share_of_the_rate
        torch.nn.utils.clip_grad_norm_(self._tensors, 1.0)
        self._optimizer.step()

    def save(self, file: Path) -> None:
        def listed(tensor: torch.Tensor) -> Any:
            return tensor.detach().double().round(decimals=_DIGITS).tolist()

        first = listed(torch.cat([self._first, self._direct], dim=1))
        weights = {
            "inputs": {name: first[place] for name, place in sorted(self.places.items())},
            "bias": listed(self._bias),
            "second": listed(self._second),
            "second_bias": listed(self._second_bias),
            "out": listed(self._out.flatten()),
        }
        file.write_text(json.dumps(weights, separators=(",", ":")) + "\n")
