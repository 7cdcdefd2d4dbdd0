"""What the conformance suite needs to know of Saboteur."""

from collections import Counter

from sobremesa.games.saboteur.cards import CARD_NAMED

VARIANTS = [
    {"loose_paths": True, "distance": 4},
    {"gold_per_miner": True, "competitive": True, "distance": 5},
    {"selfish": True, "no_spare_role": True, "distance": 5},
    {"rounds": 1, "distance": 12},
]

BOX = Counter(
    {"NS": 4, "EW": 3, "ES": 4, "SW": 5, "NES": 5, "NEW": 5, "NESW": 5, "map": 6, "rockfall": 3}
    | dict.fromkeys(["S", "W", "N+S", "E+W", "E+S", "S+W", "N+S+W", "N+E+W", "N+E+S+W"], 1)
    | dict.fromkeys(["break-pick", "break-lamp", "break-cart"], 3)
    | dict.fromkeys(["repair-pick", "repair-lamp", "repair-cart"], 2)
    | dict.fromkeys(["repair-pick-lamp", "repair-pick-cart", "repair-lamp-cart"], 1)
)


def goal_cells(position):
    return [f"{position['options']['distance']},{y}" for y in (-2, 0, 2)]


def cards_in(position):
    laid = [card for cell, card in position["maze"].items() if cell not in goal_cells(position)]
    piles = [position["deck"], position["played"], laid, *position["hands"], *position["effects"]]
    piles += [known["discards"] for known in position["known"]]
    return Counter(CARD_NAMED[card].name for pile in piles for card in pile)


def check_pieces(position):
    assert cards_in(position) == BOX
    assert sorted(position["goals"]) == ["ES", "SW", "gold"]
    roles = position["roles"] + position["spare_roles"]
    assert roles.count("saboteur") == [1, 1, 2, 2, 3, 3, 3, 4][len(position["roles"]) - 3]
    offer = position["draft"]["offer"] if position["draft"] else []
    # Saboteurs are credited what the gold deck can't pay, so gold may grow but never shrinks.
    assert sum(position["gold"]) + sum(position["gold_deck"]) + sum(offer) >= 44
    assert Counter(position["gold_deck"] + offer) <= Counter({1: 16, 2: 8, 3: 4})


def reshuffle(piles, chance):
    """Deals the piles' items among them again, keeping each pile's size."""
    items = [item for pile in piles for item in pile]
    chance.shuffle(items)
    for pile in piles:
        pile[:] = [items.pop() for _ in pile]


def reshuffle_at(items, indices, chance, *other_piles):
    picked = [items[index] for index in indices]
    reshuffle([picked, *other_piles], chance)
    for index, item in zip(indices, picked, strict=True):
        items[index] = item


def redeal(position, seat, chance):
    """Changes all that the seat can't know."""
    others = [other for other in range(len(position["hands"])) if other != seat]
    hidden = [position["hands"][other] for other in others]
    hidden += [position["known"][other]["discards"] for other in others]
    reshuffle([position["deck"], *hidden], chance)
    seen = [*position["maze"], *([] if seat is None else position["known"][seat]["goals"])]
    unseen = [place for place, cell in enumerate(goal_cells(position)) if cell not in seen]
    reshuffle_at(position["goals"], unseen, chance)
    chance.shuffle(position["gold_deck"])
    if position["phase"] == "dig":
        reshuffle_at(position["roles"], others, chance, position["spare_roles"])
    if position["phase"] != "over":
        reshuffle_at(position["gold"], others, chance)
