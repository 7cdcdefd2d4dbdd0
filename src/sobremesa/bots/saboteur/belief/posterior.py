# Compiled by mypyc.
"""Bayes' rule over every way that the saboteur cards and the gold could lie."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.bots.saboteur.belief.evidence import Evidence
from sobremesa.games.saboteur.expansion.model.state import memory_of
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.model.state import NOBODY, UNSEEN
from sobremesa.games.saboteur.pieces.cards import GOLD
from sobremesa.games.saboteur.pieces.roles import ROLES, SABOTEUR

_CERTAIN: Final = 1e12


class Posterior:
    """The chance that each goal is the gold, and that each seat is a saboteur.

    The two bear on each other: whoever called the gold a stone is likelier a saboteur.
    """

    def __init__(
        self, setup: Setup, evidence: Evidence, goals: vec[float], me: i64 = NOBODY, mine: i64 = 0
    ) -> None:
        """`goals` has 1 for each that may be gold. `mine` is the saboteur cards that `me` holds."""
        self._evidence, self._me = evidence, me
        # For each goal, the chance that it is the gold; for each seat, that it is a saboteur
        self.gold = goals[:]
        self.suspicion = vec[float]([0.0] * setup.players)
        cards, size, total = len(setup.role_cards), setup.saboteur_cards - mine, 0.0
        for place in range(3):
            if goals[place] == 0.0:
                continue
            odds, if_all_are_honest = self.odds_given(place), 1.0
            for seat in range(len(odds)):
                if_all_are_honest *= 1.0 if seat == me else evidence.of_goals[6 * seat + place]
            self.gold[place] = if_all_are_honest * _weight_of_groups(odds, cards, size, me, NOBODY)
            total += self.gold[place]
            for seat in range(len(odds)):
                others = _weight_of_groups(odds, cards, size - 1, me, seat)
                self.suspicion[seat] += if_all_are_honest * odds[seat] * others
        for place in range(3):
            self.gold[place] /= total or 1.0
        for seat in range(len(self.suspicion)):
            share = self.suspicion[seat] / (total or 1.0)
            self.suspicion[seat] = float(mine) if seat == me else share

    def odds_given(self, place: i64) -> vec[float]:
        """Returns the evidence that each seat is a saboteur, if that goal is the gold."""
        odds, of_goals = self._evidence.of_saboteur[:], self._evidence.of_goals
        for seat in range(len(odds)):
            odds[seat] *= of_goals[6 * seat + 3 + place] / of_goals[6 * seat + place]
        return odds


def posterior_for(known: Knowledge, evidence: Evidence) -> Posterior:
    """Combines the evidence with what the seat has seen for itself."""
    assert known.me is not None
    setup, goals = known.public.setup, known.goals
    if known.seen_roles or known.me.fellows is not None:
        evidence = evidence.copy()
        for seat in range(setup.players):
            if (is_a_saboteur := known.is_a_saboteur(seat)) is not None:
                evidence.of_saboteur[seat] = _CERTAIN if is_a_saboteur else 1 / _CERTAIN
    wanted = GOLD if goals[0] == GOLD or goals[1] == GOLD or goals[2] == GOLD else UNSEEN
    possible = vec[float]([1.0 if goal == wanted else 0.0 for goal in goals])
    return Posterior(setup, evidence, possible, known.seat, i64(known.me.role == SABOTEUR))


def suspicion_of(setup: Setup, evidence: Evidence, seat: i64) -> float:
    """Estimates how likely one seat is a saboteur to an outsider, leaving the goals aside."""
    odds, cards, size = evidence.of_saboteur, len(setup.role_cards), setup.saboteur_cards
    total = _weight_of_groups(odds, cards, size, NOBODY, NOBODY)
    return odds[seat] * _weight_of_groups(odds, cards, size - 1, seat, NOBODY) / total


def _weight_of_groups(odds: vec[float], cards: i64, size: i64, out: i64, too: i64) -> float:
    """Returns the sum, over all groups of so many role cards, of the product of their odds.

    Two seats can be left out. The spare cards come after the seats, and have no evidence.
    """
    if size <= 0:
        return 1.0 if size == 0 else 0.0
    weights = vec[float]([0.0] * size)
    for card in range(cards):
        if card != out and card != too:
            ratio = odds[card] if card < len(odds) else 1.0
            for count in range(size - 1, 0, -1):
                weights[count] += ratio * weights[count - 1]
            weights[0] += ratio
    return weights[size - 1]


def unseen_role_shares(known: Knowledge) -> vec[float]:
    """Returns, for each role, the chance that a role card which this seat hasn't seen is of it."""
    assert known.me is not None
    shares = vec[float]([0.0] * ROLES)
    for role in known.public.setup.role_cards:
        shares[role] += 1.0
    for role in [known.me.role, *memory_of(known.me).dropped_roles, *known.seen_roles]:
        if role != UNSEEN:
            shares[role] = max(0.0, shares[role] - 1.0)
    total = max(1.0, sum([shares[role] for role in range(ROLES)]))
    return vec[float]([share / total for share in shares])


def role_chances(
    known: Knowledge, shares: vec[float], evidence: Evidence, suspicion: vec[float]
) -> vec[float]:
    """Returns, for each seat, the chance of each role."""
    assert known.me is not None
    chances = vec[float]([0.0] * (ROLES * len(suspicion)))
    for seat in range(len(suspicion)):
        first = ROLES * seat
        seen: i64 = known.me.role if seat == known.seat else known.seen_role(seat)
        if seen != UNSEEN:
            chances[first + seen] = 1.0
            continue
        total = 0.0
        for role in range(SABOTEUR + 1, ROLES):
            chances[first + role] = shares[role] * evidence.of_roles[first + role]
            total += chances[first + role]
        scale = (1.0 - suspicion[seat]) / (total or 1.0)
        for role in range(SABOTEUR + 1, ROLES):
            chances[first + role] *= scale
        chances[first + SABOTEUR] = suspicion[seat]
    return chances
