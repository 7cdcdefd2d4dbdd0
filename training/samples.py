"""What a batch of games leaves to learn from, as arrays that can cross between processes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from sobremesa.bots.network import Features


class Rows(NamedTuple):
    names: list[str]
    values: Any


def packed(rows: Sequence[Features]) -> Rows:
    names = [name for row in rows for name in row]
    columns = {name: column for column, name in enumerate(dict.fromkeys(names))}
    values = np.zeros((len(rows), len(columns)), np.float16)
    owners = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
    numbers = [value for row in rows for value in row.values()]
    values[owners, [columns[name] for name in names]] = numbers
    return Rows(list(columns), values)


class Sample(dict[str, list[Any]]):
    """One network's training data: named lists of numbers or of `Features`."""

    def add(self, **more: Sequence[Any]) -> None:
        for name, items in more.items():
            self.setdefault(name, []).extend(items)

    def packed(self) -> dict[str, Any]:
        return {
            name: packed(items) if name.endswith("rows") else np.array(items, np.float32)
            for name, items in self.items()
        }
