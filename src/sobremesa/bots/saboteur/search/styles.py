# Compiled by mypyc.
"""The rollout policy: how each style of player rates a move, as learned by imitation."""

import functools
from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i64

from sobremesa.bots.network import Features, Networks, clipped
from sobremesa.bots.saboteur.categories import CATEGORIES, CATEGORY_NAMES, SIDE_NAMES, STYLES
from sobremesa.bots.saboteur.heuristics.assessment import NEVER, Assessment
from sobremesa.bots.saboteur.normal import worth_of
from sobremesa.bots.saboteur.search.pruning import Pruning
from sobremesa.games.saboteur.expansion.model import actions as added
from sobremesa.games.saboteur.model import actions
from sobremesa.games.saboteur.pieces.cards import MAP, THEFT

_KINDS: Final = ["plays idly", "discards oddly", "discards several", "clears"]
_IDLE_PLAY: Final = 0
_ODD_DISCARD: Final = 1
_SEVERAL_DISCARDS: Final = 2
_CLEARING: Final = 3
_PLAYS: Final = len(_KINDS)
_DISCARDS: Final = _PLAYS + len(CATEGORY_NAMES)
_KINDS.extend([f"{verb} {it}" for verb in ("plays", "discards") for it in CATEGORY_NAMES])
TERMS: Final = 10


def inputs_for(style: int, side: int, kind: int) -> Features:
    """Makes the inputs that the network turns into a weight for each of a move's terms."""
    return {STYLES[style]: 1.0, SIDE_NAMES[side]: 1.0, _KINDS[kind]: 1.0}


@functools.lru_cache(64)
def weights_of(networks: Networks, game: str, style: int, side: int) -> vec[float]:
    network, weights = networks.named(f"{game}-styles"), vec[float]()
    for kind in range(len(_KINDS)):
        weights = extend(weights, network.outputs(inputs_for(style, side, kind)))
    return weights


class Terms:
    """The few numbers by which one seat's moves are rated, for one move at a time."""

    def __init__(self, mine: Assessment) -> None:
        self._mine, self._pruning = mine, Pruning(mine)
        nearness, is_stopped = 2.0 / max(1.0, mine.distance), float(not mine.can_dig(mine.seat))
        self.values = vec[float]([1.0, nearness, mine.exposure, is_stopped] + [0.0] * (TERMS - 4))

    def describe(self, action: i64) -> i64:
        """Sets `values`, and gives the move's index in `_KINDS`."""
        mine, verb, card = self._mine, actions.verb_of(action), actions.card_in(action)
        if not self._pruning.matters(action):
            self._set(0.0, 0.0, 0.0, False)
            return _IDLE_PLAY if verb == actions.PLAY else _ODD_DISCARD
        worth, target = worth_of(mine, action), actions.target_of(action)
        if verb != actions.PLAY:
            count = added.discard_count(action)
            self._set(worth, float(count - 1), 0.0, mine.has_another(card))
            one = _DISCARDS + CATEGORIES[card.number]
            return _CLEARING if verb == added.CLEAR else _SEVERAL_DISCARDS if count > 1 else one
        # A digger's senseless digs are too rare to be worth the measuring.
        is_senseless = card.aims_at_a_cell and worth == NEVER and mine.wants_the_gold()
        if card.family == MAP or card.family == THEFT or is_senseless:
            self._set(worth, 0.0, 0.0, False)
        elif card.aims_at_a_cell:
            left, wider = mine.distance_after(action), mine.breadth_after(action) - mine.breadth
            self._set(worth, clipped(mine.distance - left, -2.0, 2.0), wider, left == 0.0)
        else:
            guilt = mine.belief.suspicion[target]
            self._set(worth, 2.0 * guilt, float(mine.can_dig(target)), target == mine.seat)
        return _PLAYS + CATEGORIES[card.number]

    def rating(self, action: i64, weights: vec[float]) -> float:
        first, total = TERMS * self.describe(action), 0.0
        for term in range(TERMS):
            total += self.values[term] * weights[first + term]
        return total

    def _set(self, worth: float, amount: float, detail: float, is_special: bool) -> None:
        values, is_never = self.values, worth == NEVER
        values[4] = 0.0 if is_never else 5.0 * clipped(worth, -2.0, 3.0)
        values[5], values[6] = 3.0 if is_never else 0.0, 3.0 if is_special else 0.0
        values[7], values[8], values[9] = amount, amount * values[1], clipped(detail, -2.0, 2.0)
