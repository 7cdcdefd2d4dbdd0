"""The faces and colours that people choose from. The client draws them."""

from collections.abc import Sequence
from typing import Literal, TypeVar, get_args

Face = Literal[
    "fox", "owl", "cat", "frog", "bear", "rabbit", "pig", "chick",
    "panda", "dog", "mouse", "lion", "koala", "octopus", "sheep", "penguin",
]  # fmt: skip
Colour = Literal[
    "orange", "blue", "green", "purple", "pink", "teal",
    "ochre", "indigo", "red", "olive", "brown", "slate",
]  # fmt: skip
FACES: tuple[Face, ...] = get_args(Face)
COLOURS: tuple[Colour, ...] = get_args(Colour)

T = TypeVar("T")


def least_used(choices: Sequence[T], wanted: T | None, used: Sequence[T | None]) -> T:
    """Returns the one wanted, unless another is used less."""
    return min(choices if wanted is None else [wanted, *choices], key=used.count)
