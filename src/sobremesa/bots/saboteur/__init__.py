"""Tactics for Saboteur and Saboteur 2."""

from sobremesa.bots.saboteur.advice import choose_timed_out, why
from sobremesa.bots.saboteur.easy import choose_easy
from sobremesa.bots.saboteur.hard import choose_hard
from sobremesa.bots.saboteur.normal import choose_normal
from sobremesa.bots.saboteur.review import Suspicions
from sobremesa.bots.saboteur.speech import speak
from sobremesa.bots.tactics import Tactics

TACTICS = Tactics(
    {"easy": choose_easy, "normal": choose_normal, "hard": choose_hard},
    choose_timed_out,
    why,
    Suspicions,
    speak,
)
