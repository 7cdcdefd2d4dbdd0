# Compiled by mypyc.
"""Which moves are legal. Each rule gives its reason against a move, and a list keeps the rest."""

from mypy_extensions import i64

from sobremesa.core.errors import GAME_OVER, LEGAL
from sobremesa.games.gus import actions, reasons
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
from sobremesa.games.gus.crystals import common_part, count_of
from sobremesa.games.gus.recipes import pays_for, ways_to_pay
from sobremesa.games.gus.state import NOBODY, PublicState


def _against_rolling(public: PublicState) -> i64:
    if public.visits:
        return reasons.VISIT_FIRST
    return reasons.ALREADY_ROLLED if public.rolled else LEGAL


def _against_ending(public: PublicState) -> i64:
    if public.visits:
        return reasons.VISIT_FIRST
    if not public.rolled:
        return reasons.MUST_ROLL
    return reasons.MUST_FEED if public.luck == GEM_EATER else LEGAL


def _against_taking(public: PublicState, colour: int) -> i64:
    return reasons.GUARDED if colour == public.morc else _against_getting(public, colour)


def _against_getting(public: PublicState, colour: int) -> i64:
    return LEGAL if count_of(public.stock, colour) else reasons.NONE_LEFT


def _against_showing(public: PublicState, seat: int, colour: int) -> i64:
    return LEGAL if count_of(public.crystals[seat], colour) else reasons.NOT_HELD


def _against_copying(public: PublicState, seat: int, colour: int) -> i64:
    return _against_showing(public, seat, colour) or _against_getting(public, colour)


def _against_trading(public: PublicState, seat: int, given: int, got: int) -> i64:
    if given == got:
        return reasons.SAME_COLOUR
    return _against_showing(public, seat, given) or _against_getting(public, got)


def _against_spinning(public: PublicState, spaces: int) -> i64:
    faced = public.board.faced_from(public.pawns[public.active], public.rotation + spaces)
    return LEGAL if 0 < spaces < public.board.length and faced != NOTHING else reasons.BAD_SPIN


def _against_feeding_nothing(public: PublicState) -> i64:
    return reasons.MUST_FEED if public.crystals[public.active] else LEGAL


def _in_reach(public: PublicState, seat: int) -> list[int]:
    """Returns the clearings that a seat which faces one may take from."""
    faced = public.faced_by(seat)
    if public.bug != seat:
        return [faced]
    after, before = public.board.clearing_after(faced, 1), public.board.clearing_after(faced, -1)
    return [faced, after] if after == before else [faced, after, before]


def offers(public: PublicState, seat: int) -> list[int]:
    """Returns the moves that a visit would give the seat now, `skip` aside."""
    faced, colours = public.faced_by(seat), len(public.board.colours)
    if faced >= 0:
        reach = _in_reach(public, seat)
        return [action_of(actions.TAKE, it) for it in reach if _against_taking(public, it) == LEGAL]
    if faced == FOGBIRD:
        return [actions.HOME]
    if faced == TWIN_EGG:
        return [
            action_of(actions.COPY, colour)
            for colour in range(colours)
            if _against_copying(public, seat, colour) == LEGAL
        ]
    if faced == SWAPBERRY:
        return [
            action_of(actions.TRADE, given, got)
            for given in range(colours)
            for got in range(colours)
            if _against_trading(public, seat, given, got) == LEGAL
        ]
    return [actions.CATCH] if faced == SLIPBUG and public.bug == NOBODY else []


def _visit_moves(public: PublicState) -> list[int]:
    if not public.visits:
        return []
    moves, faced = offers(public, public.visits[0]), public.faced_by(public.visits[0])
    if faced == TWIN_EGG or faced == SWAPBERRY:
        moves.append(actions.SKIP)
    return moves


def legal_actions(public: PublicState) -> list[int]:
    if public.is_over:
        return []
    legal, seat = _visit_moves(public), public.active
    if public.to_move() != seat:
        return legal
    if public.luck == GEM_EATER:
        for colour in range(len(public.board.colours)):
            if _against_showing(public, seat, colour) == LEGAL:
                legal.append(action_of(actions.FEED, colour))
        if _against_feeding_nothing(public) == LEGAL:
            legal.append(actions.FEED_NOTHING)
    if _against_rolling(public) == LEGAL:
        legal.append(actions.ROLL)
    elif _against_ending(public) == LEGAL:
        legal.append(actions.END)
    if public.luck == LUCKY_STONE:
        for spaces in range(public.board.length):
            if _against_spinning(public, spaces) == LEGAL:
                legal.append(action_of(actions.SPIN, spaces))
    for slot, recipe in enumerate(public.recipes):
        for payment in ways_to_pay(recipe, public.crystals[seat]):
            legal.append(action_of(actions.HEAL, slot, payment))
    return legal


def refusal_of(public: PublicState, action: int) -> i64:
    verb, target = actions.verb_of(action), actions.target_of(action)
    if public.is_over:
        return GAME_OVER
    if verb == actions.ROLL:
        return _against_rolling(public)
    if verb == actions.END:
        return _against_ending(public)
    if verb == actions.HEAL:
        return _against_healing(public, target, actions.detail_of(action))
    if verb == actions.SPIN:
        return _against_spinning(public, target) if public.luck == LUCKY_STONE else reasons.NO_STONE
    if verb == actions.FEED or verb == actions.FEED_NOTHING:
        if public.luck != GEM_EATER:
            return reasons.NO_EATER
        if verb == actions.FEED_NOTHING:
            return _against_feeding_nothing(public)
        return _against_showing(public, public.active, target)
    return _against_visiting(public, action)


def _against_healing(public: PublicState, slot: int, payment: int) -> i64:
    if public.to_move() != public.active:
        return reasons.NOT_YOUR_OWN_TURN
    if slot >= len(public.recipes):
        return reasons.NO_SUCH_RECIPE
    if common_part(payment, public.crystals[public.active]) != payment:
        return reasons.NOT_HELD
    return LEGAL if pays_for(public.recipes[slot], payment) else reasons.WRONG_PAYMENT


def _against_visiting(public: PublicState, action: int) -> i64:
    verb, colour, seat = actions.verb_of(action), actions.target_of(action), public.to_move()
    faced = public.faced_by(seat) if public.visits else NOTHING
    if verb == actions.TAKE and faced >= 0 and colour in _in_reach(public, seat):
        return _against_taking(public, colour)
    if verb == actions.COPY and faced == TWIN_EGG:
        return _against_copying(public, seat, colour)
    if verb == actions.TRADE and faced == SWAPBERRY:
        return _against_trading(public, seat, colour, actions.detail_of(action))
    return LEGAL if action in _visit_moves(public) else reasons.NOT_THIS_VISIT
