"""What the policy network is told of Saboteur 2's roles, doors and pay."""

from typing import Final

from sobremesa.bots.network import Features, clipped
from sobremesa.bots.saboteur.distance.routes import Routes
from sobremesa.bots.saboteur.heuristics.pay_assessment import PayAssessment
from sobremesa.games.saboteur.expansion.model import actions as added
from sobremesa.games.saboteur.model import actions
from sobremesa.games.saboteur.pieces import cards
from sobremesa.games.saboteur.pieces.cards import MAP
from sobremesa.games.saboteur.pieces.effects import THIEVING, TRAPPED
from sobremesa.games.saboteur.pieces.roles import BLUE, BOSS, GEOLOGIST, GREEN, PROFITEER

# Of each kind of move, only the few that `normal` likes best are weighed.
_WEIGHED_OF_A_KIND: Final = 3


def worth_weighing(best_first: list[int]) -> list[int]:
    kept: list[int] = []
    weighed: dict[int, int] = {}
    for action in best_first:
        kind = _kind_of(action)
        weighed[kind] = weighed.get(kind, 0) + 1
        if weighed[kind] <= _WEIGHED_OF_A_KIND or _aims_at_a_seat(action):
            kept.append(action)
    return kept


def _kind_of(action: int) -> int:
    verb = actions.verb_of(action)
    if verb == actions.PLAY:
        return actions.card_in(action).number
    return -added.discard_count(action) - 4 * actions.effect_in(action)


def _aims_at_a_seat(action: int) -> bool:
    card = actions.card_in(action)
    is_played = actions.verb_of(action) == actions.PLAY
    return is_played and not card.aims_at_a_cell and card.family != cards.THEFT


def _colours(pay: PayAssessment) -> tuple[int, int]:
    """Returns this seat's colour and then the other. With no colour, blue comes first."""
    return (GREEN, BLUE) if pay.role == GREEN else (BLUE, GREEN)


def scene_of(pay: PayAssessment) -> Features:
    mine, other = _colours(pay)
    effects, routes, role = pay.effects[pay.seat], pay.routes, pay.role
    others = [it for seat, it in enumerate(pay.effects) if seat != pay.seat]
    return {
        "I am the boss": float(role == BOSS),
        "I am the profiteer": float(role == PROFITEER),
        "I want the gold": float(pay.wants_the_gold()),
        "I am trapped": float(effects & TRAPPED != 0),
        "I am a thief": float(effects & THIEVING != 0),
        "thieves": len([it for it in others if it & THIEVING]) / 2,
        "trapped": len([it for it in others if it & TRAPPED]) / 2,
        "my gold leads": max(-6, pay.gold[pay.seat] - pay.most_gold) / 4,
        "gold chance": pay.gold_chance,
        "open nearness": 1.0 / max(1.0, pay.open_distance),
        "my detour": _detour(pay, mine, routes),
        "their detour": _detour(pay, other, routes),
        "crystals": float(routes.crystals()) / 4,
        "teammates": pay.others_with(mine) / 2,
        "other team": pay.others_with(other) / 2,
        "geologists": pay.others_with(GEOLOGIST),
        "bosses": pay.others_with(BOSS),
        "profiteers": pay.others_with(PROFITEER),
        "my last card": float(len(pay.hand) == 1),
        "others' cards": (sum(pay.hand_sizes) - len(pay.hand)) / 30,
        "my prospects": pay.prospects(role) / 3,
        "a new role's prospects": pay.new_role_prospects() / 3,
    }


def _detour(pay: PayAssessment, colour: int, routes: Routes) -> float:
    detour = pay.distance_for(colour, routes) - pay.open_distance_in(routes)
    return clipped(detour, 0.0, 4.0) / 2


def row_of(pay: PayAssessment, action: int) -> Features:
    if actions.verb_of(action) != actions.PLAY:
        return {"loses a turn": float(added.discard_count(action) > max(1, pay.deck_size))}
    card, target = actions.card_in(action), actions.target_of(action)
    mine, other = _colours(pay)
    if _aims_at_a_seat(action):
        if target == pay.seat:
            return {"changes my role": float(card.family == cards.SWAP_ROLES)}
        return {
            "target is a teammate": pay.chance_that(target, mine),
            "target is of the other team": pay.chance_that(target, other),
            "target is a geologist": pay.chance_that(target, GEOLOGIST),
            "target is a rival": pay.rivalry(target),
            "target's gold": pay.gold[target] / max(1, pay.most_gold),
            "target is trapped": float(pay.effects[target] & TRAPPED != 0),
            "target is a thief": float(pay.effects[target] & THIEVING != 0),
        }
    if card.family == MAP or card.family == cards.THEFT:
        return {}
    before, after = pay.routes, pay.routes.after(action)
    grown = [_detour(pay, it, after) - _detour(pay, it, before) for it in (mine, other)]
    open_left = pay.open_distance_in(after)
    return {
        "open gain": clipped(pay.open_distance - open_left, -4.0, 4.0),
        "open way is one short": float(0.0 < open_left < 1.7),
        "my detour grows": grown[0],
        "their detour grows": grown[1],
        "more crystals": float(after.crystals() - before.crystals()),
    }
