"""The `hard` bot of Saboteur 2: the base game's, with eyes for roles, doors and pay."""

from collections.abc import Sequence
from typing import Final

from sobremesa.bots.learned.choices import Choices, add_to, clipped, only_choice
from sobremesa.bots.learned.network import Features
from sobremesa.bots.saboteur.beliefs import Beliefs
from sobremesa.bots.saboteur.deeds import Deeds
from sobremesa.bots.saboteur.expansion.normal import worth_of
from sobremesa.bots.saboteur.expansion.standing import Standing
from sobremesa.bots.saboteur.hard import rated_by_normal
from sobremesa.bots.saboteur.routes import maze_after
from sobremesa.bots.saboteur.sight import Sight
from sobremesa.core.chance import Chance
from sobremesa.core.game import View
from sobremesa.core.talk import Claim
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import MAP, SWAP_ROLES, THEFT, THIEVING, TRAPPED
from sobremesa.games.saboteur.game import knowledge_in
from sobremesa.games.saboteur.maze import Maze
from sobremesa.games.saboteur.notation import spell
from sobremesa.games.saboteur.setup import BLUE, BOSS, GEOLOGIST, GREEN, PROFITEER, SABOTEUR
from sobremesa.games.saboteur.shapes import BLUE_DOOR, CRYSTAL, GREEN_DOOR
from sobremesa.games.saboteur.state import THEFTS

_NETWORKS: Final = {SABOTEUR: "saboteur2-saboteur", GEOLOGIST: "saboteur2-geologist"}
_DIGGERS_NETWORK: Final = "saboteur2-digger"
# Of each kind of move, only the few that `normal` likes best are weighed.
_WEIGHED_OF_A_KIND: Final = 3


def choose_hard_expanded(view: View, chance: Chance, talk: Sequence[Claim]) -> str:
    return spell(choices_in(view, talk).best(chance))


def choices_in(view: View, talk: Sequence[Claim]) -> Choices:
    known = knowledge_in(view)
    legal = known.legal_actions()
    if known.top.phase == THEFTS:
        return only_choice(max(legal, key=lambda it: known.shown_gold[actions.target_of(it)]))
    deeds = Deeds(known.top)
    standing = Standing(known, Beliefs(known, talk, deeds.onlooker, deeds.evidence()))
    sight = Sight(known, standing, deeds)
    scene = sight.scene()
    scene.update(_scene_of(standing))
    scene.update(_race_of(standing))
    choices = Choices(_NETWORKS.get(standing.role, _DIGGERS_NETWORK), scene)
    rated = sorted([(worth_of(standing, action), action) for action in legal], reverse=True)
    weighed: dict[int, int] = {}
    for worth, action in rated:
        kind = _kind_of(action)
        weighed[kind] = weighed.get(kind, 0) + 1
        if weighed[kind] <= _WEIGHED_OF_A_KIND or _aims_at_a_seat(action):
            row = sight.row(action)
            row.update(rated_by_normal(worth, rated[0][0]))
            row.update(_row_of(standing, action))
            choices.offer(action, row)
    return choices


def _kind_of(action: int) -> int:
    verb = actions.verb_of(action)
    if verb == actions.PLAY:
        return actions.card_in(action).number
    return -actions.discard_count(action) - 4 * actions.effect_in(action)


def _aims_at_a_seat(action: int) -> bool:
    card = actions.card_in(action)
    return (
        actions.verb_of(action) == actions.PLAY and not card.aims_at_a_cell and card.kind != THEFT
    )


def _colours(standing: Standing) -> tuple[int, int]:
    """Mine, then the other. A seat with no colour takes them in any order."""
    return (GREEN, BLUE) if standing.role == GREEN else (BLUE, GREEN)


