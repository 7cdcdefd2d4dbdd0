# Compiled by mypyc.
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
from sobremesa.games.gus.reasons import REASONS
from sobremesa.games.gus.state import AT_HOME, NOBODY, PublicState, State, bare_public_state

# Records replay through this: it must never change.
_ROLLS_A_BATCH: Final = 32


def set_up(rules: Rules, seed: str) -> State:
    public = bare_public_state(rules)
    public.morc = Chance(seed, "morc").below(len(public.board.colours))
    deck = Chance(seed, "recipes").shuffled(public.board.recipes)
    public.recipes = deck[: actions.SLOTS]
    return State(public, deck[actions.SLOTS :], seed, [], 0, [])


def make_move(state: State, action: int) -> None:
    public = state.public
    if not actions.is_well_formed(public.board, action):
        raise MalformedMove(action)
    refusal = REASONS[refusal_of(public, action)]
    if refusal is not None:
        raise IllegalMove(refusal, actions.spell(public.board, action))
    verb = actions.verb_of(action)
    if verb == actions.ROLL:
        _deal_with_roll(public, _next_roll(state))
    elif verb == actions.HEAL:
        _heal(state, action)
    else:
        act(public, action)
    drop_empty_visits(public)


def act(public: PublicState, action: int) -> None:
    """Makes a legal move that needs neither the die nor the deck."""
    verb, target, seat = actions.verb_of(action), actions.target_of(action), public.to_move()
    public.announce(events.MOVED, seat, action)
    if verb == actions.END:
        _end_turn(public)
    elif verb == actions.SPIN:
        public.luck = NO_LUCK
        _turn_forest(public, target)
    elif verb == actions.FEED or verb == actions.FEED_NOTHING:
        public.luck = NO_LUCK
        _receive(public, seat, -one(target) if verb == actions.FEED else 0)
    else:
        public.visits = public.visits[1:]
        _visit(public, seat, action)


def drop_empty_visits(public: PublicState) -> None:
    while public.visits and not offers(public, public.visits[0]):
        seat, public.visits = public.visits[0], public.visits[1:]
        public.announce(events.VISIT_DROPPED, seat, _why_empty(public, seat))


def _why_empty(public: PublicState, seat: int) -> int:
    faced = public.faced_by(seat)
    if faced >= 0:
        return events.GUARDED if faced == public.morc else events.NONE_LEFT
    if faced == SLIPBUG:
        return events.BUG_AWAY
    return events.NONE_LEFT if public.crystals[seat] else events.EMPTY_HANDED


def _next_roll(state: State) -> int:
    if state.dice:
        face, state.dice = state.dice[0], state.dice[1:]
        return face
    if state.rolls % _ROLLS_A_BATCH == 0:
        chance = Chance(state.seed, f"dice {state.rolls}")
        state.batch = [chance.pick(state.public.board.die) for _ in range(_ROLLS_A_BATCH)]
    state.rolls += 1
    return state.batch[(state.rolls - 1) % _ROLLS_A_BATCH]


def _deal_with_roll(public: PublicState, face: int) -> None:
    seat = public.active
    public.announce(events.ROLLED, seat, face + 1)
    if face == FOREST_FACE:
        _turn_forest(public, 1)
    elif face == MORC_FACE:
        left, public.morc = public.morc, public.board.clearing_after(public.morc, 1)
        public.announce(events.MORC_MOVED, seat, left)
        public.visits = [
            other for other in _from_the_roller(public) if public.faced_by(other) == left
        ]
    else:
        _walk(public, seat, face)


def _walk(public: PublicState, seat: int, steps: int) -> None:
    length = public.board.length
    first = (
        public.home_of(seat) if public.pawns[seat] == AT_HOME else (public.pawns[seat] - 1) % length
    )
    space = (first - steps + 1) % length
    public.announce(events.WALKED, seat, events.pair(first, steps))
    public.pawns = replaced(public.pawns, seat, space)
    public.rolled, public.luck = True, public.board.luck[space]
    if public.faced_by(seat) != NOTHING:
        public.visits = [seat]


def _from_the_roller(public: PublicState) -> list[int]:
    return [
        (public.active + offset) % public.rules.players for offset in range(public.rules.players)
    ]


def _turn_forest(public: PublicState, spaces: int) -> None:
    public.rotation = (public.rotation + spaces) % public.board.length
    public.announce(events.FOREST_TURNED, public.active, events.pair(spaces, public.rotation))
    public.visits = [seat for seat in _from_the_roller(public) if public.faced_by(seat) != NOTHING]


def _receive(public: PublicState, seat: int, heap: int) -> None:
    """Moves crystals from the clearings to the seat, or back if the heap is negative."""
    public.crystals = replaced(public.crystals, seat, public.crystals[seat] + heap)
    public.stock -= heap


def _visit(public: PublicState, seat: int, action: int) -> None:
    verb, colour = actions.verb_of(action), actions.target_of(action)
    if verb == actions.TAKE or verb == actions.COPY:
        _receive(public, seat, one(colour))
        if verb == actions.TAKE and public.bug == seat:
            public.bug = NOBODY
            public.announce(events.BUG_WENT_BACK, seat)
    elif verb == actions.TRADE:
        _receive(public, seat, one(actions.detail_of(action)) - one(colour))
    elif verb == actions.CATCH:
        public.bug = seat
    elif verb == actions.HOME:
        public.pawns = replaced(public.pawns, seat, AT_HOME)
        if seat == public.active:
            public.rolled = True
            public.luck = NO_LUCK if public.luck == LUCKY_STONE else public.luck


def pay_for(public: PublicState, healing: int) -> None:
    """Pays for a legal healing and scores it, but leaves its slot, which needs the deck."""
    _receive(public, public.active, -actions.detail_of(healing))
    public.healed = replaced(public.healed, public.active, public.healed[public.active] + 1)
    public.taken, public.idle = public.taken.then(public.recipes[actions.target_of(healing)]), 0


def _heal(state: State, action: int) -> None:
    public, slot = state.public, actions.target_of(action)
    seat, recipe = public.active, public.recipes[slot]
    public.announce(events.HEALED, seat, events.pair(recipe, action))
    pay_for(public, action)
    if state.deck:
        public.recipes, state.deck = replaced(public.recipes, slot, state.deck[0]), state.deck[1:]
        public.announce(events.RECIPE_DRAWN, seat, events.pair(public.recipes[slot], slot))
    else:
        public.recipes = public.recipes[:slot] + public.recipes[slot + 1 :]
    if not public.recipes:
        _end_game(public, events.ALL_HEALED)


def _end_turn(public: PublicState) -> None:
    public.turn += 1
    public.idle += 1
    public.active, public.rolled, public.luck = (
        (public.active + 1) % public.rules.players,
        False,
        NO_LUCK,
    )
    patience: int = public.rules.options["patience"]
    if public.idle >= patience:
        _end_game(public, events.STALLED)
    else:
        public.announce(events.TURN_BEGAN, public.active)


def _end_game(public: PublicState, ending: int) -> None:
    public.is_over, public.visits, public.luck = True, [], NO_LUCK
    public.announce(events.GAME_ENDED, public.active, ending)
