"""The path, action and goal cards. In a hand or a deck, a card is its index in CARDS."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.games.saboteur.shapes import SHAPES, Shape, half_turned, shape

# What a card does
PATH: Final = 0
BREAK: Final = 1
REPAIR: Final = 2
MAP: Final = 3
ROCKFALL: Final = 4
THEFT: Final = 5
INSPECT: Final = 6
SWAP_ROLES: Final = 7
SWAP_HANDS: Final = 8

# The cards in front of a player are a bit mask of effects. A trap comes and goes as a broken tool
# does, so `trap` is a BREAK, and `free` and `hands-off` are REPAIRs.
TOOL_NAMED: Final = {"pick": 1, "lamp": 2, "cart": 4}
TOOL_NAMES: Final = {tool: name for name, tool in TOOL_NAMED.items()}
BROKEN_TOOLS: Final = 7
TRAPPED: Final = 8
THIEVING: Final = 16
EFFECTS: Final = [*TOOL_NAMES, TRAPPED, THIEVING]
STOPS_DIGGING: Final = BROKEN_TOOLS | TRAPPED

_TUNNELS: Final = {"NS": 4, "EW": 3, "ES": 4, "SW": 5, "NES": 5, "NEW": 5, "NESW": 5}
_DEAD_ENDS: Final = ["S", "W", "N+S", "E+W", "E+S", "S+W", "N+S+W", "N+E+W", "N+E+S+W"]
_ACTIONS: Final = {
    "break-pick": 3,
    "break-lamp": 3,
    "break-cart": 3,
    "repair-pick": 2,
    "repair-lamp": 2,
    "repair-cart": 2,
    "repair-pick-lamp": 1,
    "repair-pick-cart": 1,
    "repair-lamp-cart": 1,
    "map": 6,
    "rockfall": 3,
}
_ADDED_PATHS: Final = {
    **{"NS+EW": 2, "NW+ES": 1, "NE+SW": 1},
    **dict.fromkeys(["S:ladder", "W:ladder", "ES:ladder", "NE:ladder"], 1),
    **dict.fromkeys(["NS:blue", "EW:blue", "SW:blue", "ES:green", "EW:green", "NS+E:green"], 1),
    **{"NESW:crystal": 1, "ESW:crystal": 3, "NES:crystal": 1, "N+ESW:crystal": 1},
    **{"NSW+E:crystal": 1, "EW+S:crystal": 1, "S:crystal": 1, "W:crystal": 1},
    **{"N+EW+S": 1, "NS+E+W": 1, "NS+E": 1, "NE+S": 1, "N+ES": 2},
}
_ADDED_ACTIONS: Final = {
    **{"theft": 4, "hands-off": 3, "swap-hands": 2, "inspect": 2, "swap-roles": 2},
    **{"trap": 3, "free": 4, "rockfall": 1},
}
_KINDS: Final = {
    **{"break": BREAK, "repair": REPAIR, "map": MAP, "rockfall": ROCKFALL},
    **{"trap": BREAK, "free": REPAIR, "theft": THEFT, "hands-off": REPAIR},
    **{"inspect": INSPECT, "swap-roles": SWAP_ROLES, "swap-hands": SWAP_HANDS},
}
_OTHER_EFFECTS: Final = {"trap": TRAPPED, "free": TRAPPED, "theft": THIEVING, "hands-off": THIEVING}


def _ways_to_lie(name: str) -> list[Shape]:
    upright = shape(name)
    turned = half_turned(upright)
    return [upright] if turned is upright else [upright, turned]


class Card:
    def __init__(self, number: int, name: str) -> None:
        words = name.split("-")
        tools = [TOOL_NAMED[word] for word in words if word in TOOL_NAMED]
        self.number: i64 = number
        self.name = name
        self.kind: i64 = _KINDS.get(words[0] if tools else name, PATH)
        self.shapes: list[Shape] = _ways_to_lie(name) if self.kind == PATH else []
        self.is_ladder = name.endswith(":ladder")
        # The edges that each way of lying opens
        self.openings = vec[i64]([lying.openings for lying in self.shapes])
        # The effects that the card gives or takes away
        self.effects: i64 = _OTHER_EFFECTS.get(name, sum(tools))
        self.names_two_tools = len(tools) == 2
        self.aims_at_a_cell = self.kind == PATH or self.kind == MAP or self.kind == ROCKFALL


_BASE: Final = {**_TUNNELS, **dict.fromkeys(_DEAD_ENDS, 1), **_ACTIONS}
_ADDED: Final = {**_ADDED_PATHS, **_ADDED_ACTIONS}
CARDS: Final = [Card(number, name) for number, name in enumerate({**_BASE, **_ADDED})]
BASE_CARD_COUNT: Final = len(_BASE)
# Deals shuffle these, so their order is part of the record format.
BASE_DECK: Final = [card.number for card in CARDS for _ in range(_BASE.get(card.name, 0))]
EXPANDED_DECK: Final = BASE_DECK + [
    card.number for card in CARDS for _ in range(_ADDED.get(card.name, 0))
]

# A path card answers to its name either way up.
CARD_NAMED: Final = {
    **{card.name: card for card in CARDS},
    **{lying.name: card for card in CARDS for lying in card.shapes},
}
EFFECT_CARDS: Final = {card.effects: card.number for card in CARDS if card.kind in (BREAK, THEFT)}

CROSSING: Final = shape("NESW")

# A goal is its index here: the gold, then the two stones.
GOAL_NAMES: Final = ["gold", "ES", "SW"]
GOLD: Final = 0
GOAL_SHAPES: Final = [[CROSSING], _ways_to_lie("ES"), _ways_to_lie("SW")]


_CARD_OF_SHAPE: Final = [CARD_NAMED[lying.name].number for lying in SHAPES]


def card_of(lying: Shape) -> int:
    return _CARD_OF_SHAPE[lying.number]


def is_an_effect(effects: int) -> bool:
    return 0 < effects <= THIEVING and effects & (effects - 1) == 0


def effect_cards(effects: int) -> list[int]:
    """The cards in front of a player with these effects."""
    return [EFFECT_CARDS[effect] for effect in EFFECTS if effects & effect]


def card_names(cards: list[int]) -> list[str]:
    return [CARDS[card].name for card in cards]
