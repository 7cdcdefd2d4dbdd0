# Compiled by mypyc.
"""A network that rates each of several rows of named numbers, in the light of a scene."""

import json
from pathlib import Path
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

# A name that is left out counts as zero.
Features = dict[str, float]


class Network:
    """Two hidden layers of rectified units, and a direct weight from each input to each output."""

    def __init__(self, weights: dict[str, Any]) -> None:
        inputs: dict[str, list[float]] = weights["inputs"]
        self._bias = vec[float](weights["bias"])
        self._width: i64 = len(self._bias)
        # Each feature's weights to the first layer, then its direct ones
        self._first = vec[float]([weight for row in inputs.values() for weight in row])
        self._starts = {name: index * len(self._bias) for index, name in enumerate(inputs)}
        self._second = vec[float]([weight for row in weights["second"] for weight in row])
        self._second_bias = vec[float](weights["second_bias"])
        self._out = vec[float](weights["out"])
        self._outputs: i64 = len(self._out) // len(self._second_bias)

    def rate(self, scene: Features, rows: list[Features]) -> list[float]:
        shared = self._bias[:]
        self._add(shared, scene)
        return [self._outputs_from(shared[:], row)[0] for row in rows]

    def outputs(self, row: Features) -> vec[float]:
        """Runs the network on one row. The first output is the rating."""
        return self._outputs_from(self._bias[:], row)

    def _add(self, sums: vec[float], features: Features) -> None:
        for name, value in features.items():
            if value != 0.0:
                start: i64 = self._starts.get(name, -1)
                if start >= 0:
                    _add_scaled(sums, value, self._first, start)

    def _outputs_from(self, sums: vec[float], row: Features) -> vec[float]:
        self._add(sums, row)
        layer, hidden = self._second_bias[:], self._width - self._outputs
        for unit in range(hidden):
            if sums[unit] > 0.0:
                _add_scaled(layer, sums[unit], self._second, unit * len(layer))
        outputs = sums[hidden:]
        for unit in range(len(layer)):
            if layer[unit] > 0.0:
                _add_scaled(outputs, layer[unit], self._out, unit * len(outputs))
        return outputs


class Networks:
    """The networks in one folder, each read when it is first needed. `training/` makes them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._read: dict[str, Network] = {}

    def named(self, name: str) -> Network:
        if name not in self._read:
            self._read[name] = Network(json.loads((self._folder / f"{name}.json").read_bytes()))
        return self._read[name]


def clipped(value: float, least: float, most: float) -> float:
    return least if value < least else most if value > most else value


def add_to(features: Features, name: str, amount: float) -> None:
    features[name] = features.get(name, 0.0) + amount


def _add_scaled(sums: vec[float], scale: float, weights: vec[float], start: i64) -> None:
    # Once told this, the C compiler drops the loop's own checks and adds several at a time.
    assert 0 <= start <= len(weights) - len(sums)
    for unit in range(len(sums)):
        sums[unit] += scale * weights[start + unit]
