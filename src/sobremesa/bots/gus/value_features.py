# Compiled by mypyc.
"""The table as named numbers, for the value network, and as the policy's scene."""

from typing import Final

from sobremesa.bots.network import Features, clipped
from sobremesa.core.piles import without
from sobremesa.games.gus.board import GEM_EATER, LUCKY_STONE, NOTHING, TWIN_EGG
from sobremesa.games.gus.crystals import colours_in, common_part, count_of, size_of
from sobremesa.games.gus.recipes import coloured_part, length_of, price_of
from sobremesa.games.gus.state import AT_HOME, PublicState

_MEASURES: Final = [
    *("crystals", "colours", "most of a colour", "bug", "fewest missing", "all missing"),
    *("least waste", "all waste", "can heal", "can heal cheaply", "fit with the deck"),
    *("crystal ahead", "wanted ahead", "stone ahead", "eater ahead", "waits on Morc"),
    *("waits on the forest", "at home"),
]
_NAMES: Final = {
    whose: [f"{whose}: {measure}" for measure in _MEASURES] for whose in ("me", "rival")
}


def scene_of(public: PublicState, deck_size: int, seat: int) -> Features:
    players, left = public.rules.players, deck_size + len(public.recipes)
    rival = chief_rival(public, seat)
    lead = public.healed[seat] - public.healed[rival]
    return {
        "players": players / 4,
        "plants left": min(left, 20) / 14,
        "the end is near": 1.0 / max(1, left),
        "deck gone": float(deck_size == 0),
        "lead": clipped(lead / 3, -2.0, 2.0),
        "lead for its time": clipped(lead / (left + 0.5) ** 0.5, -3.0, 3.0),
        "lead is safe": float(lead > left) - float(-lead > left),
        "odd": float((lead + left) % 2),
        "stock": min(size_of(public.stock), 30) / 24,
        "stock is low": float(size_of(public.stock) <= 4),
        "idle": min(public.idle, 40) / 20,
        "my turn": float(public.active == seat),
        "has rolled": float(public.rolled),
        "on a stone": float(public.luck == LUCKY_STONE),
        "on an eater": float(public.luck == GEM_EATER),
        "visit waits": float(seat in public.visits),
        **prospects_of(public, seat, rival),
    }


def chief_rival(public: PublicState, seat: int) -> int:
    others = [other for other in range(public.rules.players) if other != seat]
    return max([(3 * public.healed[it] + size_of(public.crystals[it]), it) for it in others])[1]


def prospects_of(public: PublicState, seat: int, rival: int) -> Features:
    features: Features = {}
    for whose, each in [("me", seat), ("rival", rival)]:
        for index, value in enumerate(_of_the_hand(public, each) + _of_the_place(public, each)):
            features[_NAMES[whose][index]] = value
    return features


def _of_the_hand(public: PublicState, seat: int) -> list[float]:
    held, recipes = public.crystals[seat], public.recipes
    size, colours = size_of(held), colours_in(held)
    prices = [price_of(recipe, held) for recipe in recipes]
    wastes = [price - length_of(recipes[slot]) for slot, price in enumerate(prices)]
    missing = [max(wastes[slot], length_of(recipe) - size) for slot, recipe in enumerate(recipes)]
    affordable = [wastes[slot] for slot, price in enumerate(prices) if price <= size]
    return [
        min(size, 12) / 3,
        len(colours) / 3,
        max([0] + [count_of(held, colour) for colour in colours]) / 3,
        float(public.bug == seat),
        min(missing, default=0) / 2,
        sum(missing) / 6,
        min(wastes, default=0) / 2,
        sum(wastes) / 6,
        float(len(affordable) > 0),
        float(affordable.count(0)),
        _fit_with_the_deck(public, held),
    ]


def _fit_with_the_deck(public: PublicState, held: int) -> float:
    """Returns the share that the hand holds of the colours which the deck's recipes ask for."""
    asked = matched = 0
    for recipe in without(public.board.recipes, public.recipes + public.taken.since()):
        wanted = coloured_part(recipe)
        asked += size_of(wanted)
        matched += size_of(common_part(wanted, held))
    return 2 * matched / max(1, asked)


def _of_the_place(public: PublicState, seat: int) -> list[float]:
    board, space, held = public.board, public.pawns[seat], public.crystals[seat]
    lacking = 0
    for recipe in public.recipes:
        lacking |= coloured_part(recipe) - common_part(coloured_part(recipe), held)
    start = public.home_of(seat) + 1 if space == AT_HOME else space
    landings = [(start - steps) % board.length for steps in board.die if steps > 0]
    crystals = wanted = stones = eaters = 0
    for landing in landings:
        faced = board.faced_from(landing, public.rotation)
        crystals += _gives(public, faced) or (faced == TWIN_EGG and held != 0)
        wanted += _gives(public, faced) and count_of(lacking, faced) > 0
        stones += board.luck[landing] == LUCKY_STONE
        eaters += board.luck[landing] == GEM_EATER
    once_turned = NOTHING if space == AT_HOME else board.faced_from(space, public.rotation + 1)
    return [
        *[2 * count / max(1, len(landings)) for count in (crystals, wanted, stones, eaters)],
        float(public.faced_by(seat) == public.morc),
        float(_gives(public, once_turned)),
        float(space == AT_HOME),
    ]


def _gives(public: PublicState, faced: int) -> bool:
    return faced >= 0 and faced != public.morc and count_of(public.stock, faced) > 0
