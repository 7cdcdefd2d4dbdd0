# Compiled by mypyc.
"""The table as a bot sizes it up in Saboteur 2: its own way to the gold, and its pay."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.bots.saboteur.belief.evidence import Evidence
from sobremesa.bots.saboteur.belief.posterior import role_chances, unseen_role_shares
from sobremesa.bots.saboteur.distance.routes import Routes, over_goals, routes_of
from sobremesa.bots.saboteur.heuristics.assessment import Assessment
from sobremesa.games.saboteur.expansion.box import PRINTED_COPIES
from sobremesa.games.saboteur.expansion.model.state import cards_set_aside
from sobremesa.games.saboteur.expansion.rules.pay import CUTS, winners_share
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.pieces.cards import CARDS
from sobremesa.games.saboteur.pieces.maze import Maze
from sobremesa.games.saboteur.pieces.roles import (
    BLUE,
    BOSS,
    GEOLOGIST,
    GREEN,
    PROFITEER,
    ROLES,
    SABOTEUR,
)
from sobremesa.games.saboteur.pieces.shapes import BLUE_DOOR, CRYSTAL, GREEN_DOOR

# Among sensible players, about this many cards are used up for each step toward the gold.
_CARDS_A_STEP: Final = 9.0
_STEPS_ASSUMED: Final = 2.0
# With the printed box
_CARDS_A_CRYSTAL: Final = 25.0
_CRYSTALS: Final = [card for card in CARDS if card.feature == CRYSTAL]
_PRINTED_SHARE: Final = sum([PRINTED_COPIES[it.name] for it in _CRYSTALS]) / sum(
    PRINTED_COPIES.values()
)


def door_shut_to(colour: i64) -> i64:
    return GREEN_DOOR if colour == BLUE else BLUE_DOOR


class PayAssessment(Assessment):
    """An assessment whose `distance` counts only the ways that would pay this seat."""

    def __init__(self, known: Knowledge, routes: Routes, evidence: Evidence) -> None:
        super().__init__(known, routes, evidence)
        backs_both = self.role == BOSS and not known.public.setup.rules.options["lone_boss"]
        # One of these must reach the gold, if the doors matter to this seat.
        self._teams = [it for it in (BLUE, GREEN) if it == self.role or backs_both]
        self._setup = known.public.setup
        self.effects = known.public.effects
        self.gold = known.shown_gold
        self.most_gold = max(self.gold)
        self.cards_left = known.deck_size + sum(known.hand_sizes)
        self.open_distance = self.distance
        self.distance = self.distance_in(routes)
        # For each role, the chance that the next spare card is of it
        self._spare_role = unseen_role_shares(known)
        self._roles = role_chances(known, self._spare_role, evidence, self.belief.suspicion)
        self._others = vec[float]([0.0] * ROLES)
        for other in range(len(self.broken)):
            for role in range(0 if other == self.seat else ROLES):
                self._others[role] += self.chance_that(other, role)
        pace = _cards_a_step(known, self.cards_left, self.open_distance)
        slack = self.cards_left / pace - self.open_distance
        self.gold_chance = 1.0 / (1.0 + math.exp(min(20.0, -0.7 * slack)))

    def open_distance_in(self, routes: Routes) -> float:
        """Returns the distance to the gold as if no door were shut."""
        return over_goals(self.belief.gold, routes.needed)

    def distance_for(self, colour: i64, routes: Routes) -> float:
        return self.open_distance_in(routes.with_shut(door_shut_to(colour)))

    def distance_for_after(self, colour: i64, action: i64) -> float:
        return self.open_distance_in(self.routes.after_with_shut(action, door_shut_to(colour)))

    def distance_in(self, routes: Routes) -> float:
        ways = [self.distance_for(colour, routes) for colour in self._teams]
        return min(ways) if ways else self.open_distance_in(routes)

    def distance_after(self, action: i64) -> float:
        ways = [self.distance_for_after(colour, action) for colour in self._teams]
        return min(ways) if ways else self.open_distance_in(self.routes.after(action))

    def chance_that(self, seat: i64, role: i64) -> float:
        return self._roles[ROLES * seat + role]

    def surest_role_chance(self, seat: i64) -> float:
        return max([self.chance_that(seat, role) for role in range(ROLES)])

    def others_with(self, role: i64) -> float:
        return self._others[role]

    def ends_soon(self) -> bool:
        return self.open_distance < 3.5 or self.deck_size == 0

    def wants_the_gold(self) -> bool:
        if self.role == PROFITEER:
            # He wins anyway, so he backs the side with fewer to share with.
            return self._others_paid_for_gold() < self.others_with(SABOTEUR)
        return self.role != SABOTEUR and self.role != GEOLOGIST

    def rivalry(self, seat: i64) -> float:
        if seat == self.seat:
            return 0.0
        chances = self._roles[ROLES * seat : ROLES * (seat + 1)]
        if not self.wants_the_gold():
            return chances[BLUE] + chances[GREEN] + chances[BOSS]
        other_team = 0.0
        if self.role == BLUE or self.role == GREEN:
            other = BLUE + GREEN - self.role
            is_ahead = self.distance_for(other, self.routes) < self.distance
            other_team = chances[other] * (1.0 if is_ahead else 0.4)
        return chances[SABOTEUR] + other_team

    def prospects(self, role: i64) -> float:
        """Estimates the nuggets that this round would pay this seat in that role."""
        if role == GEOLOGIST:
            to_come = min(self.cards_left, _CARDS_A_STEP * self.open_distance) / _CARDS_A_CRYSTAL
            crystals = float(self.routes.crystals()) + to_come * self._richness_in_crystals()
            return crystals / (1.0 + self.others_with(GEOLOGIST))
        profiteers, chance = self.others_with(PROFITEER), self.gold_chance
        if_buried = expected_pay(role, self.others_with(SABOTEUR) + profiteers) * (1.0 - chance)
        if_found = expected_pay(role, self._others_paid_for_gold() + profiteers) * chance
        if role == BLUE or role == GREEN:
            detour = self.distance_for(role, self.routes) - self.open_distance
            return if_found * (0.8 if detour < 0.5 else 0.3)
        if role == PROFITEER:
            return if_found + if_buried
        return if_buried if role == SABOTEUR else if_found

    def _richness_in_crystals(self) -> float:
        crystals = sum([self._setup.copies[card.number] for card in _CRYSTALS])
        return crystals / len(self._setup.full_deck) / _PRINTED_SHARE

    def new_role_prospects(self) -> float:
        chances = self._spare_role
        return sum([chances[it] * self.prospects(it) for it in range(ROLES) if chances[it] > 0.0])

    def _others_paid_for_gold(self) -> float:
        # Most rounds pay one team only.
        return 0.55 * (self.others_with(BLUE) + self.others_with(GREEN)) + self.others_with(BOSS)


def _cards_a_step(known: Knowledge, cards_left: int, distance: float) -> float:
    """Estimates the cards used for each step toward the gold, from all the rounds so far."""
    setup = known.public.setup
    in_play = len(setup.full_deck) - cards_set_aside(setup)
    whole_way = _nearest_goal_in(setup.bare_maze)
    cards = _CARDS_A_STEP * _STEPS_ASSUMED + in_play - cards_left
    steps = _STEPS_ASSUMED + max(0.0, whole_way - distance)
    for outcome in known.public.outcomes:
        cards += _CARDS_A_STEP * whole_way if outcome.gold_reached else in_play
        steps += max(0.0, whole_way - _nearest_goal_in(outcome.maze))
    return cards / steps


def _nearest_goal_in(maze: Maze) -> float:
    needed = routes_of(maze).needed
    return min(min(needed[0], needed[1]), needed[2])


def expected_pay(role: int, other_winners: float) -> float:
    """Interpolates a role's pay for an expected, fractional number of other winners."""
    fewer, part = int(other_winners), other_winners % 1.0
    share = (1.0 - part) * winners_share(fewer + 1) + part * winners_share(fewer + 2)
    return max(0.0, share - CUTS.get(role, 0))
