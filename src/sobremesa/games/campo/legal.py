"""Which moves are legal. It all follows from the tabletop, the face-up tiles and one's own hand."""

from typing import Final

from sobremesa.core.errors import CommonReason, Refusal
from sobremesa.games.campo import actions, cards
from sobremesa.games.campo.actions import action_of
from sobremesa.games.campo.field import (
    CELLS,
    NO_DIRECTION,
    NOWHERE,
    STRAIGHT,
    holds,
    neighbour,
    neighbours,
)
from sobremesa.games.campo.reasons import Reason
from sobremesa.games.campo.state import DYING, OVER, PLACING, Tabletop
from sobremesa.games.campo.tiles import BLANK

_PLACINGS: Final = [action_of(actions.PLACE, cell) for cell in CELLS]
_SWAPS: Final = [
    action_of(actions.SWAP_TILES, cell, other) for cell in CELLS for other in CELLS[cell + 1 :]
]
_ROTATIONS: Final = [
    action_of(actions.ROTATE, cell, way) for cell in CELLS for way in (actions.LEFT, actions.RIGHT)
]


def ways_to_go(top: Tabletop, seat: int) -> list[int]:
    if top.forced[seat] != NO_DIRECTION:
        return [top.forced[seat]]
    pawn = top.pawns[seat]
    inside = [way for way in STRAIGHT if neighbour(pawn, way) != NOWHERE]
    return [way for way in inside if not holds(top.face_up, neighbour(pawn, way))] or inside


def legal_actions(top: Tabletop, tiles: list[int], hand: list[int]) -> list[int]:
    if top.phase == OVER:
        return []
    if top.phase == PLACING:
        return _PLACINGS.copy()
    seat = top.to_move
    if top.phase == DYING or top.moved:
        legal = [actions.END]
    else:
        legal = [] if top.peeked else _looks(top, actions.PEEK, neighbours(top.pawns[seat]))
        for way in ways_to_go(top, seat):
            legal.append(action_of(actions.GO, way))
    if top.tokens[seat]:
        legal.extend([action_of(actions.TOKEN, cell) for cell in _cells_for_own_token(top, tiles)])
    held = 0
    for card in hand:
        held |= 1 << card
    if holds(held, cards.MINE_CARD):
        legal.extend([action_of(actions.MINE, cell) for cell in _free_blanks(top, tiles)])
    if holds(held, cards.EXPLORE):
        legal.extend(_looks(top, actions.EXPLORE, _explorable(top)))
    if holds(held, cards.SWAP_TILES):
        legal.extend(_SWAPS)
    if holds(held, cards.ROTATE):
        legal.extend(_ROTATIONS)
    if holds(held, cards.SWAP_PLACES):
        legal.extend([action_of(actions.SWAP_PLACES, it) for it in top.living() if it != seat])
    if holds(held, cards.SABOTAGE):
        for victim in top.living():
            legal.extend([action_of(actions.SABOTAGE, victim, way) for way in STRAIGHT])
    return legal


def _looks(top: Tabletop, verb: int, cells: list[int]) -> list[int]:
    return [action_of(verb, cell) for cell in cells if not holds(top.face_up, cell)]


def _explorable(top: Tabletop) -> list[int]:
    is_near_only = top.rules.options["explore_adjacent"]
    return neighbours(top.pawns[top.to_move]) if is_near_only else CELLS


def _free_blanks(top: Tabletop, tiles: list[int]) -> list[int]:
    bare = top.face_up & ~top.mined
    return [cell for cell in range(len(tiles)) if holds(bare, cell) and tiles[cell] == BLANK]


def _cells_for_own_token(top: Tabletop, tiles: list[int]) -> list[int]:
    blanks = _free_blanks(top, tiles)
    if blanks or top.phase != DYING:
        return blanks
    return [cell for cell in CELLS if not holds(top.mined, cell)]


def refusal_of(top: Tabletop, tiles: list[int], hand: list[int], action: int) -> Refusal | None:
    verb, target = actions.verb_of(action), actions.target_of(action)
    if top.phase == OVER:
        return CommonReason.GAME_OVER
    if top.phase == PLACING:
        return None if verb == actions.PLACE else Reason.MUST_PLACE
    if verb == actions.PLACE:
        return Reason.ALREADY_PLACED
    if verb == actions.END:
        return None if top.phase == DYING or top.moved else Reason.MUST_GO
    if verb == actions.PEEK or verb == actions.GO:
        if top.phase == DYING:
            return Reason.ELIMINATED
        return _refusal_to_go(top, target) if verb == actions.GO else _refusal_to_peek(top, target)
    if verb == actions.TOKEN:
        if not top.tokens[top.to_move]:
            return Reason.NO_TOKEN
        return None if target in _cells_for_own_token(top, tiles) else Reason.NOT_A_FREE_BLANK
    if actions.card_for(action) not in hand:
        return Reason.NOT_IN_HAND
    if verb == actions.MINE:
        return None if target in _free_blanks(top, tiles) else Reason.NOT_A_FREE_BLANK
    if verb == actions.EXPLORE:
        return _refusal_to_look(top, target, _explorable(top))
    if verb == actions.SWAP_PLACES and target == top.to_move:
        return Reason.NOT_WITH_YOURSELF
    if verb == actions.SWAP_PLACES or verb == actions.SABOTAGE:
        return None if target in top.living() else Reason.NOT_ALIVE
    return None


def _refusal_to_go(top: Tabletop, way: int) -> Refusal | None:
    seat = top.to_move
    if top.moved:
        return Reason.ALREADY_WENT
    if way in ways_to_go(top, seat):
        return None
    if top.forced[seat] != NO_DIRECTION:
        return Reason.FORCED
    is_at_the_edge = neighbour(top.pawns[seat], way) == NOWHERE
    return Reason.OFF_THE_FIELD if is_at_the_edge else Reason.FACE_DOWN_FIRST


def _refusal_to_peek(top: Tabletop, cell: int) -> Refusal | None:
    if top.moved:
        return Reason.PEEK_TOO_LATE
    if top.peeked:
        return Reason.ALREADY_PEEKED
    return _refusal_to_look(top, cell, neighbours(top.pawns[top.to_move]))


def _refusal_to_look(top: Tabletop, cell: int, in_reach: list[int]) -> Refusal | None:
    if cell not in in_reach:
        return Reason.OUT_OF_REACH
    return Reason.FACE_UP if holds(top.face_up, cell) else None
