# Compiled by mypyc.
"""The cards of both editions. In a hand or a deck, a card is its index in CARDS."""

from collections.abc import Sequence
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.games.saboteur.pieces.effects import CART, LAMP, PICK, THIEVING, TRAPPED, each_of
from sobremesa.games.saboteur.pieces.shapes import LADDER, PLAIN, Shape, ways_to_lie

# The kinds of card
PATH: Final = 0
BREAK: Final = 1
REPAIR: Final = 2
MAP: Final = 3
ROCKFALL: Final = 4
THEFT: Final = 5
INSPECT: Final = 6
SWAP_ROLES: Final = 7
SWAP_HANDS: Final = 8
TRAP: Final = 9
FREE: Final = 10
HANDS_OFF: Final = 11

# The copies of each card in each printed box. Deals depend on this order, so it never changes.
BASE_COPIES: Final = {
    **{"NS": 4, "EW": 3, "ES": 4, "SW": 5, "NES": 5, "NEW": 5, "NESW": 5},
    **dict.fromkeys(["S", "W", "N+S", "E+W", "E+S", "S+W", "N+S+W", "N+E+W", "N+E+S+W"], 1),
    **dict.fromkeys(["break-pick", "break-lamp", "break-cart"], 3),
    **dict.fromkeys(["repair-pick", "repair-lamp", "repair-cart"], 2),
    **dict.fromkeys(["repair-pick-lamp", "repair-pick-cart", "repair-lamp-cart"], 1),
    **{"map": 6, "rockfall": 3},
}
ADDED_COPIES: Final = {
    **{"NS+EW": 2, "NW+ES": 1, "NE+SW": 1},
    **{f"{tunnel}:ladder": 1 for tunnel in ["S", "W", "ES", "NE"]},
    **{f"{tunnel}:blue": 1 for tunnel in ["NS", "EW", "SW"]},
    **{f"{tunnel}:green": 1 for tunnel in ["ES", "EW", "NS+E"]},
    **{"NESW:crystal": 1, "ESW:crystal": 3},
    **{f"{tunnel}:crystal": 1 for tunnel in ["NES", "N+ESW", "NSW+E", "EW+S", "S", "W"]},
    **{"N+EW+S": 1, "NS+E+W": 1, "NS+E": 1, "NE+S": 1, "N+ES": 2},
    **{"theft": 4, "hands-off": 3, "swap-hands": 2, "inspect": 2, "swap-roles": 2},
    **{"trap": 3, "free": 4, "rockfall": 1},
}

# Each action card's kind, and the effects that it lays or takes away. All others are path cards.
_ACTIONS: Final[dict[str, tuple[int, list[int]]]] = {
    "break-pick": (BREAK, [PICK]),
    "break-lamp": (BREAK, [LAMP]),
    "break-cart": (BREAK, [CART]),
    "repair-pick": (REPAIR, [PICK]),
    "repair-lamp": (REPAIR, [LAMP]),
    "repair-cart": (REPAIR, [CART]),
    "repair-pick-lamp": (REPAIR, [PICK, LAMP]),
    "repair-pick-cart": (REPAIR, [PICK, CART]),
    "repair-lamp-cart": (REPAIR, [LAMP, CART]),
    "map": (MAP, []),
    "rockfall": (ROCKFALL, []),
    "theft": (THEFT, [THIEVING]),
    "hands-off": (HANDS_OFF, [THIEVING]),
    "swap-hands": (SWAP_HANDS, []),
    "inspect": (INSPECT, []),
    "swap-roles": (SWAP_ROLES, []),
    "trap": (TRAP, [TRAPPED]),
    "free": (FREE, [TRAPPED]),
}
_FAMILIES: Final = {TRAP: BREAK, FREE: REPAIR, HANDS_OFF: REPAIR}


class Card:
    def __init__(
        self, number: int, name: str, kind: int, effects: Sequence[int], shapes: list[Shape]
    ) -> None:
        self.number: i64 = number
        self.name = name
        self.kind: i64 = kind
        # For bots and environments: the kind that it is most like
        self.family: i64 = _FAMILIES.get(kind, kind)
        self.shapes = shapes
        self.feature: i64 = shapes[0].feature if shapes else PLAIN
        # The edges that each way of lying opens
        self.openings = vec[i64]([lying.openings for lying in shapes])
        # What it puts in front of a player or takes away: any one of these, and all as a set.
        # A theft goes in front of its own player, so its move names no player and no effect.
        self.choices = vec[i64](list(effects))
        self.effects: i64 = 0 if kind == THEFT else sum(effects)
        self.names_two_tools = len(effects) == 2
        self.aims_at_a_cell = kind == PATH or kind == MAP or kind == ROCKFALL
        self.aims_at_a_player = not self.aims_at_a_cell and kind != THEFT


def _numbered_cards(names: list[str]) -> list[Card]:
    cards: list[Card] = []
    for name in names:
        kind, effects = _ACTIONS.get(name, (PATH, []))
        shapes = ways_to_lie(name, sum([len(it.shapes) for it in cards])) if kind == PATH else []
        cards.append(Card(len(cards), name, kind, effects, shapes))
    return cards


CARDS: Final = _numbered_cards(list(BASE_COPIES | ADDED_COPIES))
SHAPES: Final = [lying for card in CARDS for lying in card.shapes]
SHAPE_NAMED: Final = {lying.name: lying for lying in SHAPES}
# A path card answers to its name either way up.
CARD_NAMED: Final = {
    name: card for card in CARDS for name in [card.name, *[it.name for it in card.shapes]]
}
# For each effect, the card that lays it
EFFECT_CARDS: Final[dict[int, int]] = {
    card.choices[0]: card.number for card in CARDS if card.family == BREAK or card.kind == THEFT
}
_CARD_OF_SHAPE: Final[list[int]] = [card.number for card in CARDS for _ in card.shapes]

CROSSING: Final = SHAPE_NAMED["NESW"]

# A goal is its index here: the gold, then the two stones.
GOAL_NAMES: Final = ["gold", "ES", "SW"]
GOLD: Final = 0
GOAL_SHAPES: Final = [[CROSSING], CARD_NAMED["ES"].shapes, CARD_NAMED["SW"].shapes]

# The nuggets that a gold card may have, highest first
GOLD_VALUES: Final = [3, 2, 1, 0]


def card_of(lying: Shape) -> int:
    return _CARD_OF_SHAPE[lying.number]


def effect_cards(effects: int) -> list[int]:
    """Lists the cards in front of a player who has these effects."""
    return [EFFECT_CARDS[effect] for effect in each_of(effects)] if effects else []


def card_names(cards: list[int]) -> list[str]:
    return [CARDS[card].name for card in cards]


def is_a_ladder(card: Card) -> bool:
    return card.feature == LADDER


def is_an_added_action(card: Card) -> bool:
    return card.kind >= THEFT
