"""The path, action and goal cards. In a hand or a deck, a card is its index in CARDS."""

from typing import Final

from sobremesa.games.saboteur.shapes import Shape, half_turned, shape

# What a card does
PATH: Final = 0
BREAK: Final = 1
REPAIR: Final = 2
MAP: Final = 3
ROCKFALL: Final = 4

# A set of tools is a bit mask.
TOOL_NAMED: Final = {"pick": 1, "lamp": 2, "cart": 4}
TOOL_NAMES: Final = {tool: name for name, tool in TOOL_NAMED.items()}
TOOLS: Final = list(TOOL_NAMES)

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
_ACTION_KINDS: Final = {"break": BREAK, "repair": REPAIR, "map": MAP, "rockfall": ROCKFALL}


def _ways_to_lie(name: str) -> list[Shape]:
    upright = shape(name)
    turned = half_turned(upright)
    return [upright] if turned is upright else [upright, turned]


class Card:
    def __init__(self, number: int, name: str, copies: int) -> None:
        words = name.split("-")
        self.number = number
        self.name = name
        self.copies = copies
        self.kind = _ACTION_KINDS.get(words[0], PATH)
        self.shapes: list[Shape] = _ways_to_lie(name) if self.kind == PATH else []
        self.tools = sum([TOOL_NAMED[word] for word in words[1:]])
        self.names_two_tools = len(words) == 3


_COPIES: Final = {**_TUNNELS, **dict.fromkeys(_DEAD_ENDS, 1), **_ACTIONS}
CARDS: Final = [Card(number, name, _COPIES[name]) for number, name in enumerate(_COPIES)]
FULL_DECK: Final = [card.number for card in CARDS for _ in range(card.copies)]

# A path card answers to its name either way up.
CARD_NAMED: Final = {
    **{card.name: card for card in CARDS},
    **{lying.name: card for card in CARDS for lying in card.shapes},
}
_BREAK_CARDS: Final = {card.tools: card.number for card in CARDS if card.kind == BREAK}

CROSSING: Final = shape("NESW")

# A goal is its index here: the gold, then the two stones.
GOAL_NAMES: Final = ["gold", "ES", "SW"]
GOLD: Final = 0
GOAL_SHAPES: Final = [[CROSSING], _ways_to_lie("ES"), _ways_to_lie("SW")]


def card_of(lying: Shape) -> int:
    return CARD_NAMED[lying.name].number


def break_cards(tools: int) -> list[int]:
    """The cards in front of a player with these tools broken."""
    return [_BREAK_CARDS[tool] for tool in TOOLS if tools & tool]


def card_names(cards: list[int]) -> list[str]:
    return [CARDS[card].name for card in cards]
