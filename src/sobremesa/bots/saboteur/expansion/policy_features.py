"""What the policy network is told of Saboteur 2's roles, doors and pay."""

from typing import Final

from sobremesa.bots.network import Features, add_to, clipped
from sobremesa.bots.saboteur.distance.routes import Routes
from sobremesa.bots.saboteur.expansion.assessment import PayAssessment
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import MAP
from sobremesa.games.saboteur.expansion import actions as added
from sobremesa.games.saboteur.expansion.cards import (
    BLUE_DOOR,
    GREEN_DOOR,
    SWAP_ROLES,
    THEFT,
    THIEVING,
    TRAPPED,
)
from sobremesa.games.saboteur.expansion.roles import BLUE, BOSS, GEOLOGIST, GREEN, PROFITEER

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
    return (
        actions.verb_of(action) == actions.PLAY and not card.aims_at_a_cell and card.family != THEFT
    )


def _colours(assessment: PayAssessment) -> tuple[int, int]:
    """Mine, then the other. A seat with no colour takes them in any order."""
    return (GREEN, BLUE) if assessment.role == GREEN else (BLUE, GREEN)


def scene_of(assessment: PayAssessment) -> Features:
    mine, other = _colours(assessment)
    effects, routes, role = assessment.effects[assessment.seat], assessment.routes, assessment.role
    others = [it for seat, it in enumerate(assessment.effects) if seat != assessment.seat]
    return {
        "I am the boss": float(role == BOSS),
        "I am the profiteer": float(role == PROFITEER),
        "I want the gold": float(assessment.wants_the_gold()),
        "I am trapped": float(effects & TRAPPED != 0),
        "I am a thief": float(effects & THIEVING != 0),
        "thieves": len([it for it in others if it & THIEVING]) / 2,
        "trapped": len([it for it in others if it & TRAPPED]) / 2,
        "I am the richest": float(assessment.gold[assessment.seat] == assessment.most_gold),
        "my gold leads": clipped(
            assessment.gold[assessment.seat] - assessment.most_gold + 0.0, -6, 0
        )
        / 4,
        "gold chance": assessment.gold_chance,
        "open nearness": 1.0 / max(1.0, assessment.open_distance),
        "my detour": _detour(assessment, mine, routes),
        "their detour": _detour(assessment, other, routes),
        "crystals": float(routes.crystals()) / 4,
        "teammates": assessment.others_with(mine) / 2,
        "other team": assessment.others_with(other) / 2,
        "geologists": assessment.others_with(GEOLOGIST),
        "bosses": assessment.others_with(BOSS),
        "profiteers": assessment.others_with(PROFITEER),
        "my last card": float(len(assessment.hand) == 1),
        "others' cards": (sum(assessment.hand_sizes) - len(assessment.hand)) / 30,
        "my prospects": assessment.prospects(role) / 3,
        "a new role's prospects": assessment.new_role_prospects() / 3,
        **_race_of(assessment),
    }


def _race_of(assessment: PayAssessment) -> Features:
    """Whose team would lay the last card, if the next who can dig had one that fits."""
    mine, other = _colours(assessment)
    race: Features = {}
    weight, players = 1.0, len(assessment.gold)
    for step in range(1, players):
        seat = (assessment.seat + step) % players
        if assessment.can_dig(seat):
            add_to(race, "my team digs next", weight * assessment.chance_that(seat, mine))
            add_to(race, "their team digs next", weight * assessment.chance_that(seat, other))
            weight *= 0.5
    return race


def _detour(assessment: PayAssessment, colour: int, routes: Routes) -> float:
    detour = assessment.distance_for(colour, routes) - assessment.open_distance_in(routes)
    return clipped(detour, 0.0, 4.0) / 2


def row_of(assessment: PayAssessment, action: int) -> Features:
    if actions.verb_of(action) != actions.PLAY:
        return {"loses a turn": float(added.discard_count(action) > max(1, assessment.deck_size))}
    card, target = actions.card_in(action), actions.target_of(action)
    mine, other = _colours(assessment)
    if _aims_at_a_seat(action):
        if target == assessment.seat:
            return {"changes my role": float(card.family == SWAP_ROLES)}
        return {
            "target is a teammate": assessment.chance_that(target, mine),
            "target is of the other team": assessment.chance_that(target, other),
            "target is a geologist": assessment.chance_that(target, GEOLOGIST),
            "target is a rival": assessment.rivalry(target),
            "target's gold": assessment.gold[target] / max(1, assessment.most_gold),
            "target is trapped": float(assessment.effects[target] & TRAPPED != 0),
            "target is a thief": float(assessment.effects[target] & THIEVING != 0),
        }
    if card.family == MAP or card.family == THEFT:
        return {}
    before, after = assessment.routes, assessment.routes.after(action)
    doors = [
        len(after.maze.cells_with(it)) - len(before.maze.cells_with(it))
        for it in (BLUE_DOOR, GREEN_DOOR)
    ]
    open_left = assessment.open_distance_in(after)
    return {
        "open gain": clipped(assessment.open_distance - open_left, -4.0, 4.0),
        "open way is one short": float(0.0 < open_left < 1.7),
        "open way is done": float(open_left < 0.3),
        "my detour grows": _detour(assessment, mine, after) - _detour(assessment, mine, before),
        "their detour grows": _detour(assessment, other, after)
        - _detour(assessment, other, before),
        "more crystals": float(after.crystals() - before.crystals()),
        "more doors of mine": float(doors[mine - BLUE]),
        "more doors of theirs": float(doors[other - BLUE]),
    }
