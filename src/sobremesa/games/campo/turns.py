# Compiled by mypyc.
"""The course of a game: the set-up, each move, explosions, last wishes and the end."""

from sobremesa.core.chance import Chance
from sobremesa.core.errors import IllegalMove
from sobremesa.core.game import Rules
from sobremesa.core.piles import replaced, without
from sobremesa.core.shared_log import EMPTY
from sobremesa.games.campo import actions, cards, events
from sobremesa.games.campo.chain import explodes, landings
from sobremesa.games.campo.effects import change_field
from sobremesa.games.campo.field import NO_DIRECTION, NOWHERE, apart_from, holds, with_cell
from sobremesa.games.campo.legal import refusal_of
from sobremesa.games.campo.reasons import REASONS
from sobremesa.games.campo.setup import Setup
from sobremesa.games.campo.state import DYING, OVER, TURN, PublicState, State, bare_public_state
from sobremesa.games.campo.tiles import direction_of, length_of, scattered


def set_up(rules: Rules, seed: str) -> State:
    setup = Setup(rules)
    tiles = scattered(setup.pieces.tiles, Chance(seed, "tiles"))
    deck = Chance(seed, "deck").shuffled(setup.pieces.deck)
    hands = [setup.pieces.first_hand] * rules.players
    return State(bare_public_state(setup), tiles, hands, deck, [EMPTY] * rules.players)


def make_move(state: State, action: int) -> None:
    public, move = state.public, state.public.setup.moves.spell(action)
    seat, verb, target = public.to_move, actions.verb_of(action), actions.target_of(action)
    refusal = REASONS[refusal_of(public, state.tiles, state.hands[seat], action)]
    if refusal is not None:
        raise IllegalMove(refusal, move)
    public.announce(events.MOVED, seat, action)
    if verb == actions.PLACE:
        _place(state, seat, target)
    elif verb == actions.PEEK:
        public.peeked = True
        _look(state, seat, target)
    elif verb == actions.GO:
        _go(state, seat, target)
    elif verb == actions.END:
        if public.phase == DYING:
            _end_last_wishes(state)
        else:
            _end_turn(state)
    else:
        _play(state, seat, action)


def _place(state: State, seat: int, cell: int) -> None:
    public = state.public
    public.pawns = replaced(public.pawns, seat, cell)
    if NOWHERE in public.pawns:
        public.to_move = public.active = public.pawns.index(NOWHERE)
    else:
        _begin_turn(state, 0)


def _look(state: State, seat: int, cell: int) -> None:
    public = state.public
    public.looked = replaced(public.looked, seat, with_cell(public.looked[seat], cell))
    state.confide(seat, state.tiles[cell])


def _play(state: State, seat: int, action: int) -> None:
    public = state.public
    public.eventful = True
    if actions.verb_of(action) == actions.TOKEN:
        public.tokens = replaced(public.tokens, seat, public.tokens[seat] - 1)
    else:
        _use_up(state, seat, actions.card_for(action))
    if actions.verb_of(action) == actions.EXPLORE:
        _look(state, seat, actions.target_of(action))
    else:
        change_field(public, state.tiles, action)


def _use_up(state: State, seat: int, card: int) -> None:
    state.hands[seat] = without(state.hands[seat], [card])
    state.public.note_played(seat, card)


def drops_a_token(public: PublicState, deck_size: int) -> bool:
    """Says whether going leaves a token behind."""
    return deck_size == 0 and public.setup.sudden_death


def _go(state: State, seat: int, direction: int) -> None:
    public = state.public
    grid, cell, steps = public.setup.grid, public.pawns[seat], 1
    public.moved = True
    if public.forced[seat] != NO_DIRECTION:
        public.forced = replaced(public.forced, seat, NO_DIRECTION)
    if drops_a_token(public, len(state.deck)) and not holds(public.mined, cell):
        public.mined = with_cell(public.mined, cell)
        public.eventful = True
        public.announce(events.TOKEN_DROPPED, seat, cell)
    for landing in landings(grid, state.tiles, public.mined, grid.onward(cell, direction)):
        tile, is_face_down = state.tiles[landing], not holds(public.face_up, landing)
        public.announce(
            events.LANDED, seat, events.landing(cell, direction, steps, tile, is_face_down)
        )
        if is_face_down:
            _turn_up(public, landing)
        cell, direction, steps = landing, direction_of(tile), length_of(tile)
    public.pawns = replaced(public.pawns, seat, cell)
    if explodes(state.tiles, public.mined, cell):
        _explode(state, cell)


def _turn_up(public: PublicState, cell: int) -> None:
    public.face_up = with_cell(public.face_up, cell)
    public.looked = [apart_from(cells, public.face_up) for cells in public.looked]
    public.eventful = True


def _explode(state: State, cell: int) -> None:
    public = state.public
    public.eventful = True
    public.announce(events.EXPLODED, public.active, cell)
    eliminated = []
    for offset in range(public.setup.players):
        seat = (public.active + offset) % public.setup.players
        if public.pawns[seat] != cell:
            continue
        if cards.SUIT in state.hands[seat]:
            _use_up(state, seat, cards.SUIT)
            public.announce(events.SUIT_SPENT, seat)
        else:
            eliminated.append(seat)
            public.announce(events.ELIMINATED, seat)
    if eliminated:
        _eliminate(public, eliminated)


def _eliminate(public: PublicState, seats: list[int]) -> None:
    public.dying = seats
    living = public.living()
    if len(living) >= 2:
        public.phase, public.to_move = DYING, seats[0]
        return
    while public.dying:
        _remove_first_dying(public)
    _end_game(
        public, living or sorted(seats), events.LAST_ALIVE if living else events.DIED_TOGETHER
    )


def _remove_first_dying(public: PublicState) -> None:
    seat, public.dying = public.dying[0], public.dying[1:]
    public.pawns = replaced(public.pawns, seat, NOWHERE)
    public.tokens = replaced(public.tokens, seat, 0)
    public.forced = replaced(public.forced, seat, NO_DIRECTION)
    public.announce(events.GONE, seat)


def _end_last_wishes(state: State) -> None:
    public = state.public
    _remove_first_dying(public)
    if public.dying:
        public.to_move = public.dying[0]
    elif public.is_alive(public.active):
        public.phase, public.to_move = TURN, public.active
    else:
        _end_turn(state)


def _end_turn(state: State) -> None:
    public = state.public
    public.turn += 1
    public.quiet = 0 if public.eventful or state.deck else public.quiet + 1
    if public.quiet and public.quiet >= public.stalemate_at():
        _end_game(public, public.living(), events.STALEMATE)
        return
    seat = (public.active + 1) % public.setup.players
    while not public.is_alive(seat):
        seat = (seat + 1) % public.setup.players
    _begin_turn(state, seat)


def _begin_turn(state: State, seat: int) -> None:
    public = state.public
    public.phase, public.to_move, public.active = TURN, seat, seat
    public.peeked = public.moved = public.eventful = False
    draws = len(state.deck) > 0 and public.turn >= public.setup.players
    public.announce(events.TURN_BEGAN, seat, int(draws))
    if draws:
        card, state.deck = state.deck[0], state.deck[1:]
        state.hands[seat] = [*state.hands[seat], card]
        state.confide(seat, card)


def _end_game(public: PublicState, winners: list[int], ending: int) -> None:
    public.phase, public.winners = OVER, winners
    public.announce(events.GAME_ENDED, public.active, ending)
