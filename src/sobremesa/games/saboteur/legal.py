"""Which moves the rules allow: all of them listed, or the reason against one."""

from sobremesa.core.errors import CommonReason, Refusal
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import BREAK, CARDS, MAP, PATH, REPAIR, TOOLS, Card
from sobremesa.games.saboteur.gold import GOLD_VALUES
from sobremesa.games.saboteur.maze import NO_SITE, live_edges_at, matches, site_cell
from sobremesa.games.saboteur.reasons import Reason
from sobremesa.games.saboteur.state import DRAFT, OVER, Tabletop


def legal_actions(top: Tabletop, hand: list[int], offer: list[int]) -> list[int]:
    """The moves of the seat to move, who holds this hand and, in a draft, this offer."""
    if top.phase == OVER:
        return []
    if top.phase == DRAFT:
        return [actions.take(nuggets) for nuggets in GOLD_VALUES if nuggets in offer]
    found: list[int] = []
    previous = -1
    for number in hand:
        if number != previous:
            _add_plays(found, top, CARDS[number])
            found.append(actions.discard(number))
            previous = number
    return found


def _add_plays(found: list[int], top: Tabletop, card: Card) -> None:
    maze = top.maze
    if card.kind == PATH:
        if not top.broken[top.to_move]:
            _add_placements(found, top, card)
    elif card.kind == BREAK:
        for seat, broken in enumerate(top.broken):
            if seat != top.to_move and not broken & card.tools:
                found.append(actions.play(card.number, seat, card.tools))
    elif card.kind == REPAIR:
        for seat, broken in enumerate(top.broken):
            for tool in TOOLS:
                if broken & card.tools & tool:
                    found.append(actions.play(card.number, seat, tool))
    elif card.kind == MAP:
        for cell in maze.goal_cells:
            if not maze.has_card(cell):
                found.append(actions.play(card.number, cell))
    else:
        for cell in maze.path_cells():
            found.append(actions.play(card.number, cell))


def _add_placements(found: list[int], top: Tabletop, card: Card) -> None:
    maze, loose = top.maze, top.setup.loose_paths
    for way, lying in enumerate(card.shapes):
        for site in maze.sites:
            if (loose or live_edges_at(site) != 0) and matches(lying, site):
                cell = site_cell(site)
                if not maze.is_goal(cell):
                    found.append(actions.play(card.number, cell, way))


def refusal(top: Tabletop, hand: list[int], offer: list[int], action: int) -> Refusal | None:
    """Why the seat to move may not make this well-formed move, if it may not."""
    if top.phase == OVER:
        return CommonReason.GAME_OVER
    verb, target = actions.verb_of(action), actions.target_of(action)
    if verb == actions.TAKE:
        if top.phase != DRAFT:
            return Reason.NO_DRAFT
        return None if target in offer else Reason.NOT_ON_OFFER
    if top.phase == DRAFT:
        return Reason.MUST_TAKE_GOLD
    card = actions.card_in(action)
    if card.number not in hand:
        return Reason.NOT_IN_HAND
    if verb == actions.DISCARD:
        return None
    if card.kind == PATH:
        return _path_refusal(top, action)
    if card.kind == BREAK or card.kind == REPAIR:
        return _tool_refusal(top, card, target, actions.tool_in(action))
    if card.kind == MAP:
        return None if top.maze.is_face_down_goal(target) else Reason.NOT_A_HIDDEN_GOAL
    return None if target in top.maze.path_cells() else Reason.NOT_REMOVABLE


def _path_refusal(top: Tabletop, action: int) -> Refusal | None:
    cell = actions.target_of(action)
    if top.broken[top.to_move]:
        return Reason.TOOL_BROKEN
    if top.maze.has_card(cell) or top.maze.is_goal(cell):
        return Reason.CELL_TAKEN
    site = top.maze.site_at(cell)
    if site == NO_SITE:
        return Reason.NOT_TOUCHING
    if not top.setup.loose_paths and live_edges_at(site) == 0:
        return Reason.NOT_CONNECTED
    return None if matches(actions.shape_in(action), site) else Reason.MISMATCH


def _tool_refusal(top: Tabletop, card: Card, seat: int, tool: int) -> Refusal | None:
    if seat >= top.setup.players:
        return Reason.NO_SUCH_PLAYER
    is_broken = top.broken[seat] & tool != 0
    if card.kind == REPAIR:
        return None if is_broken else Reason.NOT_BROKEN
    if seat == top.to_move:
        return Reason.OWN_TOOL
    return Reason.ALREADY_BROKEN if is_broken else None
