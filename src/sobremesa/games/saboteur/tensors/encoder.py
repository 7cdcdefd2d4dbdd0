"""The parts of an observation, put together."""

from sobremesa.core.game import Rules, View
from sobremesa.core.tensors import Encoder
from sobremesa.games.saboteur.game import knowledge_in
from sobremesa.games.saboteur.setup import Setup
from sobremesa.games.saboteur.tensors.mine import MineBlocks
from sobremesa.games.saboteur.tensors.moves import MoveBlocks
from sobremesa.games.saboteur.tensors.past import PastBlocks
from sobremesa.games.saboteur.tensors.seats import SeatBlocks


class SaboteurEncoder(Encoder):
    def __init__(self, rules: Rules) -> None:
        setup = Setup(rules)
        # Every turn uses up a card, and then each seat may draft or steal once.
        super().__init__(rules.players, setup.rounds * (len(setup.full_deck) + rules.players))
        self._seats = SeatBlocks(self, setup)
        self._mine = MineBlocks(self.observation, setup)
        self._past = PastBlocks(self, setup)
        self._moves = MoveBlocks(self, setup, self._mine)

    def observe(self, view: View) -> bytearray:
        known, sheet = knowledge_in(view), self.observation.sheet()
        self._seats.fill(sheet, known)
        self._mine.fill(sheet, known)
        self._past.fill(sheet, known)
        return sheet.as_bytes()

    def indexed(self, view: View) -> dict[int, int]:
        return self._moves.indexed(knowledge_in(view))
