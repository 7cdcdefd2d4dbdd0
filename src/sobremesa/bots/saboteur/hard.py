"""The `hard` bot: a network picks among the moves, knowing what `normal` thinks of each."""

from collections.abc import Sequence

from sobremesa.bots.learned.choices import SHORTFALL, Choices, clipped, only_choice
from sobremesa.bots.saboteur.beliefs import Beliefs
from sobremesa.bots.saboteur.deeds import Deeds
from sobremesa.bots.saboteur.miner import worth_to_miner
from sobremesa.bots.saboteur.outlook import NEVER, Outlook
from sobremesa.bots.saboteur.sight import Sight
from sobremesa.bots.saboteur.wrecker import worth_to_saboteur
from sobremesa.core.chance import Chance
from sobremesa.core.game import View
from sobremesa.core.talk import Claim
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.game import knowledge_in
from sobremesa.games.saboteur.notation import spell
from sobremesa.games.saboteur.setup import SABOTEUR, SELFISH


def choose_hard(view: View, chance: Chance, talk: Sequence[Claim]) -> str:
    return spell(choices_in(view, talk).best(chance))


def choices_in(view: View, talk: Sequence[Claim]) -> Choices:
    known = knowledge_in(view)
    if known.offer:
        return only_choice(actions.take(max(known.offer)))
    deeds = Deeds(known.top)
    outlook = Outlook(known, Beliefs(known, talk, deeds.onlooker, deeds.evidence()))
    sight, wrecks = Sight(known, outlook, deeds), outlook.role == SABOTEUR
    legal = known.legal_actions()
    worths = [(worth_to_saboteur if wrecks else worth_to_miner)(outlook, it) for it in legal]
    if outlook.role == SELFISH:
        # The network is trained to win with the miners, and this dwarf wins alone or not at all.
        return only_choice(legal[worths.index(max(worths))])
    choices = Choices("saboteur-saboteur" if wrecks else "saboteur-miner", sight.scene())
    for index, action in enumerate(legal):
        row = sight.row(action)
        row.update(rated_by_normal(worths[index], max(worths)))
        choices.offer(action, row)
    return choices


def rated_by_normal(worth: float, best: float) -> dict[str, float]:
    is_never = worth == NEVER
    shortfall = 0.6 if is_never and best < 10.0 else clipped(best - worth, 0.0, 1.2)
    return {SHORTFALL: shortfall, "normal never would": float(is_never)}
