"""The `normal` bot: it weighs every legal move for its side, and makes the best."""

from collections.abc import Sequence
from typing import Final

from sobremesa.bots.saboteur.beliefs import by_rules_of_thumb
from sobremesa.bots.saboteur.miner import worth_to_miner
from sobremesa.bots.saboteur.outlook import Outlook
from sobremesa.bots.saboteur.wrecker import worth_to_saboteur
from sobremesa.core.chance import Chance
from sobremesa.core.game import View
from sobremesa.core.talk import Claim
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.game import knowledge_in
from sobremesa.games.saboteur.notation import spell
from sobremesa.games.saboteur.setup import SABOTEUR

# Enough to vary between moves of about equal worth, and no more
WHIM: Final = 0.04


def choose_normal(view: View, chance: Chance, talk: Sequence[Claim]) -> str:
    known = knowledge_in(view)
    if known.offer:
        return spell(actions.take(max(known.offer)))
    outlook = Outlook(known, by_rules_of_thumb(known, talk))
    worth = worth_to_saboteur if outlook.role == SABOTEUR else worth_to_miner
    rated = [
        (worth(outlook, action) + WHIM * chance.fraction(), action)
        for action in known.legal_actions()
    ]
    return spell(max(rated)[1])
