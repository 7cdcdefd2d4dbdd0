# Compiled by mypyc.
"""A game's cards, as the lab varies them to find what each is worth."""

from collections.abc import Mapping
from typing import Protocol

from sobremesa.core.boxes import BOX, Box
from sobremesa.core.game import Rules


class Deck(Protocol):
    def copies(self, rules: Rules) -> dict[str, int]:
        """Counts the copies of each card."""

    def options_for(self, copies: Mapping[str, int]) -> dict[str, object]:
        """Returns the options that give a game so many copies of each card."""


class BoxedDeck:
    """The cards in some parts of a box. Each is named by its key, as in `deck.rotate`."""

    def __init__(self, box: Box, *parts: str) -> None:
        self._box, self._parts = box, parts

    def copies(self, rules: Rules) -> dict[str, int]:
        contents = self._box.contents(rules.players, rules.options)
        return {f"{it}.{name}": count for it in self._parts for name, count in contents[it].items()}

    def options_for(self, copies: Mapping[str, int]) -> dict[str, object]:
        return {f"{BOX}.{card}": count for card, count in copies.items()}
