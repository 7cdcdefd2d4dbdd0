"""A decision as a network sees it."""

import math
from typing import Final

from sobremesa.bots.learned.files import network_named
from sobremesa.bots.learned.network import Features
from sobremesa.core.chance import Chance

# The feature that holds how far a move falls short of the best, by the `normal` bot's reckoning
SHORTFALL: Final = "shortfall"
# Enough to vary between moves that are rated alike, and no more
_WHIM: Final = 0.02


class Choices:
    def __init__(self, network: str, scene: Features) -> None:
        self.network = network
        self.scene = scene
        self.actions: list[int] = []
        self.rows: list[Features] = []

    def offer(self, action: int, row: Features) -> None:
        self.actions.append(action)
        self.rows.append(row)

    def ratings(self) -> list[float]:
        return network_named(self.network).rate(self.scene, self.rows)

    def best(self, chance: Chance) -> int:
        if len(self.actions) == 1:
            return self.actions[0]
        varied = [rating + _WHIM * chance.fraction() for rating in self.ratings()]
        return self.actions[varied.index(max(varied))]


def only_choice(action: int) -> Choices:
    choices = Choices("", {})
    choices.offer(action, {})
    return choices


def shares_of(ratings: list[float]) -> list[float]:
    """Ratings are logarithms of odds."""
    highest = max(ratings)
    weights = [math.exp(rating - highest) for rating in ratings]
    total = sum(weights)
    return [weight / total for weight in weights]


def clipped(value: float, least: float, most: float) -> float:
    return least if value < least else most if value > most else value


def add_to(features: Features, name: str, amount: float) -> None:
    features[name] = features.get(name, 0.0) + amount
