"""Tactics for the Güs."""

from functools import partial

from sobremesa.bots.gus.easy import choose_easy
from sobremesa.bots.gus.hard import choose_hard, standing_of
from sobremesa.bots.gus.normal import choose_normal
from sobremesa.bots.review import ChancesToWin
from sobremesa.bots.tactics import Tactics

TACTICS = Tactics(
    {"easy": choose_easy, "normal": choose_normal, "hard": choose_hard},
    # There are no roles to give away, and each kind of move is made for one reason.
    timed_out=choose_easy,
    why=lambda _view, move: move.split()[0],
    reviewer=partial(ChancesToWin, standing_of),
)
