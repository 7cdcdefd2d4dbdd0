"""Tactics for Saboteur and Saboteur 2."""

from sobremesa.bots.saboteur.easy import choose_easy
from sobremesa.bots.saboteur.expansion.normal import choose_normal_expanded
from sobremesa.bots.saboteur.normal import choose_normal

TACTICS = {"easy": choose_easy, "normal": choose_normal}
EXPANSION_TACTICS = {"easy": choose_easy, "normal": choose_normal_expanded}
