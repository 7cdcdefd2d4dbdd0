# Compiled by mypyc.
"""Tries a board out, to warn of one on which games would often stall."""

from functools import lru_cache
from typing import Final

from sobremesa.core.chance import Chance
from sobremesa.core.game import Rules
from sobremesa.games.gus import actions
from sobremesa.games.gus.board import Board
from sobremesa.games.gus.legal import legal_actions
from sobremesa.games.gus.turns import make_move, set_up

DEFAULT_PATIENCE: Final = 80
_GAMES: Final = 16
# No game is begun after this many moves, so that the longest board is judged quickly too.
# A move with many choices counts as several, since they take long to list.
_MOVES: Final = 5000
_CHOICES_A_MOVE: Final = 8
_OFTEN: Final = 0.2


@lru_cache(maxsize=64)
def stalling_counts(board: Board) -> list[int]:
    """Returns the numbers of players at which eager healers often run out of patience."""
    options = {"board": board.as_dict(), "patience": DEFAULT_PATIENCE}
    return [count for count in (2, 3, 4) if _stall_rate(Rules("gus", 1, count, options)) >= _OFTEN]


def _stall_rate(rules: Rules) -> float:
    games = stalled = moves = 0
    while games < _GAMES and moves < _MOVES:
        state, chance = set_up(rules, str(games)), Chance(str(games), "trial")
        while not state.public.is_over and moves < 2 * _MOVES:
            legal = legal_actions(state.public)
            heals = [action for action in legal if actions.verb_of(action) == actions.HEAL]
            make_move(state, heals[0] if heals else chance.pick(legal))
            moves += 1 + len(legal) // _CHOICES_A_MOVE
        games += 1
        stalled += state.public.is_over and len(state.public.recipes) > 0
    return stalled / games
