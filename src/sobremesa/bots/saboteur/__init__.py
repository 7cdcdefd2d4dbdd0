"""Tactics for Saboteur."""

from sobremesa.bots.saboteur.easy import choose_easy
from sobremesa.bots.saboteur.normal import choose_normal

TACTICS = {"easy": choose_easy, "normal": choose_normal}
