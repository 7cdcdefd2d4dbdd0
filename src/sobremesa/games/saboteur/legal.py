"""Which moves the rules allow: all of them listed, or the reason against one."""

from sobremesa.core.errors import CommonReason, Refusal
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import (
    BREAK,
    BROKEN_TOOLS,
    CARDS,
    EFFECTS,
    MAP,
    PATH,
    REPAIR,
    ROCKFALL,
    STOPS_DIGGING,
    SWAP_ROLES,
    THEFT,
    THIEVING,
    Card,
)
from sobremesa.games.saboteur.expansion.discards import add_bulk_discards, discard_refusal
from sobremesa.games.saboteur.gold import GOLD_VALUES
from sobremesa.games.saboteur.maze import NO_SITE, live_edges_at, matches, site_cell
from sobremesa.games.saboteur.reasons import Reason
from sobremesa.games.saboteur.shapes import LADDER
from sobremesa.games.saboteur.state import DIG, DRAFT, OVER, THEFTS, Tabletop


def legal_actions(top: Tabletop, hand: list[int], loot: list[int]) -> list[int]:
    """The moves of the seat to move. `loot` is a draft's offer, or for a thief each seat's gold."""
    if top.phase == OVER:
        return []
    if top.phase == DRAFT:
        return [actions.take(nuggets) for nuggets in GOLD_VALUES if nuggets in loot]
    if top.phase == THEFTS:
        seats = range(top.setup.players)
        return [actions.steal(seat) for seat in seats if loot[seat] and seat != top.to_move]
    found: list[int] = []
    previous = -1
    for number in hand:
        if number != previous:
            _add_plays(found, top, CARDS[number])
            found.append(actions.discard(number))
            previous = number
    if top.setup.expanded:
        add_bulk_discards(found, hand, top.effects[top.to_move])
    return found


def _add_plays(found: list[int], top: Tabletop, card: Card) -> None:
    maze = top.maze
    if card.kind == PATH:
        if not top.effects[top.to_move] & STOPS_DIGGING:
            _add_placements(found, top, card)
    elif card.kind == BREAK:
        for seat, effects in enumerate(top.effects):
            if seat != top.to_move and not effects & card.effects:
                found.append(actions.play(card.number, seat, card.effects))
    elif card.kind == REPAIR:
        for seat, effects in enumerate(top.effects):
            for effect in EFFECTS:
                if effects & card.effects & effect:
                    found.append(actions.play(card.number, seat, effect))
    elif card.kind == MAP:
        for cell in maze.goal_cells:
            if not maze.has_card(cell):
                found.append(actions.play(card.number, cell))
    elif card.kind == ROCKFALL:
        for cell in maze.path_cells():
            found.append(actions.play(card.number, cell))
    else:
        for seat in range(1 if card.kind == THEFT else top.setup.players):
            if _added_action_refusal(top, card, seat) is None:
                found.append(actions.play(card.number, seat))


def _add_placements(found: list[int], top: Tabletop, card: Card) -> None:
    maze = top.maze
    is_ladder = card.shapes[0].feature == LADDER
    loose = top.setup.loose_paths or is_ladder
    for way, lying in enumerate(card.shapes):
        for site in maze.sites:
            if (loose or live_edges_at(site) != 0) and matches(lying, site):
                cell = site_cell(site)
                if not maze.is_goal(cell) and not (is_ladder and maze.is_beside_a_goal(cell)):
                    found.append(actions.play(card.number, cell, way))


def refusal(top: Tabletop, hand: list[int], loot: list[int], action: int) -> Refusal | None:
    """Why the seat to move may not make this well-formed move, if it may not."""
    verb, target = actions.verb_of(action), actions.target_of(action)
    if top.phase != DIG:
        return _refusal_after_digging(top, loot, verb, target)
    if verb == actions.TAKE or verb == actions.STEAL:
        return Reason.NO_DRAFT if verb == actions.TAKE else Reason.NO_THEFTS
    card = actions.card_in(action)
    if card.number not in hand:
        return Reason.NOT_IN_HAND
    if verb != actions.PLAY:
        return discard_refusal(hand, top.effects[top.to_move], action) if target else None
    if card.kind == PATH:
        return _path_refusal(top, action)
    if card.kind == MAP:
        return None if top.maze.is_face_down_goal(target) else Reason.NOT_A_HIDDEN_GOAL
    if card.kind == ROCKFALL:
        return None if target in top.maze.path_cells() else Reason.NOT_REMOVABLE
    if target >= top.setup.players:
        return Reason.NO_SUCH_PLAYER
    if card.kind == BREAK or card.kind == REPAIR:
        return _effect_refusal(top, card, target, actions.effect_in(action))
    return _added_action_refusal(top, card, target)


def _refusal_after_digging(
    top: Tabletop, loot: list[int], verb: int, target: int
) -> Refusal | None:
    if top.phase == OVER:
        return CommonReason.GAME_OVER
    if top.phase == DRAFT:
        if verb != actions.TAKE:
            return Reason.MUST_TAKE_GOLD
        return None if target in loot else Reason.NOT_ON_OFFER
    if verb != actions.STEAL:
        return Reason.MUST_STEAL
    if target >= top.setup.players:
        return Reason.NO_SUCH_PLAYER
    if target == top.to_move:
        return Reason.NOT_ON_YOURSELF
    return None if loot[target] else Reason.NOTHING_TO_STEAL


def _path_refusal(top: Tabletop, action: int) -> Refusal | None:
    cell, lying = actions.target_of(action), actions.shape_in(action)
    effects = top.effects[top.to_move]
    if effects & STOPS_DIGGING:
        return Reason.TOOL_BROKEN if effects & BROKEN_TOOLS else Reason.TRAPPED
    if top.maze.has_card(cell) or top.maze.is_goal(cell):
        return Reason.CELL_TAKEN
    site = top.maze.site_at(cell)
    if site == NO_SITE:
        return Reason.NOT_TOUCHING
    if lying.feature == LADDER:
        if top.maze.is_beside_a_goal(cell):
            return Reason.BESIDE_A_GOAL
    elif not top.setup.loose_paths and live_edges_at(site) == 0:
        return Reason.NOT_CONNECTED
    return None if matches(lying, site) else Reason.MISMATCH


def _effect_refusal(top: Tabletop, card: Card, seat: int, effect: int) -> Refusal | None:
    is_there, is_tool = top.effects[seat] & effect != 0, effect & BROKEN_TOOLS != 0
    if card.kind == REPAIR:
        return None if is_there else Reason.NOT_BROKEN if is_tool else Reason.NOT_THERE
    if seat == top.to_move:
        return Reason.OWN_TOOL if is_tool else Reason.NOT_ON_YOURSELF
    return None if not is_there else Reason.ALREADY_BROKEN if is_tool else Reason.ALREADY_THERE


def _added_action_refusal(top: Tabletop, card: Card, seat: int) -> Refusal | None:
    if card.kind == THEFT:
        return Reason.ALREADY_THERE if top.effects[top.to_move] & THIEVING else None
    if card.kind == SWAP_ROLES:
        return None if top.spare_role_count else Reason.NO_SPARE_ROLE
    return Reason.NOT_ON_YOURSELF if seat == top.to_move else None
