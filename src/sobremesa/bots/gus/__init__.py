"""Tactics for the Güs."""

from sobremesa.bots.gus.easy import choose_easy
from sobremesa.bots.gus.normal import choose_normal
from sobremesa.bots.tactics import Tactics

TACTICS = Tactics(
    {"easy": choose_easy, "normal": choose_normal},
    # There are no roles to give away, and each kind of move is made for one reason.
    timed_out=choose_easy,
    why=lambda _view, move: move.split()[0],
)
