# Compiled by mypyc.
"""The sorts of card, role and player that the networks tell apart."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.bots.saboteur.distance.routes import only_blocks
from sobremesa.games.saboteur.pieces.cards import BREAK, CARDS, PATH, Card
from sobremesa.games.saboteur.pieces.effects import BROKEN_TOOLS, TRAPPED
from sobremesa.games.saboteur.pieces.roles import GEOLOGIST, SABOTEUR
from sobremesa.games.saboteur.pieces.shapes import FEATURE_NAMES

STOPS_DIGGING: Final = BROKEN_TOOLS | TRAPPED

# The sides that roles are on
SIDE_NAMES: Final = ["diggers", "saboteurs", "geologists"]
SIDES: Final = 3

# The ways in which players play
STYLES: Final = ["hard", "normal", "patient", "hostile", "easy", "quirky", "careless"]
HARD: Final = 0
# From here on, the styles are hard to read.
ODD: Final = STYLES.index("quirky")


def side_of(role: i64) -> i64:
    return 1 if role == SABOTEUR else 2 if role == GEOLOGIST else 0


def category_of(card: Card) -> str:
    if card.effects & BROKEN_TOOLS:
        return "break" if card.family == BREAK else "repair"
    if card.family != PATH:
        return card.name
    lying = card.shapes[0]
    if lying.feature:
        return FEATURE_NAMES[lying.feature]
    return "dead end" if only_blocks(lying) else "tunnel" if len(lying.tunnels) > 1 else card.name


CATEGORY_NAMES: Final = list(dict.fromkeys([category_of(card) for card in CARDS]))
# For each card, its index there
CATEGORIES: Final = vec[i64]([CATEGORY_NAMES.index(category_of(card)) for card in CARDS])
