"""Tactics for Campo Explosivo."""

from sobremesa.bots.campo.advice import choose_timed_out, why
from sobremesa.bots.campo.easy import choose_easy
from sobremesa.bots.campo.normal import choose_normal
from sobremesa.bots.tactics import Tactics

TACTICS = Tactics({"easy": choose_easy, "normal": choose_normal}, choose_timed_out, why)
