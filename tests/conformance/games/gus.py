"""What the conformance suite needs to know of the Güs."""

from collections import Counter

from tests.support.boards import LARGE, SMALL

VARIANTS = [{"patience": 9}, {"board": SMALL}, {"board": LARGE}]


def check_pieces(position):
    board = position["options"]["board"]
    held = Counter(crystal for heap in position["crystals"] for crystal in heap)
    assert held <= Counter(board["crystals"])
    recipes = position["recipes"] + position["deck"] + position["taken"]
    assert Counter(recipes) == Counter(board["recipes"])
    assert sum(position["healed"]) == len(position["taken"])
    assert len(position["recipes"]) == 3 or not position["deck"]


def redeal(position, seat, chance):
    chance.shuffle(position["deck"])
    position["dice"] = [chance.choice(position["options"]["board"]["die"])]
