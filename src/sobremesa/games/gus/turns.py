"""The course of a game: the set-up, rolls, visits, healing and the end."""

from typing import Final

from sobremesa.core.chance import Chance
from sobremesa.core.errors import IllegalMove, MalformedMove
from sobremesa.core.game import Rules
from sobremesa.core.piles import replaced
from sobremesa.games.gus import actions, events
from sobremesa.games.gus.board import (
    FOREST_FACE,
    LUCKY_STONE,
    MORC_FACE,
    NO_LUCK,
    NOTHING,
    SLIPBUG,
)
from sobremesa.games.gus.crystals import one
from sobremesa.games.gus.legal import offers, refusal_of
from sobremesa.games.gus.state import AT_HOME, NOBODY, State, Tabletop, bare_tabletop

# Records replay through this: it must never change.
_ROLLS_A_BATCH: Final = 32


def set_up(rules: Rules, seed: str) -> State:
    top = bare_tabletop(rules)
    top.morc = Chance(seed, "morc").below(len(top.board.colours))
    deck = Chance(seed, "recipes").shuffled(top.board.recipes)
    top.recipes = deck[: actions.SLOTS]
    return State(top, deck[actions.SLOTS :], seed, [], 0, [])


def make_move(state: State, action: int) -> None:
    top = state.top
    if not actions.is_well_formed(top.board, action):
        raise MalformedMove(action)
    refusal = refusal_of(top, action)
    if refusal is not None:
        raise IllegalMove(refusal, actions.spell(top.board, action))
    verb = actions.verb_of(action)
    if verb == actions.ROLL:
        _deal_with_roll(top, _next_roll(state))
    elif verb == actions.HEAL:
        _heal(state, action)
    else:
        act(top, action)
    drop_empty_visits(top)


def act(top: Tabletop, action: int) -> None:
    """Makes a legal move that needs neither the die nor the deck."""
    verb, target, seat = actions.verb_of(action), actions.target_of(action), top.to_move()
    top.announce(events.MOVED, seat, action)
    if verb == actions.END:
        _end_turn(top)
    elif verb == actions.SPIN:
        top.luck = NO_LUCK
        _turn_forest(top, target)
    elif verb == actions.FEED or verb == actions.FEED_NOTHING:
        top.luck = NO_LUCK
        _receive(top, seat, -one(target) if verb == actions.FEED else 0)
    else:
        top.visits = top.visits[1:]
        _visit(top, seat, action)


def drop_empty_visits(top: Tabletop) -> None:
    while top.visits and not offers(top, top.visits[0]):
        seat, top.visits = top.visits[0], top.visits[1:]
        top.announce(events.VISIT_DROPPED, seat, _why_empty(top, seat))


def _why_empty(top: Tabletop, seat: int) -> int:
    faced = top.faced_by(seat)
    if faced >= 0:
        return events.GUARDED if faced == top.morc else events.NONE_LEFT
    if faced == SLIPBUG:
        return events.BUG_AWAY
    return events.NONE_LEFT if top.crystals[seat] else events.EMPTY_HANDED


def _next_roll(state: State) -> int:
    if state.dice:
        face, state.dice = state.dice[0], state.dice[1:]
        return face
    if state.rolls % _ROLLS_A_BATCH == 0:
        chance = Chance(state.seed, f"dice {state.rolls}")
        state.batch = [chance.pick(state.top.board.die) for _ in range(_ROLLS_A_BATCH)]
    state.rolls += 1
    return state.batch[(state.rolls - 1) % _ROLLS_A_BATCH]


def _deal_with_roll(top: Tabletop, face: int) -> None:
    seat = top.active
    top.announce(events.ROLLED, seat, face + 1)
    if face == FOREST_FACE:
        _turn_forest(top, 1)
    elif face == MORC_FACE:
        left, top.morc = top.morc, top.board.clearing_after(top.morc, 1)
        top.announce(events.MORC_MOVED, seat, left)
        top.visits = [other for other in _from_the_roller(top) if top.faced_by(other) == left]
    else:
        _walk(top, seat, face)


def _walk(top: Tabletop, seat: int, steps: int) -> None:
    length = top.board.length
    first = top.home_of(seat) if top.pawns[seat] == AT_HOME else (top.pawns[seat] - 1) % length
    space = (first - steps + 1) % length
    top.announce(events.WALKED, seat, events.pair(first, steps))
    top.pawns = replaced(top.pawns, seat, space)
    top.rolled, top.luck = True, top.board.luck[space]
    if top.faced_by(seat) != NOTHING:
        top.visits = [seat]


def _from_the_roller(top: Tabletop) -> list[int]:
    return [(top.active + offset) % top.rules.players for offset in range(top.rules.players)]


def _turn_forest(top: Tabletop, spaces: int) -> None:
    top.rotation = (top.rotation + spaces) % top.board.length
    top.announce(events.FOREST_TURNED, top.active, events.pair(spaces, top.rotation))
    top.visits = [seat for seat in _from_the_roller(top) if top.faced_by(seat) != NOTHING]


def _receive(top: Tabletop, seat: int, heap: int) -> None:
    """Moves crystals from the clearings to the seat, or back if the heap is negative."""
    top.crystals = replaced(top.crystals, seat, top.crystals[seat] + heap)
    top.stock -= heap


def _visit(top: Tabletop, seat: int, action: int) -> None:
    verb, colour = actions.verb_of(action), actions.target_of(action)
    if verb == actions.TAKE or verb == actions.COPY:
        _receive(top, seat, one(colour))
        if verb == actions.TAKE and top.bug == seat:
            top.bug = NOBODY
            top.announce(events.BUG_WENT_BACK, seat)
    elif verb == actions.TRADE:
        _receive(top, seat, one(actions.detail_of(action)) - one(colour))
    elif verb == actions.CATCH:
        top.bug = seat
    elif verb == actions.HOME:
        top.pawns = replaced(top.pawns, seat, AT_HOME)
        if seat == top.active:
            top.rolled = True
            top.luck = NO_LUCK if top.luck == LUCKY_STONE else top.luck


def pay_for(top: Tabletop, healing: int) -> None:
    """All of a legal healing but what becomes of its slot, which needs the deck."""
    _receive(top, top.active, -actions.detail_of(healing))
    top.healed = replaced(top.healed, top.active, top.healed[top.active] + 1)
    top.taken, top.idle = top.taken.then(top.recipes[actions.target_of(healing)]), 0


def _heal(state: State, action: int) -> None:
    top, slot = state.top, actions.target_of(action)
    seat, recipe = top.active, top.recipes[slot]
    top.announce(events.HEALED, seat, events.pair(recipe, action))
    pay_for(top, action)
    if state.deck:
        top.recipes, state.deck = replaced(top.recipes, slot, state.deck[0]), state.deck[1:]
        top.announce(events.RECIPE_DRAWN, seat, events.pair(top.recipes[slot], slot))
    else:
        top.recipes = top.recipes[:slot] + top.recipes[slot + 1 :]
    if not top.recipes:
        _end_game(top, events.ALL_HEALED)


def _end_turn(top: Tabletop) -> None:
    top.turn += 1
    top.idle += 1
    top.active, top.rolled, top.luck = (top.active + 1) % top.rules.players, False, NO_LUCK
    patience: int = top.rules.options["patience"]
    if top.idle >= patience:
        _end_game(top, events.STALLED)
    else:
        top.announce(events.TURN_BEGAN, top.active)


def _end_game(top: Tabletop, ending: int) -> None:
    top.is_over, top.visits, top.luck = True, [], NO_LUCK
    top.announce(events.GAME_ENDED, top.active, ending)
