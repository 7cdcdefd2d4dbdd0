# Compiled by mypyc.
"""A level's luck for one move, and the `random` level's moves made without a view."""

from typing import Final

from sobremesa.core.chance import Chance
from sobremesa.core.game import Game

# A prime
_SLOTS: Final = 65_521


def luck_of(seed: str, seat: int | None, event_count: int, moves: list[str]) -> Chance:
    # With the moves in the purpose, one bot used for many games doesn't repeat its luck.
    return Chance(seed, f"bot {seat} {event_count} {' '.join(moves)}")


class RandomMover:
    """Makes the `random` level's moves without views, in any games with one set of rules."""

    def __init__(self) -> None:
        # A dict would take twice as long, since many actions have the same low bits.
        self._actions, self._texts = [-1] * _SLOTS, [""] * _SLOTS

    def move_for(self, game: Game, seeds: dict[int, str]) -> None:
        """Moves as `random` bots with these seats' seeds would, until another seat is to move."""
        while (seat := game.to_move) is not None and seat in seeds:
            actions = game.legal_actions()
            if len(actions) == 1:
                game.apply(actions[0])
            else:
                moves = [self._text_of(game, action) for action in actions]
                game.apply(luck_of(seeds[seat], seat, game.event_count, moves).pick(actions))

    def _text_of(self, game: Game, action: int) -> str:
        slot = action % _SLOTS
        if self._actions[slot] != action:
            self._actions[slot], self._texts[slot] = action, game.move_text(action)
        return self._texts[slot]
