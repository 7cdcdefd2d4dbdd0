"""Saboteur played on at speed, by `normal`'s reckoning of only the moves that could matter."""

from typing import Final

from mypy_extensions import i64

from sobremesa.bots.saboteur.beliefs import Beliefs
from sobremesa.bots.saboteur.expansion.hand import worth_keeping
from sobremesa.bots.saboteur.expansion.normal import worth_of
from sobremesa.bots.saboteur.expansion.standing import Standing
from sobremesa.bots.saboteur.front import nearest_end
from sobremesa.bots.saboteur.miner import worth_to_miner
from sobremesa.bots.saboteur.normal import WHIM
from sobremesa.bots.saboteur.onlooker import Onlooker
from sobremesa.bots.saboteur.outlook import Outlook
from sobremesa.bots.saboteur.routes import only_blocks, steps_between
from sobremesa.bots.saboteur.wrecker import is_time_to_strike, worth_to_saboteur
from sobremesa.core.listing import Listing
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import CARDS, PATH, ROCKFALL
from sobremesa.games.saboteur.knowledge import knowledge_of
from sobremesa.games.saboteur.legal import list_actions
from sobremesa.games.saboteur.maze import cell_of
from sobremesa.games.saboteur.setup import GEOLOGIST, SABOTEUR
from sobremesa.games.saboteur.shapes import BLUE_DOOR, CRYSTAL, GREEN_DOOR
from sobremesa.games.saboteur.state import DIG, State
from sobremesa.games.saboteur.turns import make_move

_FAR: Final = 1000


class Playout:
    """Plays on a copy. Those with the same luck have the same whims, and so can be compared."""

    def __init__(self, state: State, onlooker: Onlooker, luck: i64) -> None:
        self.state = state.copy()
        self.onlooker = onlooker.copy()
        self._luck = luck
        self._legal = Listing()

    def make(self, action: i64) -> None:
        told = self.state.top.events.length
        make_move(self.state, action)
        if self.state.top.phase == DIG:
            for event in self.state.top.events.since(told):
                self.onlooker.see(event)

    def play(self, turns: i64) -> None:
        """Stops sooner if the digging ends."""
        while turns > 0 and self.state.top.phase == DIG:
            self.make(self.choice())
            turns -= 1

    def play_until(self, seat: i64) -> None:
        """Until its next turn, or to the end if it has none."""
        while self.state.top.phase == DIG and self.state.top.to_move != seat:
            self.make(self.choice())

    def choice(self) -> i64:
        state, legal = self.state, self._legal
        known = knowledge_of(state, state.top.to_move)
        beliefs = Beliefs(known, (), self.onlooker, self.onlooker.evidence)
        outlook = Standing(known, beliefs) if state.top.setup.expanded else Outlook(known, beliefs)
        legal.clear()
        list_actions(legal, state.top, state.dwarves[known.seat].hand, state.offer)
        sieve = Sieve(outlook)
        best: i64 = 0
        most = -1000.0
        for index in range(legal.count):
            action = legal.at(index)
            if sieve.matters(action):
                worth = _worth_of(outlook, action) + WHIM * self._whim(action)
                if worth > most:
                    best, most = action, worth
        return best

    def _whim(self, action: i64) -> float:
        mixed = (action + self._luck * 7919) % 1_000_003 + 1
        return float(mixed * mixed % 1_000_003 * mixed % 1009) / 1009.0


def _worth_of(outlook: Outlook, action: int) -> float:
    if isinstance(outlook, Standing):
        return worth_of(outlook, action)
    if outlook.role == SABOTEUR:
        return worth_to_saboteur(outlook, action)
    return worth_to_miner(outlook, action)


class Sieve:
    """Digging far behind the front changes nothing, and takes long to weigh."""

    def __init__(self, outlook: Outlook) -> None:
        maze, gold = outlook.maze, outlook.beliefs.gold
        self._maze = maze
        self._goal: i64 = maze.goal_cells[gold.index(max(gold))]
        self._steps: i64 = _FAR
        if len(maze.ends) > 0:
            self._steps = steps_between(cell_of(nearest_end(maze, self._goal)), self._goal)
        self._wrecks = outlook.role == SABOTEUR
        self._lies_low = self._wrecks and not is_time_to_strike(outlook)
        self._wants_crystals = outlook.role == GEOLOGIST
        self._spare_cards = outlook.hand
        if isinstance(outlook, Standing):
            kept = sorted([(worth_keeping(outlook, CARDS[it]), it) for it in outlook.hand])
            self._spare_cards = [card for _, card in kept[:3]]
            self._wrecks = not outlook.wants_the_gold()

    def matters(self, action: i64) -> bool:
        if actions.verb_of(action) != actions.PLAY:
            for index in range(actions.discard_count(action)):
                if actions.discard_at(action, index) not in self._spare_cards:
                    return False
            return True
        card, cell = actions.card_in(action), actions.target_of(action)
        behind = steps_between(cell, self._goal) - self._steps
        if card.is_ladder:
            return behind <= 1
        if card.kind == PATH:
            is_for_pay = self._wants_crystals and card.shapes[0].feature == CRYSTAL
            return behind <= 3 or self._lies_low or is_for_pay
        if card.kind != ROCKFALL:
            return True
        if self._wrecks:
            return behind <= 4 and self._maze.live_edges(cell) != 0
        lying = self._maze.shape_at(cell)
        assert lying is not None
        return behind <= 1 or only_blocks(lying) or lying.feature in (BLUE_DOOR, GREEN_DOOR)
