"""Bots for every game. They are given a view, and so can't know more than their seat does."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from sobremesa.bots import campo, gus, saboteur
from sobremesa.core.chance import Chance, seed_text
from sobremesa.core.errors import SobremesaError, quote, suggest
from sobremesa.core.game import View
from sobremesa.core.talk import Claim

Tactic = Callable[[View, Chance], str]

LEVELS = ("random", "easy", "normal")
_TACTICS: Mapping[str, Mapping[str, Tactic]] = {
    "saboteur": saboteur.TACTICS,
    "saboteur2": saboteur.EXPANSION_TACTICS,
    "campo": campo.TACTICS,
    "gus": gus.TACTICS,
}


class Bot(Protocol):
    def choose(self, view: View, talk: Sequence[Claim] = ()) -> str:
        """One of `view.legal_moves`."""


class _LevelBot:
    """Keeps no memory, so a restarted server's bots play on as they would have."""

    def __init__(self, level: str, seed: str) -> None:
        self._level = level
        self._seed = seed

    def choose(self, view: View, talk: Sequence[Claim] = ()) -> str:
        if not isinstance(view, View):
            message = f"A bot chooses from `game.view(seat)`, not from {quote(view)}."
            raise SobremesaError("not_a_view", message)
        moves = view.legal_moves
        if not moves:
            raise SobremesaError("not_your_turn", "This view's seat is not to move.")
        # With the moves in the purpose, one bot used for many games doesn't repeat its luck.
        chance = Chance(self._seed, f"bot {view.seat} {view.event_count} {' '.join(moves)}")
        if self._level == "random":
            return chance.pick(moves)
        return _TACTICS[view.game][self._level](view, chance)

    def __repr__(self) -> str:
        return f"<{self._level} bot>"


def checked_level(level: object) -> str:
    if not isinstance(level, str) or level not in LEVELS:
        message = f"There is no bot level {quote(level)}. {suggest(level, LEVELS)}"
        raise SobremesaError("unknown_level", message, level=quote(level))
    return level


def make_bot(level: object, seed: object) -> Bot:
    return _LevelBot(checked_level(level), seed_text(seed))
