"""Tactics for Campo Explosivo."""

from functools import partial

from sobremesa.bots.campo.advice import choose_timed_out, why
from sobremesa.bots.campo.easy import choose_easy
from sobremesa.bots.campo.hard import choose_hard, standing_of
from sobremesa.bots.campo.normal import choose_normal
from sobremesa.bots.review import ChancesToWin
from sobremesa.bots.tactics import Tactics

TACTICS = Tactics(
    {"easy": choose_easy, "normal": choose_normal, "hard": choose_hard},
    choose_timed_out,
    why,
    partial(ChancesToWin, standing_of),
)
