# Compiled by mypyc.
"""The belief and the worlds of a game whose secrets are as likely one way as another."""

from collections.abc import Callable
from typing import NamedTuple

from sobremesa.bots.decision import Belief, World
from sobremesa.bots.fast_random import FastRandom
from sobremesa.bots.network import Features
from sobremesa.core.chance import Chance
from sobremesa.core.game import Game, View


class Model(NamedTuple):
    """What the search must know of such a game."""

    normal_action: Callable[[View, Chance], int]
    whose_turn: Callable[[View], int]
    features: Callable[[View], Features]
    is_out: Callable[[Game, int], bool]
    """Whether the seat has lost a game that goes on."""


class UniformBelief(Belief):
    def __init__(self, view: View, model: Model) -> None:
        self._view, self._model = view, model

    def sample(self, rng: FastRandom) -> World:
        luck = str(rng.roll())
        return GameWorld(self._view.sample(luck), self._model, luck)


class GameWorld(World):
    def __init__(self, game: Game, model: Model, luck: str) -> None:
        self._game, self._model, self._luck = game, model, luck

    def after(self, action: int) -> World:
        """Plays a copy on from the action, until the mover's next turn begins."""
        game, model, chance = self._game.clone(), self._model, Chance(self._luck, "rollout")
        seat = game.to_move
        assert seat is not None
        has_passed = model.whose_turn(game.view(seat)) != seat
        game.apply(action)
        world = GameWorld(game, model, self._luck)
        while world.result(seat) is None:
            view = game.view(game.to_move)
            is_mine = model.whose_turn(view) == seat
            if is_mine and has_passed:
                break
            has_passed = not is_mine
            game.apply(model.normal_action(view, chance))
        return world

    def result(self, seat: int) -> float | None:
        if winners := self._game.winners:
            return float(seat in winners) / len(winners)
        return 0.0 if self._model.is_out(self._game, seat) else None

    def features(self, seat: int) -> Features:
        return self._model.features(self._game.view(seat))

    def as_game(self) -> Game:
        return self._game
