"""The moves that `hard` weighs on a turn at digging, and what it believes."""

from collections.abc import Sequence
from typing import Final

from sobremesa.bots.decision import SHORTFALL, Decision
from sobremesa.bots.network import Networks, clipped
from sobremesa.bots.saboteur.assessment import NEVER, Assessment
from sobremesa.bots.saboteur.belief.determinize import Determinizer
from sobremesa.bots.saboteur.belief.history import History
from sobremesa.bots.saboteur.belief.learned import Habits, learned_evidence
from sobremesa.bots.saboteur.belief.testimony import with_testimony
from sobremesa.bots.saboteur.categories import side_of
from sobremesa.bots.saboteur.distance.routes import only_blocks
from sobremesa.bots.saboteur.expansion import policy_features as expansion
from sobremesa.bots.saboteur.expansion.assessment import PayAssessment
from sobremesa.bots.saboteur.miner import FINISHING
from sobremesa.bots.saboteur.normal import assess, worth_of
from sobremesa.bots.saboteur.policy_features import PolicyFeatures
from sobremesa.bots.saboteur.saboteur import lies_low
from sobremesa.core.game import View
from sobremesa.core.talk import Claim
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import BREAK, MAP, PATH
from sobremesa.games.saboteur.effects import BROKEN_TOOLS
from sobremesa.games.saboteur.expansion.cards import CRYSTAL
from sobremesa.games.saboteur.expansion.roles import GEOLOGIST
from sobremesa.games.saboteur.game import knowledge_in
from sobremesa.games.saboteur.grid import column_of
from sobremesa.games.saboteur.roles import MINER, SABOTEUR, SELFISH
from sobremesa.games.saboteur.state import DIG

# For each side
_POLICIES: Final = {
    "saboteur": ["miner", "saboteur"],
    "saboteur2": ["digger", "saboteur", "geologist"],
}


def decision_in(view: View, talk: Sequence[Claim], networks: Networks) -> Decision | None:
    known, game = knowledge_in(view), view.game
    if known.public.phase != DIG:
        return None
    history, network = History(known.public), networks.named(f"{game}-belief")
    evidence = with_testimony(learned_evidence(history, network), known.public, talk, known.seat)
    mine, habits = assess(known, history.onlooker.routes, evidence), Habits(history, network)
    # Rules of thumb foretell what the other seats will do.
    table = history.onlooker.hearing(known.public, talk)
    features = PolicyFeatures(known, mine, habits, table, history.idle_turns)
    policy = f"{game}-{_POLICIES[game][side_of(mine.role)]}"
    belief = Determinizer(known, mine, habits, table, networks)
    decision = Decision(known.seat, belief, policy, features.scene())
    decision.hides_a_role = True
    worths = {it: worth_of(mine, it) for it in known.legal_actions() if not _looks_silly(mine, it)}
    weighed = sorted(worths, key=lambda action: -worths[action])
    best = worths[weighed[0]]
    if mine.role == SABOTEUR and lies_low(mine):
        weighed = [it for it in weighed if _keeps_cover(it, worths[it], best)]
    if mine.role == SELFISH:
        # The networks know how to win with the miners, and he wins alone or not at all.
        weighed = weighed[:1]
    if isinstance(mine, PayAssessment):
        decision.scene.update(expansion.scene_of(mine))
        weighed = expansion.worth_weighing(weighed)
    decision.wins = [it for it in weighed if mine.role == MINER and worths[it] == FINISHING]
    for action in weighed:
        row, is_never = features.row(action), worths[action] == NEVER
        row[SHORTFALL] = 0.6 if is_never and best < 10.0 else clipped(best - worths[action], 0, 1.2)
        row["normal never would"] = float(is_never)
        if isinstance(mine, PayAssessment):
            row.update(expansion.row_of(mine, action))
        decision.offer(action, row)
    return decision


def _keeps_cover(action: int, worth: float, best: float) -> bool:
    """It strikes no blow, and is no discard where `normal` would clearly play."""
    return worth != NEVER if actions.verb_of(action) == actions.PLAY else best - worth <= 0.3


def _looks_silly(mine: Assessment, action: int) -> bool:
    """To people. When a round is as good as over, the search rates all moves alike."""
    if actions.verb_of(action) != actions.PLAY:
        return False
    card, target = actions.card_in(action), actions.target_of(action)
    if card.family == MAP:
        return mine.evidence.has_named_gold(mine.seat) or not mine.map_worth(target)
    if card.effects & BROKEN_TOOLS:
        guilt = mine.belief.suspicion[target] if mine.role == MINER else 0.5
        return (target == mine.seat or guilt < 0.35) if card.family == BREAK else guilt > 0.75
    if card.family != PATH or (card.feature == CRYSTAL and mine.role == GEOLOGIST):
        return False
    if mine.role == MINER and only_blocks(actions.shape_in(action)):
        return True
    before, after = mine.routes, mine.routes.after(action)
    changes = [abs(before.needed[it] - after.needed[it]) for it in range(3)]
    widening = abs(mine.breadth_after(action) - mine.breadth)
    is_behind_the_start = column_of(target) <= 0 and len(mine.maze.cards()) < 8
    return max(changes) < 0.5 and (widening < 0.2 or is_behind_the_start or mine.role == GEOLOGIST)
