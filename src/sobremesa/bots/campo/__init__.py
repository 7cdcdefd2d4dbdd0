"""Tactics for Campo Explosivo."""

from sobremesa.bots.campo.easy import choose_easy
from sobremesa.bots.campo.normal import choose_normal

TACTICS = {"easy": choose_easy, "normal": choose_normal}
