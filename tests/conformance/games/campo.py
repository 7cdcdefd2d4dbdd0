"""What the conformance suite needs to know of Campo Explosivo."""

from collections import Counter

VARIANTS = [{"sudden_death": True}, {"explore_adjacent": True}]

CELLS = [column + row for row in "123456" for column in "abcdef"]
TILES = Counter({"blank": 12, "mine": 8, "step-1": 4, "step-2": 4, "jump-1": 4, "jump-2": 4})


def kind_of(tile):
    """Straight arrows have one letter for their direction, and diagonal ones two."""
    kind, _, direction = tile.partition("-")
    return f"{kind}-{len(direction)}" if direction else kind


def check_pieces(position):
    players = len(position["pawns"])
    assert Counter(kind_of(tile) for row in position["tiles"] for tile in row) == TILES
    piles = [*position["hands"], *position["played"], *position["lost"], position["deck"]]
    assert Counter(card for pile in piles for card in pile) == Counter(
        {"mine": players - 1, "suit": players, "explore": 7}
        | {"swap-tiles": 8, "rotate": 8, "swap-places": 4, "sabotage": 6}
    )
    if not position["options"]["sudden_death"]:
        assert len(position["mined"]) + sum(position["tokens"]) <= 7


def redeal(position, seat, chance):
    seen = position["face_up"] + ([] if seat is None else position["known"][seat]["tiles"])
    rows = position["tiles"]
    _shuffle([(rows[at // 6], at % 6) for at, cell in enumerate(CELLS) if cell not in seen], chance)
    others = [other for other in range(len(position["hands"])) if other != seat]
    piles = [position["deck"], *(position[key][it] for key in ("hands", "lost") for it in others)]
    places = [(pile, at) for pile in piles for at, card in enumerate(pile) if card != "suit"]
    _shuffle(places, chance)


def _shuffle(places, chance):
    items = [holder[at] for holder, at in places]
    chance.shuffle(items)
    for (holder, at), item in zip(places, items, strict=True):
        holder[at] = item
