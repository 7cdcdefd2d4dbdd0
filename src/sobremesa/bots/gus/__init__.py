"""Tactics for the Güs."""

from sobremesa.bots.gus.easy import choose_easy
from sobremesa.bots.gus.normal import choose_normal

TACTICS = {"easy": choose_easy, "normal": choose_normal}
