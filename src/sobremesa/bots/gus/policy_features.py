"""The moves that `hard` weighs, each described by the table that it would leave."""

from collections.abc import Sequence
from typing import Final

from sobremesa.bots.decision import SHORTFALL, Decision
from sobremesa.bots.gus.model import MODEL
from sobremesa.bots.gus.normal import best_healing, gain_from, worth_of
from sobremesa.bots.gus.value_features import chief_rival, prospects_of, scene_of
from sobremesa.bots.network import Features, Networks, clipped
from sobremesa.bots.worlds import UniformBelief
from sobremesa.core.game import View
from sobremesa.core.talk import Claim
from sobremesa.games.gus import actions
from sobremesa.games.gus.crystals import size_of
from sobremesa.games.gus.game import knowledge_in
from sobremesa.games.gus.legal import legal_actions, offers
from sobremesa.games.gus.recipes import length_of, price_of
from sobremesa.games.gus.state import PublicState
from sobremesa.games.gus.turns import act, pay_for

_PAYMENTS_WEIGHED: Final = 5


def decision_in(view: View, talk: Sequence[Claim], networks: Networks) -> Decision | None:
    public, deck_size = knowledge_in(view)
    legal = legal_actions(public)
    others = [action for action in legal if actions.verb_of(action) != actions.HEAL]
    if len(legal) == 1:
        return None
    scene = scene_of(public, deck_size, public.to_move())
    decision = Decision(public.to_move(), UniformBelief(view, MODEL), "gus-player", scene)
    normal_heal = best_healing(public, deck_size, legal)
    worths = [worth_of(public, it) for it in others]
    for index, action in enumerate(others):
        shortfall = clipped(max(worths) - worths[index], 0.0, 0.5)
        row = _row_of(public, scene, action)
        row[SHORTFALL] = shortfall if normal_heal is None else 0.4
        decision.offer(action, row)
    for action in _cheapest_healings(public, legal):
        row = _row_of(public, scene, action)
        row[SHORTFALL] = 0.0 if action == normal_heal else 0.4
        decision.offer(action, row)
    return decision


def _cheapest_healings(public: PublicState, legal: list[int]) -> list[int]:
    healings: list[int] = []
    for slot, recipe in enumerate(public.recipes):
        price = price_of(recipe, public.crystals[public.active])
        healings += [
            action
            for action in legal
            if actions.verb_of(action) == actions.HEAL
            and actions.target_of(action) == slot
            and size_of(actions.detail_of(action)) == price
        ][:_PAYMENTS_WEIGHED]
    return healings


def _row_of(public: PublicState, scene: Features, action: int) -> Features:
    verb, seat = actions.verb_of(action), public.to_move()
    row = {actions.VERB_NAMES[verb]: 1.0}
    if verb == actions.ROLL or verb == actions.END:
        return row
    if verb == actions.HEAL:
        ingredients = length_of(public.recipes[actions.target_of(action)])
        row["waste"] = float(size_of(actions.detail_of(action)) - ingredients)
    prospects = prospects_of(_after(public, action), seat, chief_rival(public, seat))
    for name, value in prospects.items():
        row[f"then {name}"] = value - scene[name]
    return row


def _after(public: PublicState, action: int) -> PublicState:
    """Plays the action on a copy. No recipe is turned up, and a spin's visits are `normal`'s."""
    after, verb = public.copy(), actions.verb_of(action)
    if verb == actions.HEAL:
        pay_for(after, action)
        slot = actions.target_of(action)
        after.recipes = public.recipes[:slot] + public.recipes[slot + 1 :]
        return after
    act(after, action)
    while verb == actions.SPIN and after.visits:
        rated = [(gain_from(after, offer), offer) for offer in offers(after, after.visits[0])]
        if rated and max(rated)[0] > 0.0:
            act(after, max(rated)[1])
        else:
            after.visits = after.visits[1:]
    return after
