"""The roles, and what the number of players and the options settle before a game begins."""

from typing import Any, Final

from sobremesa.core.game import Rules
from sobremesa.games.saboteur.maze import goal_cells_at, maze_of

# A role is its index in ROLE_NAMES.
ROLE_NAMES: Final = ["miner", "saboteur", "selfish"]
MINER: Final = 0
SABOTEUR: Final = 1
SELFISH: Final = 2

_SABOTEUR_CARDS: Final = {3: 1, 4: 1, 5: 2, 6: 2, 7: 3, 8: 3, 9: 3, 10: 4}
_HAND_SIZE: Final = {3: 6, 4: 6, 5: 6, 6: 5, 7: 5, 8: 4, 9: 4, 10: 4}


class Setup:
    """The same from a game's first move to its last."""

    def __init__(self, rules: Rules) -> None:
        options = rules.options
        self.rules = rules
        self.players = rules.players
        self.rounds: int = options["rounds"]
        self.loose_paths: bool = options["loose_paths"]
        self.gold_per_miner: bool = options["gold_per_miner"]
        self.competitive: bool = options["competitive"]
        self.hand_size = _HAND_SIZE[rules.players]
        self.bare_maze = maze_of(goal_cells_at(options["distance"]), {})

        saboteurs = _SABOTEUR_CARDS[rules.players]
        selfish = 1 if options["selfish"] else 0
        spare = 0 if options["no_spare_role"] else 1
        miners = rules.players + spare - saboteurs - selfish
        self.role_cards = [MINER] * miners + [SABOTEUR] * saboteurs + [SELFISH] * selfish

    def roles_other_than(self, dealt: list[int]) -> list[int]:
        left = self.role_cards.copy()
        for role in dealt:
            if role in left:
                left.remove(role)
        return left

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.rules,)


def role_names(roles: list[int]) -> list[str]:
    return [ROLE_NAMES[role] for role in roles]
