"""Who is probably a saboteur, and where the gold is, judging by this round's moves and talk."""

from collections.abc import Sequence
from typing import Final

from sobremesa.bots.saboteur.hearsay import Hearsay
from sobremesa.bots.saboteur.odds import chances_in_group
from sobremesa.bots.saboteur.routes import cards_needed, only_blocks
from sobremesa.core.talk import Claim
from sobremesa.games.saboteur import actions, events
from sobremesa.games.saboteur.cards import (
    BREAK,
    GOLD,
    MAP,
    PATH,
    REPAIR,
    ROCKFALL,
    SWAP_ROLES,
    THIEVING,
)
from sobremesa.games.saboteur.knowledge import UNSEEN, Knowledge
from sobremesa.games.saboteur.maze import Maze, maze_of
from sobremesa.games.saboteur.setup import SABOTEUR
from sobremesa.games.saboteur.shapes import BLUE_DOOR, CRYSTAL, GREEN_DOOR, SHAPES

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
_INSPECTED: Final = 1e9
_NEAR: Final = 3.5

# Someone who looks at a second goal has probably not found the gold under the first.
_LOOKS_ELSEWHERE: Final = 0.15
_DIGS_TOWARD_WHAT_THEY_SAW: Final = 1.8


class Beliefs:
    def __init__(self, known: Knowledge, talk: Sequence[Claim]) -> None:
        assert known.me is not None
        self._known = known
        self._i_am_saboteur = known.me.role == SABOTEUR
        self._saboteur_cards = known.top.setup.role_cards.count(SABOTEUR)
        self._evidence = [1.0] * known.top.setup.players
        # For each seat, the goals that it has looked at, and what its moves say of each goal
        self._looked: list[list[int]] = [[] for _ in self._evidence]
        self._hints = [[1.0, 1.0, 1.0] for _ in self._evidence]
        self._follow(events.this_round(known.top.events))
        self._hearsay = Hearsay(known, talk, self._looked)
        if talk:
            self._hearsay.weigh_honesty(self._evidence)
            self._hearsay.weigh_accusations(self._evidence, self._suspicion_as_insider())
        self._weigh_inspections()

        # For each seat, the chance that it is a saboteur
        self.suspicion = self._suspicion_as_insider()
        # The same for me, in the eyes of someone who doesn't know my role
        self.my_exposure = self._suspicion_as_onlooker()[known.seat]
        # For each goal, the chance that it is the gold
        self.gold = self._gold_chances()

    def _weigh_inspections(self) -> None:
        for seat, role in enumerate(self._known.inspected_roles):
            if role != UNSEEN:
                self._evidence[seat] = _INSPECTED if role == SABOTEUR else 1 / _INSPECTED

    def _follow(self, happenings: list[int]) -> None:
        maze = _maze_before(self._known.top.maze, happenings)
        for event in happenings:
            kind, seat = events.kind_of(event), events.seat_of(event)
            if kind == events.DISCARDED:
                self._evidence[seat] *= _DISCARDS
            elif kind == events.GOAL_TURNED:
                maze = maze.with_card(events.payload_of(event), SHAPES[events.extra_of(event)])
            elif kind == events.PLAYED:
                maze = self._weigh(maze, seat, events.payload_of(event))

    def _weigh(self, maze: Maze, seat: int, action: int) -> Maze:
        """Takes one played card as evidence, and returns the maze after it."""
        kind, target = actions.card_in(action).kind, actions.target_of(action)
        if kind == MAP:
            self._weigh_look(seat, maze.goal_cells.index(target))
        elif kind == BREAK:
            self._evidence[seat] *= self._siding_with(target, _HELPS_A_MINER, _HARMS_A_MINER)
        elif kind == SWAP_ROLES:
            self._evidence[target] = 1.0
        elif kind == REPAIR and target != seat and actions.effect_in(action) != THIEVING:
            self._evidence[seat] *= self._siding_with(target, _HARMS_A_MINER, _HELPS_A_MINER)
        elif kind == PATH or kind == ROCKFALL:
            after = maze_after(maze, action)
            self._weigh_digging(maze, after, seat, action)
            return after
        return maze

    def _siding_with(self, target: int, if_saboteur: float, if_miner: float) -> float:
        """Players act on how their target looks to the table, which may not be the truth."""
        looks_guilty = self._suspicion_as_onlooker()[target]
        blend: float = if_saboteur**looks_guilty * if_miner ** (1.0 - looks_guilty)
        return blend

    def _weigh_look(self, seat: int, place: int) -> None:
        if place not in self._looked[seat]:
            for earlier in self._looked[seat]:
                self._hints[seat][earlier] *= _LOOKS_ELSEWHERE
            self._looked[seat].append(place)

    def _weigh_digging(self, before: Maze, after: Maze, seat: int, action: int) -> None:
        hidden = [place for place in range(3) if not before.has_card(before.goal_cells[place])]
        was, now = cards_needed(before), cards_needed(after)
        gains = [was[place] - now[place] for place in hidden]
        gain = max(gains) if max(gains) > 0.5 else min(gains)
        if actions.card_in(action).kind == ROCKFALL:
            removed = before.shape_at(actions.target_of(action))
            helps = gain > 0.0 or (removed is not None and removed.is_dead_end)
            ratio = _CLEARS_THE_WAY if helps else _BLOCKS if gain < -0.5 else _DIGS_IDLY
            if removed is not None and removed.feature in (BLUE_DOOR, GREEN_DOOR):
                # One team wants any door gone.
                ratio = _DIGS_IDLY
        elif only_blocks(actions.shape_in(action)):
            is_for_pay = actions.shape_in(action).feature == CRYSTAL
            ratio = _DIGS_IDLY if is_for_pay else _BLOCKS if gain < 0.0 else _LAYS_IDLE_DEAD_END
        elif gain > 0.5:
            is_near = min([was[place] for place in hidden]) < _NEAR
            ratio = _DIGS_ON_NEAR_A_GOAL if is_near else _DIGS_ON
            for place in self._looked[seat]:
                if place in hidden and min(gains) < 0.5:
                    toward = _DIGS_TOWARD_WHAT_THEY_SAW
                    self._hints[seat][place] *= toward if was[place] > now[place] else 1 / toward
        else:
            ratio = _BENDS_AWAY if gain < -0.5 else _DIGS_IDLY
        self._evidence[seat] *= ratio

    def _suspicion_as_onlooker(self) -> list[float]:
        spare = len(self._known.top.setup.role_cards) - len(self._evidence)
        return chances_in_group(self._evidence + [1.0] * spare, self._saboteur_cards)

    def _suspicion_as_insider(self) -> list[float]:
        seat, players = self._known.seat, len(self._evidence)
        others = self._evidence + [1.0] * (len(self._known.top.setup.role_cards) - players)
        del others[seat]
        chances = chances_in_group(others, self._saboteur_cards - (1 if self._i_am_saboteur else 0))
        chances.insert(seat, 1.0 if self._i_am_saboteur else 0.0)
        return chances[:players]

    def _gold_chances(self) -> list[float]:
        goals = self._known.goals
        if GOLD in goals:
            return [1.0 if goal == GOLD else 0.0 for goal in goals]
        weights = [1.0 if goal == UNSEEN else 0.0 for goal in goals]
        for seat, hints in enumerate(self._hints):
            if seat != self._known.seat:
                for place in range(3):
                    weights[place] *= hints[place] ** (1.0 - self.suspicion[seat])
        self._hearsay.weigh_goals(weights, self.suspicion)
        total = sum(weights)
        return [weight / total for weight in weights]


def maze_after(maze: Maze, action: int) -> Maze:
    """The maze after a path card or a rockfall, before any goal is turned up."""
    if actions.card_in(action).kind == ROCKFALL:
        return maze.without(actions.target_of(action))
    return maze.with_card(actions.target_of(action), actions.shape_in(action))


def _maze_before(maze: Maze, happenings: list[int]) -> Maze:
    cards = maze.cards()
    for event in reversed(happenings):
        payload = events.payload_of(event)
        if events.kind_of(event) == events.GOAL_TURNED:
            del cards[payload]
        elif events.kind_of(event) == events.PLAYED:
            if actions.card_in(payload).kind == PATH:
                del cards[actions.target_of(payload)]
            elif actions.card_in(payload).kind == ROCKFALL:
                cards[actions.target_of(payload)] = events.extra_of(event)
    return maze_of(maze.goal_cells, cards)
