"""Which moves are legal."""

from sobremesa.core.errors import CommonReason, Refusal
from sobremesa.games.gus import actions
from sobremesa.games.gus.actions import action_of
from sobremesa.games.gus.board import (
    FOGBIRD,
    GEM_EATER,
    LUCKY_STONE,
    NOTHING,
    SLIPBUG,
    SWAPBERRY,
    TWIN_EGG,
)
from sobremesa.games.gus.crystals import colours_in, common_part, count_of
from sobremesa.games.gus.reasons import Reason
from sobremesa.games.gus.recipes import pays_for, ways_to_pay
from sobremesa.games.gus.state import NOBODY, Tabletop


def offers(top: Tabletop, seat: int) -> list[int]:
    """The moves that a visit would give the seat now, `skip` aside."""
    faced, held = top.faced_by(seat), top.crystals[seat]
    if faced >= 0:
        takeable = [it for it in _in_reach(top, seat) if it != top.morc and count_of(top.stock, it)]
        return [action_of(actions.TAKE, colour) for colour in takeable]
    if faced == FOGBIRD:
        return [actions.HOME]
    if faced == TWIN_EGG:
        return [action_of(actions.COPY, it) for it in colours_in(common_part(held, top.stock))]
    if faced == SWAPBERRY:
        left = colours_in(top.stock)
        return [
            action_of(actions.TRADE, given, got)
            for given in colours_in(held)
            for got in left
            if got != given
        ]
    return [actions.CATCH] if faced == SLIPBUG and top.bug == NOBODY else []


def _in_reach(top: Tabletop, seat: int) -> list[int]:
    """The clearings that a seat which faces one may take from."""
    faced = top.faced_by(seat)
    if top.bug != seat:
        return [faced]
    after, before = top.board.clearing_after(faced, 1), top.board.clearing_after(faced, -1)
    return [faced, after] if after == before else [faced, after, before]


def _visit_moves(top: Tabletop) -> list[int]:
    if not top.visits:
        return []
    moves, faced = offers(top, top.visits[0]), top.faced_by(top.visits[0])
    if faced == TWIN_EGG or faced == SWAPBERRY:
        moves.append(actions.SKIP)
    return moves


def _can_spin_by(top: Tabletop, spaces: int) -> bool:
    faced = top.board.faced_from(top.pawns[top.active], top.rotation + spaces)
    return 0 < spaces < top.board.length and faced != NOTHING


def legal_actions(top: Tabletop) -> list[int]:
    if top.is_over:
        return []
    legal = _visit_moves(top)
    if top.to_move() != top.active:
        return legal
    held = top.crystals[top.active]
    if top.luck == GEM_EATER:
        feeds = [action_of(actions.FEED, colour) for colour in colours_in(held)]
        legal.extend(feeds or [actions.FEED_NOTHING])
    elif not top.visits:
        legal.append(actions.END if top.rolled else actions.ROLL)
    if top.luck == LUCKY_STONE:
        turns = range(1, top.board.length)
        legal.extend([action_of(actions.SPIN, by) for by in turns if _can_spin_by(top, by)])
    for slot, recipe in enumerate(top.recipes):
        for payment in ways_to_pay(recipe, held):
            legal.append(action_of(actions.HEAL, slot, payment))
    return legal


def refusal_of(top: Tabletop, action: int) -> Refusal | None:
    verb, target = actions.verb_of(action), actions.target_of(action)
    if top.is_over:
        return CommonReason.GAME_OVER
    if verb == actions.ROLL or verb == actions.END:
        if top.visits:
            return Reason.VISIT_FIRST
        if verb == actions.ROLL:
            return Reason.ALREADY_ROLLED if top.rolled else None
        if not top.rolled:
            return Reason.MUST_ROLL
        return Reason.MUST_FEED if top.luck == GEM_EATER else None
    if verb == actions.HEAL:
        return _refusal_to_heal(top, target, actions.detail_of(action))
    if verb == actions.SPIN:
        if top.luck != LUCKY_STONE:
            return Reason.NO_STONE
        return None if _can_spin_by(top, target) else Reason.BAD_SPIN
    if verb == actions.FEED or verb == actions.FEED_NOTHING:
        held = top.crystals[top.active]
        if top.luck != GEM_EATER:
            return Reason.NO_EATER
        if verb == actions.FEED_NOTHING:
            return Reason.MUST_FEED if held else None
        return None if count_of(held, target) else Reason.NOT_HELD
    return None if action in _visit_moves(top) else _refusal_to_visit(top, action)


def _refusal_to_heal(top: Tabletop, slot: int, payment: int) -> Refusal | None:
    if top.to_move() != top.active:
        return Reason.NOT_YOUR_OWN_TURN
    if slot >= len(top.recipes):
        return Reason.NO_SUCH_RECIPE
    if common_part(payment, top.crystals[top.active]) != payment:
        return Reason.NOT_HELD
    return None if pays_for(top.recipes[slot], payment) else Reason.WRONG_PAYMENT


def _refusal_to_visit(top: Tabletop, action: int) -> Refusal:
    verb, colour, seat = actions.verb_of(action), actions.target_of(action), top.to_move()
    faced = top.faced_by(seat) if top.visits else NOTHING
    if verb == actions.TAKE and faced >= 0 and colour in _in_reach(top, seat):
        return Reason.GUARDED if colour == top.morc else Reason.NONE_LEFT
    is_trade = verb == actions.TRADE and faced == SWAPBERRY
    if is_trade and colour == actions.detail_of(action):
        return Reason.SAME_COLOUR
    if is_trade or (verb == actions.COPY and faced == TWIN_EGG):
        return Reason.NONE_LEFT if count_of(top.crystals[seat], colour) else Reason.NOT_HELD
    return Reason.NOT_THIS_VISIT
