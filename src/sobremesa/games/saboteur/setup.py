"""The roles, and what the number of players and the options settle before a game begins."""

from functools import cache
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.core.game import Rules
from sobremesa.core.piles import without
from sobremesa.games.saboteur.cards import BASE_CARD_COUNT, BASE_DECK, CARDS, EXPANDED_DECK
from sobremesa.games.saboteur.maze import Maze, goal_cells_at, maze_of

# A role is its index in ROLE_NAMES.
ROLE_NAMES: Final = [
    *("miner", "saboteur", "selfish"),
    *("blue", "green", "geologist", "boss", "profiteer"),
]
MINER: Final = 0
SABOTEUR: Final = 1
SELFISH: Final = 2
BLUE: Final = 3
GREEN: Final = 4
GEOLOGIST: Final = 5
BOSS: Final = 6
PROFITEER: Final = 7

EXPANSION_NAME: Final = "saboteur2"
_EXPANDED_ROLES: Final = (
    [BLUE] * 4 + [GREEN] * 4 + [SABOTEUR] * 3 + [GEOLOGIST] * 2 + [BOSS, PROFITEER]
)

_BASE_COPIES: Final = vec[i64]([BASE_DECK.count(card) for card in range(BASE_CARD_COUNT)])
_EXPANDED_COPIES: Final = vec[i64]([EXPANDED_DECK.count(card.number) for card in CARDS])

_SABOTEURS_EXPANDED: Final = _EXPANDED_ROLES.count(SABOTEUR)
_SABOTEUR_CARDS: Final = {3: 1, 4: 1, 5: 2, 6: 2, 7: 3, 8: 3, 9: 3, 10: 4}
_HAND_SIZE: Final = {3: 6, 4: 6, 5: 6, 6: 5, 7: 5, 8: 4, 9: 4, 10: 4}


class Setup:
    """The same from a game's first move to its last."""

    def __init__(self, rules: Rules) -> None:
        options = rules.options
        self.rules = rules
        self.players: i64 = rules.players
        self.rounds: int = options["rounds"]
        self.loose_paths: bool = options["loose_paths"]
        self.gold_per_miner: bool = options.get("gold_per_miner", False)
        self.competitive: bool = options.get("competitive", False)
        self.lone_boss: bool = options.get("lone_boss", False)
        self.bare_maze = _bare_maze(options["distance"])

        self.expanded = rules.game == EXPANSION_NAME
        self.full_deck = EXPANDED_DECK if self.expanded else BASE_DECK
        # Of each card, in the full deck
        self.copies = _EXPANDED_COPIES if self.expanded else _BASE_COPIES
        self.cards_set_aside = 10 if self.expanded else 0
        self.hand_size: i64 = 6 if self.expanded else _HAND_SIZE[rules.players]
        self.role_cards = _EXPANDED_ROLES if self.expanded else _base_roles(rules)
        self.saboteur_cards: i64 = (
            _SABOTEURS_EXPANDED if self.expanded else _SABOTEUR_CARDS[rules.players]
        )

    def roles_other_than(self, dealt: list[int]) -> list[int]:
        return without(self.role_cards, dealt)

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.rules,)


@cache
def _bare_maze(distance: int) -> Maze:
    return maze_of(goal_cells_at(distance), {})


def _base_roles(rules: Rules) -> list[int]:
    saboteurs = _SABOTEUR_CARDS[rules.players]
    selfish = 1 if rules.options["selfish"] else 0
    spare = 0 if rules.options["no_spare_role"] else 1
    miners = rules.players + spare - saboteurs - selfish
    return [MINER] * miners + [SABOTEUR] * saboteurs + [SELFISH] * selfish


def role_names(roles: list[int]) -> list[str]:
    return [ROLE_NAMES[role] for role in roles]
