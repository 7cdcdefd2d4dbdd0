"""What the conformance suite needs to know of Saboteur."""

from collections import Counter

from sobremesa.games.saboteur.pieces.cards import CARD_NAMED

VARIANTS = [
    {"loose_paths": True, "distance": 4},
    {"gold_per_miner": True, "competitive": True, "distance": 5},
    {"selfish": True, "no_spare_role": True, "distance": 5},
    {"rounds": 1, "distance": 12},
    {"saboteurs_know_each_other": True, "distance": 5, "box": {"gold": {"0": 6, "1": 10}}},
]

BOX = Counter(
    {"NS": 4, "EW": 3, "ES": 4, "SW": 5, "NES": 5, "NEW": 5, "NESW": 5, "map": 6, "rockfall": 3}
    | dict.fromkeys(["S", "W", "N+S", "E+W", "E+S", "S+W", "N+S+W", "N+E+W", "N+E+S+W"], 1)
    | dict.fromkeys(["break-pick", "break-lamp", "break-cart"], 3)
    | dict.fromkeys(["repair-pick", "repair-lamp", "repair-cart"], 2)
    | dict.fromkeys(["repair-pick-lamp", "repair-pick-cart", "repair-lamp-cart"], 1)
)


GOLD = {"0": 0, "1": 16, "2": 8, "3": 4}


def random_counts(names, chance, most):
    """Often none, since a rule that assumes a piece fails without it."""
    chosen = chance.sample(list(names), chance.randint(1, len(names)))
    return {name: chance.choice([0, chance.randint(0, most)]) for name in chosen}


def random_options(chance):
    box = {
        "cards": random_counts(BOX, chance, 9),
        "roles": random_counts(["miner", "saboteur", "selfish"], chance, 8),
        "hand": chance.choice([1, 2, 5, 9, 16]),
        "gold": random_counts(GOLD, chance, 6),
    }
    switches = ["gold_per_miner", "competitive", "saboteurs_know_each_other", "loose_paths"]
    return {"box": box, "distance": chance.randint(4, 6)} | {chance.choice(switches): True}


def in_the_box(position, key, printed):
    return +Counter(dict(printed) | position["options"].get("box", {}).get(key, {}))


def goal_cells(position):
    return [f"{position['options']['distance']},{y}" for y in (-2, 0, 2)]


def cards_in(position):
    laid = [card for cell, card in position["maze"].items() if cell not in goal_cells(position)]
    piles = [position["deck"], position["played"], laid, *position["hands"], *position["effects"]]
    piles += [known["discards"] for known in position["known"]]
    return Counter(CARD_NAMED[card].name for pile in piles for card in pile)


def check_pieces(position):
    options, players = position["options"], len(position["roles"])
    assert cards_in(position) == in_the_box(position, "cards", BOX)
    assert sorted(position["goals"]) == ["ES", "SW", "gold"]
    usual = {"saboteur": [1, 1, 2, 2, 3, 3, 3, 4][players - 3], "selfish": options["selfish"]}
    miners = players + (not options["no_spare_role"]) - in_the_box(position, "roles", usual).total()
    roles = in_the_box(position, "roles", usual | {"miner": miners})
    assert Counter(position["roles"] + position["spare_roles"]) == roles
    gold = Counter({int(it): count for it, count in in_the_box(position, "gold", GOLD).items()})
    left = position["gold_deck"] + (position["draft"]["offer"] if position["draft"] else [])
    # Saboteurs are credited what the gold deck can't pay, so gold may grow but never shrinks.
    assert sum(position["gold"]) + sum(left) >= sum(gold.elements())
    assert Counter(left) <= gold


def reshuffle_goals(position, seat, chance):
    """The end of the digging shows where the gold was."""
    goals, cells = position["goals"], goal_cells(position)
    seen = [*position["maze"], *([] if seat is None else position["known"][seat]["goals"])]
    seen += [] if position["phase"] == "dig" else [cells[goals.index("gold")]]
    reshuffle_at(goals, [place for place, cell in enumerate(cells) if cell not in seen], chance)


def unknown_roles(position, seat):
    """A saboteur who was shown the others knows that the rest are none."""
    mine = {} if seat is None else position["known"][seat]
    if mine.get("fellow_saboteurs") is not None:
        return []
    return [other for other in range(len(position["hands"])) if other != seat]


def forget_fellows(position, seat):
    """The other seats' memories no longer fit their roles."""
    for other, known in enumerate(position["known"]):
        if other != seat:
            known.pop("fellow_saboteurs", None)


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
    reshuffle_goals(position, seat, chance)
    chance.shuffle(position["gold_deck"])
    if position["phase"] == "dig":
        hidden = unknown_roles(position, seat)
        reshuffle_at(position["roles"], hidden, chance, position["spare_roles"])
        forget_fellows(position, seat)
    if position["phase"] != "over":
        reshuffle_at(position["gold"], others, chance)
