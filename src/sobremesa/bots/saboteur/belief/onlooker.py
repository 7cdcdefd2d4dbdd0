# Compiled by mypyc.
"""What a sensible onlooker makes of a round's public moves, by rules of thumb."""

from collections.abc import Sequence
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.bots.saboteur.belief.evidence import Evidence, no_evidence
from sobremesa.bots.saboteur.belief.posterior import Posterior, suspicion_of
from sobremesa.bots.saboteur.belief.testimony import with_testimony
from sobremesa.bots.saboteur.distance.routes import Routes, only_blocks, routes_of
from sobremesa.core.talk import Claim
from sobremesa.games.saboteur.model import actions, events
from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.model.state import PublicState
from sobremesa.games.saboteur.pieces.cards import (
    BREAK,
    MAP,
    PATH,
    REPAIR,
    ROCKFALL,
    SHAPES,
    SWAP_ROLES,
)
from sobremesa.games.saboteur.pieces.effects import THIEVING
from sobremesa.games.saboteur.pieces.maze import Maze, maze_of
from sobremesa.games.saboteur.pieces.roles import BLUE, GEOLOGIST, GREEN, ROLES
from sobremesa.games.saboteur.pieces.shapes import BLUE_DOOR, CRYSTAL, GREEN_DOOR, Shape

# How many times likelier a saboteur is to do each thing than a miner is
_BLOCKS: Final = 30.0
_LAYS_IDLE_DEAD_END: Final = 8.0
_BENDS_AWAY: Final = 5.0
_DIGS_IDLY: Final = 1.3
_DIGS_ON: Final = 0.6
_DIGS_ON_NEAR_A_GOAL: Final = 0.3
_CLEARS_THE_WAY: Final = 0.15
_DISCARDS: Final = 1.15
_HARMS_A_MINER: Final = 12.0
_HELPS_A_MINER: Final = 0.3
_NEAR: Final = 3.5
# However long the round, the product of twelve seats' evidence must fit in a float.
_SUREST: Final = 1e20

# Someone who looks at a second goal has probably not found the gold under the first.
_LOOKS_ELSEWHERE: Final = 0.15
_DIGS_TOWARD_IT: Final = 1.8

_OWN_DOOR: Final = 3.0
_LAYS_A_CRYSTAL: Final = 2.0


