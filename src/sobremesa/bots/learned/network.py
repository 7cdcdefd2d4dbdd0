"""A network that rates each of several rows of named numbers, in the light of a scene."""

from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

# A name that is left out counts as zero.
Features = dict[str, float]


class Network:
    """Two hidden layers of rectified units, and a direct weight from each feature to the rating."""

    def __init__(self, weights: dict[str, Any]) -> None:
        inputs: dict[str, list[float]] = weights["inputs"]
        self._bias = vec[float](weights["bias"])
        self._width: i64 = len(self._bias)
        # Each feature's weights to the first layer, then its direct one
        self._first = vec[float]([weight for row in inputs.values() for weight in row])
        self._starts = {name: index * len(self._bias) for index, name in enumerate(inputs)}
        self._second = vec[float]([weight for row in weights["second"] for weight in row])
        self._second_bias = vec[float](weights["second_bias"])
        self._out = vec[float](weights["out"])

    def knows(self, name: str) -> bool:
        return name in self._starts

    def rate(self, scene: Features, rows: list[Features]) -> list[float]:
        shared = self._bias[:]
        self._add(shared, scene)
        return [self._rating(shared[:], row) for row in rows]

    def _add(self, sums: vec[float], features: Features) -> None:
        first = self._first
        for name, value in features.items():
            if value != 0.0:
                start: i64 = self._starts.get(name, -1)
                if start >= 0:
                    for unit in range(self._width):
                        sums[unit] += value * first[start + unit]

    def _rating(self, sums: vec[float], row: Features) -> float:
        self._add(sums, row)
        second, layer = self._second, self._second_bias[:]
        size = len(layer)
        for unit in range(self._width - 1):
            if sums[unit] > 0.0:
                for onward in range(size):
                    layer[onward] += sums[unit] * second[unit * size + onward]
        rating = sums[self._width - 1]
        for onward in range(size):
            if layer[onward] > 0.0:
                rating += layer[onward] * self._out[onward]
        return rating
