# Compiled by mypyc.
"""What the players, the options and the box settle before a game begins."""

import json
from functools import lru_cache
from typing import Any

from sobremesa.core.boxes import BOX
from sobremesa.core.game import Rules
from sobremesa.games.campo.actions import Moves, moves_on
from sobremesa.games.campo.box import CAMPO_BOX
from sobremesa.games.campo.cards import CARD_NAMES, SUIT
from sobremesa.games.campo.field import Grid, grid_of
from sobremesa.games.campo.tiles import BLANK, MINE, UPRIGHT_ARROWS


class Pieces:
    """A box's contents as lists. Deals shuffle them, so stored records depend on their order."""

    def __init__(self, players: int, box: dict[str, Any]) -> None:
        tiles: dict[str, int] = box["tiles"]
        self.grid: Grid = grid_of(box["size"])
        self.moves: Moves = moves_on(self.grid)
        arrows = [
            arrow
            for copy in range(max(tiles.values()))
            for name, arrow in UPRIGHT_ARROWS.items()
            if copy < tiles[name]
        ]
        blanks = len(self.grid.cells) - sum(tiles.values())
        self.tiles: list[int] = [BLANK] * blanks + [MINE] * tiles["mine"] + arrows
        self.deck = _cards_in(box["deck"])
        self.first_hand = _cards_in(box["hand"])
        self.tokens: int = box["tokens"]
        # A suit is worn, so everyone sees it.
        self.hidden_hand = [card for card in self.first_hand if card != SUIT]
        self.hidden_deck = [card for card in self.deck if card != SUIT]
        self.first_suits = [SUIT] * (self.first_hand.count(SUIT) * players)
        self.unseen_at_first = self.deck + self.hidden_hand * players


def _cards_in(copies: dict[str, int]) -> list[int]:
    return [card for card, name in enumerate(CARD_NAMES) for _ in range(copies[name])]


@lru_cache(maxsize=128)
def _pieces_for(players: int, box: str) -> Pieces:
    return Pieces(players, CAMPO_BOX.contents(players, {BOX: json.loads(box)}))


class Setup:
    """The rules and pieces of one game, which stay the same from its first move to its last."""

    def __init__(self, rules: Rules) -> None:
        options = rules.options
        self.rules = rules
        self.players = rules.players
        self.sudden_death: bool = options["sudden_death"]
        self.explore_adjacent: bool = options["explore_adjacent"]
        self.pieces: Pieces = _pieces_for(
            rules.players, json.dumps(options[BOX]) if options[BOX] else "{}"
        )
        self.grid = self.pieces.grid
        self.moves = self.pieces.moves

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.rules,)