def _scene_of(standing: Standing) -> Features:
    mine, other = _colours(standing)
    effects, maze, role = standing.effects[standing.seat], standing.maze, standing.role
    others = [it for seat, it in enumerate(standing.effects) if seat != standing.seat]
    chances = [(each, chance) for each, chance in enumerate(standing.spare_role) if chance]
    return {
        "I am the boss": float(role == BOSS),
        "I am the profiteer": float(role == PROFITEER),
        "I want the gold": float(standing.wants_the_gold()),
        "I am trapped": float(effects & TRAPPED != 0),
        "I am a thief": float(effects & THIEVING != 0),
        "thieves": len([it for it in others if it & THIEVING]) / 2,
        "trapped": len([it for it in others if it & TRAPPED]) / 2,
        "I am the richest": float(standing.gold[standing.seat] == max(standing.gold)),
        "my gold leads": clipped(standing.gold[standing.seat] - max(standing.gold) + 0.0, -6, 0)
        / 4,
        "gold chance": standing.gold_chance,
        "open nearness": 1.0 / max(1.0, standing.open_distance),
        "my detour": _detour(standing, mine, maze),
        "their detour": _detour(standing, other, maze),
        "crystals": len(maze.cells_with(CRYSTAL)) / 4,
        "teammates": standing.others_with(mine) / 2,
        "other team": standing.others_with(other) / 2,
        "geologists": standing.others_with(GEOLOGIST),
        "bosses": standing.others_with(BOSS),
        "profiteers": standing.others_with(PROFITEER),
        "my last card": float(len(standing.hand) == 1),
        "others' cards": (sum(standing.hand_sizes) - len(standing.hand)) / 30,
        "my prospects": standing.prospects(role) / 3,
        "a new role's prospects": sum([chance * standing.prospects(it) for it, chance in chances])
        / 3,
    }


def _race_of(standing: Standing) -> Features:
    """Whose team would lay the last card, if the next who can dig had one that fits."""
    mine, other = _colours(standing)
    race: Features = {}
    weight, players = 1.0, len(standing.roles)
    for step in range(1, players):
        seat = (standing.seat + step) % players
        if standing.can_dig(seat):
            add_to(race, "my team digs next", weight * standing.roles[seat][mine])
            add_to(race, "their team digs next", weight * standing.roles[seat][other])
            weight *= 0.5
    return race


def _detour(standing: Standing, colour: int, maze: Maze) -> float:
    detour = standing.distance_for(colour, maze) - standing.open_distance_in(maze)
    return clipped(detour, 0.0, 4.0) / 2


def _row_of(standing: Standing, action: int) -> Features:
    if actions.verb_of(action) != actions.PLAY:
        return {"loses a turn": float(actions.discard_count(action) > max(1, standing.deck_size))}
    card, target = actions.card_in(action), actions.target_of(action)
    mine, other = _colours(standing)
    if _aims_at_a_seat(action):
        if target == standing.seat:
            return {"changes my role": float(card.kind == SWAP_ROLES)}
        roles = standing.roles[target]
        return {
            "target is a teammate": roles[mine],
            "target is of the other team": roles[other],
            "target is a geologist": roles[GEOLOGIST],
            "target is a rival": standing.rivalry(target),
            "target's gold": standing.gold[target] / max(1, max(standing.gold)),
            "target is trapped": float(standing.effects[target] & TRAPPED != 0),
            "target is a thief": float(standing.effects[target] & THIEVING != 0),
        }
    if card.kind == MAP or card.kind == THEFT:
        return {}
    before, after = standing.maze, maze_after(standing.maze, action)
    doors = [
        len(after.cells_with(it)) - len(before.cells_with(it)) for it in (BLUE_DOOR, GREEN_DOOR)
    ]
    open_left = standing.open_distance_in(after)
    return {
        "open gain": clipped(standing.open_distance - open_left, -4.0, 4.0),
        "open way is one short": float(0.0 < open_left < 1.7),
        "open way is done": float(open_left < 0.3),
        "my detour grows": _detour(standing, mine, after) - _detour(standing, mine, before),
        "their detour grows": _detour(standing, other, after) - _detour(standing, other, before),
        "more crystals": float(len(after.cells_with(CRYSTAL)) - len(before.cells_with(CRYSTAL))),
        "more doors of mine": float(doors[mine - BLUE]),
        "more doors of theirs": float(doors[other - BLUE]),
    }
