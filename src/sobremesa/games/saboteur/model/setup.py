# Compiled by mypyc.
"""What the edition, the players, the options and the box settle before a game begins."""

import json
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.core.boxes import BOX
from sobremesa.core.game import Rules
from sobremesa.core.piles import without
from sobremesa.games.saboteur.pieces.cards import CARD_NAMED, CARDS
from sobremesa.games.saboteur.pieces.maze import Maze, goal_cells_at, maze_of
from sobremesa.games.saboteur.pieces.roles import ROLE_NAMES, SABOTEUR

if TYPE_CHECKING:
    from sobremesa.games.saboteur.edition import Edition


class Pieces:
    """Deals shuffle these lists, so their order is part of the record format."""

    def __init__(self, edition: "Edition", box: dict[str, Any]) -> None:
        copies: list[int] = list(box["cards"].values())
        # Of each card of the edition
        self.copies = vec[i64](copies)
        self.deck: list[int] = edition.in_packing_order(copies)
        self.role_cards = [
            ROLE_NAMES.index(name) for name, count in box["roles"].items() for _ in range(count)
        ]
        self.saboteur_cards: i64 = self.role_cards.count(SABOTEUR)
        self.gold_deck = [
            int(nuggets) for nuggets, count in box.get("gold", {}).items() for _ in range(count)
        ]
        self.box = box


@lru_cache(maxsize=256)
def _pieces_for(
    edition: "Edition", players: int, selfish: bool, no_spare: bool, box: str
) -> Pieces:
    options = {"selfish": selfish, "no_spare_role": no_spare, BOX: json.loads(box)}
    return Pieces(edition, edition.box().contents(players, options))


class Setup:
    """The same from a game's first move to its last."""

    def __init__(self, edition: "Edition", rules: Rules) -> None:
        options = rules.options
        self.edition = edition
        self.rules = rules
        self.players: i64 = rules.players
        self.rounds: int = options["rounds"]
        self.loose_paths: bool = options["loose_paths"]
        self.gold_per_miner: bool = options.get("gold_per_miner", False)
        self.competitive: bool = options.get("competitive", False)
        self.saboteurs_know_each_other: bool = options.get("saboteurs_know_each_other", False)
        self.bare_maze: Maze = _bare_maze(options["distance"])

        selfish, no_spare = options.get("selfish", False), options.get("no_spare_role", False)
        box = json.dumps(options[BOX]) if BOX in options else "{}"
        pieces: Pieces = _pieces_for(edition, rules.players, selfish, no_spare, box)
        self.box = pieces.box
        self.full_deck = pieces.deck
        self.copies = pieces.copies
        self.hand_size: i64 = pieces.box["hand"]
        self.role_cards = pieces.role_cards
        self.saboteur_cards: i64 = pieces.saboteur_cards
        self.gold_deck = pieces.gold_deck

    def roles_other_than(self, dealt: list[int]) -> list[int]:
        return without(self.role_cards, dealt)

    def card_names(self) -> list[str]:
        """Every name that a card of this edition answers to, whatever the box holds."""
        return [name for name, card in CARD_NAMED.items() if card.number < len(self.copies)]

    def copies_of(self, kind: int) -> int:
        return len([card for card in self.full_deck if CARDS[card].kind == kind])

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.edition, self.rules)


@cache
def _bare_maze(distance: int) -> Maze:
    return maze_of(goal_cells_at(distance), {})
