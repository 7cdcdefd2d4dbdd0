"""The tables that networks learn at: who plays, and by which rules."""

import random
from typing import Any, NamedTuple

import sobremesa
from sobremesa.bots import TACTICS
from sobremesa.bots.campo import hard as campo
from sobremesa.bots.gus import hard as gus
from sobremesa.bots.saboteur import hard as saboteur
from sobremesa.bots.saboteur.expansion import hard as saboteur2
from sobremesa.bots.saboteur.routes import only_blocks
from sobremesa.core.chance import Chance
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import PATH
from sobremesa.games.saboteur.game import Saboteur


class Table(NamedTuple):
    players: list[int]
    options: list[dict[str, Any]]
    """One of each is picked for a game, so what is listed twice is twice as common."""


_ONE_ROUND = {"rounds": 1}
TABLES = {
    "saboteur": Table(
        [5] * 8 + [7] * 8 + [3, 4, 6, 8, 9, 10],
        [_ONE_ROUND] * 18
        + [{**_ONE_ROUND, "distance": 6}, {**_ONE_ROUND, "distance": 10, "loose_paths": True}],
    ),
    "saboteur2": Table(
        [6] * 12 + [2, 3, 4, 5, 7, 8, 10, 12],
        [_ONE_ROUND] * 9 + [{**_ONE_ROUND, "lone_boss": True}],
    ),
    "campo": Table([2, 2, 2, 2, 3, 4], [{"sudden_death": True}, {"sudden_death": True}, {}]),
    "gus": Table([2, 2, 2, 2, 3, 4], [{}]),
}
CHOICES_IN = {
    "saboteur": saboteur.choices_in,
    "saboteur2": saboteur2.choices_in,
    "campo": campo.choices_in,
    "gus": gus.choices_in,
}
# The chance that another seat learns too, so that `hard` bots get on with each other
_COMPANY = 0.15


class Sitting:
    """One game among `normal` bots, some of whom slip now and then, as people do."""

    def __init__(self, name: str, seed: int, sloppy_tables: float = 0.25) -> None:
        self.luck = random.Random(seed)
        players = self.luck.choice(TABLES[name].players)
        options = self.luck.choice(TABLES[name].options)
        self.game = sobremesa.new_game(name, players, seed, **options)
        self.talk: list[sobremesa.Claim] = []
        self._tactics, self._chance = TACTICS[name], Chance(str(seed), "training")
        self._talks = self.luck.random() < 0.3
        is_sloppy = self.luck.random() < sloppy_tables
        self._slips = [self.luck.uniform(0.0, 0.4) * is_sloppy for _ in range(players)]
        self.is_plain = not (is_sloppy or self._talks)

    def pupils(self) -> set[int]:
        seats = range(self.game.players)
        return {self.luck.choice(seats), *(it for it in seats if self.luck.random() < _COMPANY)}

    def move_as(self, level: str, seat: int) -> None:
        if self.luck.random() < self._slips[seat]:
            self.apply(seat, self._slip())
        else:
            self.game.play(
                self._tactics.levels[level](self.game.view(seat), self._chance, self.talk)
            )
            self._speak(seat)

    def apply(self, seat: int, action: int) -> None:
        self.game.apply(action)
        self._speak(seat)

    def _slip(self) -> int:
        """Any move at all, or in Saboteur as often a tunnel laid with no thought."""
        legal = self.game.legal_actions()
        if isinstance(self.game, Saboteur) and self.luck.random() < 0.5:
            plays = [it for it in legal if actions.verb_of(it) == actions.PLAY]
            paths = [it for it in plays if actions.card_in(it).kind == PATH]
            legal = [it for it in paths if not only_blocks(actions.shape_in(it))] or legal
        return self.luck.choice(legal)

    def _speak(self, seat: int) -> None:
        if self._talks and self._tactics.speak is not None:
            self.talk += self._tactics.speak(self.game.view(seat), self._chance, self.talk)