class Onlooker:
    """Gathers evidence of roles and goals from public events, which it must see in order."""

    def __init__(self, setup: Setup, routes: Routes, evidence: Evidence) -> None:
        self._setup = setup
        self.routes = routes
        self.evidence = evidence

    def copy(self) -> "Onlooker":
        return Onlooker(self._setup, self.routes, self.evidence.copy())

    def see(self, event: i64) -> None:
        kind, seat = events.kind_of(event), events.seat_of(event)
        if kind == events.DISCARDED:
            self.evidence.of_saboteur[seat] *= _DISCARDS
        elif kind == events.GOAL_TURNED:
            lying = SHAPES[events.extra_of(event)]
            self.routes = self.routes.with_cell(events.payload_of(event), lying)
        elif kind == events.PLAYED:
            self._weigh(seat, events.payload_of(event))
        odds = self.evidence.of_saboteur
        odds[seat] = max(1 / _SUREST, min(odds[seat], _SUREST))

    def after(self, seat: int, action: int) -> "Onlooker":
        """Returns a copy that has also seen the seat play this card."""
        twin = self.copy()
        twin._weigh(seat, action)
        return twin

    def posterior(self) -> Posterior:
        return public_posterior(self._setup, self.routes.maze, self.evidence)

    def hearing(self, public: PublicState, talk: Sequence[Claim]) -> "Onlooker":
        """Returns a copy that has also heard these claims."""
        return Onlooker(self._setup, self.routes, with_testimony(self.evidence, public, talk))

    def _weigh(self, seat: i64, action: i64) -> None:
        kind, target = actions.card_in(action).family, actions.target_of(action)
        odds = self.evidence.of_saboteur
        if kind == MAP:
            self._weigh_look(seat, self.routes.maze.goal_cells.index(target))
        elif kind == BREAK:
            odds[seat] *= self._siding_with(target, _HELPS_A_MINER, _HARMS_A_MINER)
        elif kind == SWAP_ROLES:
            self.evidence.forget_role(target)
        elif kind == REPAIR and target != seat and actions.effect_in(action) != THIEVING:
            odds[seat] *= self._siding_with(target, _HARMS_A_MINER, _HELPS_A_MINER)
        elif kind == PATH or kind == ROCKFALL:
            lying = actions.shape_in(action) if kind == PATH else self.routes.maze.shape_at(target)
            assert lying is not None
            after = self.routes.after(action)
            odds[seat] *= self._weigh_digging(after, seat, lying, kind == PATH)
            self._weigh_feature(seat, lying.feature, kind == PATH)
            self.routes = after

    def _siding_with(self, target: i64, if_saboteur: float, if_miner: float) -> float:
        """Blends the two odds by how guilty the target looks, since players act on looks."""
        looks_guilty = suspicion_of(self._setup, self.evidence, target)
        blend: float = if_saboteur**looks_guilty * if_miner ** (1.0 - looks_guilty)
        return blend

    def _weigh_look(self, seat: i64, place: i64) -> None:
        evidence = self.evidence
        if not evidence.has_looked(seat, place):
            for earlier in range(3):
                if evidence.has_looked(seat, earlier):
                    evidence.of_goals[6 * seat + earlier] *= _LOOKS_ELSEWHERE
            evidence.looked[seat] |= 1 << place

    def _weigh_digging(self, after: Routes, seat: i64, lying: Shape, is_laid: bool) -> float:
        maze, was, now = self.routes.maze, self.routes.needed, after.needed
        most, least, nearest = -99.0, 99.0, 99.0
        for place in range(3):
            if maze.is_face_down_goal(maze.goal_cells[place]):
                gained = was[place] - now[place]
                most, least = max(most, gained), min(least, gained)
                nearest = min(nearest, was[place])
        gain = most if most > 0.5 else least
        if not is_laid:
            if lying.feature == BLUE_DOOR or lying.feature == GREEN_DOOR:
                # One team wants any door gone.
                return _DIGS_IDLY
            helps = gain > 0.0 or lying.is_dead_end
            return _CLEARS_THE_WAY if helps else _BLOCKS if gain < -0.5 else _DIGS_IDLY
        if only_blocks(lying):
            is_for_pay = lying.feature == CRYSTAL
            return _DIGS_IDLY if is_for_pay else _BLOCKS if gain < 0.0 else _LAYS_IDLE_DEAD_END
        if gain <= 0.5:
            return _BENDS_AWAY if gain < -0.5 else _DIGS_IDLY
        for place in range(3 if least < 0.5 else 0):
            if self.evidence.has_looked(seat, place) and not maze.has_card(maze.goal_cells[place]):
                odds = _DIGS_TOWARD_IT if was[place] > now[place] else 1 / _DIGS_TOWARD_IT
                self.evidence.of_goals[6 * seat + place] *= odds
        return _DIGS_ON_NEAR_A_GOAL if nearest < _NEAR else _DIGS_ON

    def _weigh_feature(self, seat: i64, feature: i64, is_laid: bool) -> None:
        of_roles = self.evidence.of_roles
        if feature == BLUE_DOOR or feature == GREEN_DOOR:
            favoured = BLUE if (feature == BLUE_DOOR) == is_laid else GREEN
            of_roles[ROLES * seat + favoured] *= _OWN_DOOR
            of_roles[ROLES * seat + BLUE + GREEN - favoured] /= _OWN_DOOR
        elif feature == CRYSTAL and is_laid:
            of_roles[ROLES * seat + GEOLOGIST] *= _LAYS_A_CRYSTAL


def public_posterior(setup: Setup, maze: Maze, evidence: Evidence) -> Posterior:
    hidden = vec[float]([1.0 if maze.is_face_down_goal(it) else 0.0 for it in maze.goal_cells])
    return Posterior(setup, evidence, hidden)


def onlooker_before(public: PublicState, round_events: list[int]) -> Onlooker:
    """Makes an onlooker who has yet to see these, the latest events."""
    routes = routes_of(_maze_before(public.maze, round_events))
    return Onlooker(public.setup, routes, no_evidence(public.setup))


def onlooker_of(public: PublicState) -> Onlooker:
    """Makes an onlooker who has seen this round so far."""
    round_events = events.this_round(public.events)
    onlooker = onlooker_before(public, round_events)
    for event in round_events:
        onlooker.see(event)
    return onlooker


def _maze_before(maze: Maze, round_events: list[int]) -> Maze:
    if not round_events:
        return maze
    cards = maze.cards()
    for event in reversed(round_events):
        payload = events.payload_of(event)
        if events.kind_of(event) == events.GOAL_TURNED:
            del cards[payload]
        elif events.kind_of(event) == events.PLAYED:
            if actions.card_in(payload).family == PATH:
                del cards[actions.target_of(payload)]
            elif actions.card_in(payload).family == ROCKFALL:
                cards[actions.target_of(payload)] = events.extra_of(event)
    return maze_of(maze.goal_cells, cards)
