"""Positions as JSON data. docs/campo.md lists the keys."""

from typing import Any

from sobremesa.core.reading import Field
from sobremesa.core.shared_log import EMPTY
from sobremesa.core.spec import POSITION_HEAD
from sobremesa.games.campo.cards import CARD_NAMES, card_names
from sobremesa.games.campo.field import (
    DIRECTION_NAMES,
    NO_DIRECTION,
    NOWHERE,
    STRAIGHT,
    Grid,
    apart_from,
    with_cell,
)
from sobremesa.games.campo.setup import Setup
from sobremesa.games.campo.state import DYING, OVER, PHASE_NAMES, PLACING, PublicState, State
from sobremesa.games.campo.tiles import TILE_NAMES
from sobremesa.games.campo.view_json import has_left, public_facts

_KEYS = (
    *POSITION_HEAD,
    *("phase", "to_move", "active", "tiles", "face_up", "mined", "pawns", "hands", "deck"),
    *("tokens", "forced", "turn", "quiet", "peeked", "moved", "eventful", "dying", "played"),
    *("lost", "winners", "known"),
)
MOST_CARDS = 300
_MOST_TOKENS = 64
_MOST_TURNS = 1_000_000


def write_position(state: State) -> dict[str, Any]:
    public, hands = state.public, [card_names(hand) for hand in state.hands]
    return {
        **public_facts(public, state.tiles),
        "hands": [[] if has_left(public, seat) else hand for seat, hand in enumerate(hands)],
        "lost": [hand if has_left(public, seat) else [] for seat, hand in enumerate(hands)],
        "deck": card_names(state.deck),
        "known": [{"tiles": public.setup.grid.names_of(cells)} for cells in public.looked],
    }


def read_position(setup: Setup, position: Field) -> State:
    position.allow_only(_KEYS)
    public, players = PublicState(setup), setup.players
    side = setup.grid.side
    rows = position.required("tiles").items(side, side)
    tiles = [tile.index_in(TILE_NAMES, "a tile") for row in rows for tile in row.items(side, side)]
    _read_field(public, position)
    _read_turn(public, position)
    for seat, played in enumerate(position.per_seat("played", players, [])):
        for card in _cards(played):
            public.note_played(seat, card)
    held = position.required("hands").items(players, players)
    lost = position.per_seat("lost", players, [])
    hands = [_hand(public, seat, held[seat], lost[seat]) for seat in range(players)]
    return State(public, tiles, hands, _cards(position.optional("deck", [])), [EMPTY] * players)


def _cards(pile: Field) -> list[int]:
    return [card.index_in(CARD_NAMES, "a card") for card in pile.items(0, MOST_CARDS)]


def _cells(grid: Grid, listed: Field) -> int:
    cells = 0
    for cell in listed.items(0, len(grid.names)):
        cells = with_cell(cells, cell.index_in(grid.names, "a cell"))
    return cells


def _hand(public: PublicState, seat: int, held: Field, lost: Field) -> list[int]:
    if has_left(public, seat):
        if _cards(held):
            raise held.fault("a player with no pawn has left the game, and holds no cards.")
        return _cards(lost)
    if _cards(lost):
        raise lost.fault("only a player who has left the game has lost cards.")
    return _cards(held)


def _direction(forced: Field) -> int:
    if forced.value is None:
        return NO_DIRECTION
    return STRAIGHT[forced.index_in([DIRECTION_NAMES[way] for way in STRAIGHT], "a direction")]


def _read_field(public: PublicState, position: Field) -> None:
    players, grid = public.setup.players, public.setup.grid
    public.face_up = _cells(grid, position.optional("face_up", []))
    public.mined = _cells(grid, position.optional("mined", []))
    public.pawns = [
        NOWHERE if pawn.value is None else pawn.index_in(grid.names, "a cell")
        for pawn in position.required("pawns").items(players, players)
    ]
    public.tokens = [
        each.number(0, _MOST_TOKENS) for each in position.per_seat("tokens", players, 0)
    ]
    public.forced = [_direction(forced) for forced in position.per_seat("forced", players, None)]
    memories = position.per_seat("known", players, {})
    for known in memories:
        known.allow_only(["tiles"])
    public.looked = [
        apart_from(_cells(grid, known.optional("tiles", [])), public.face_up) for known in memories
    ]


def _read_turn(public: PublicState, position: Field) -> None:
    players = public.setup.players
    public.phase = position.optional("phase", "turn").index_in(PHASE_NAMES, "a phase")
    public.turn = position.optional("turn", players).number(0, _MOST_TURNS)
    public.quiet = position.optional("quiet", 0).number(0, _MOST_TURNS)
    public.peeked = position.optional("peeked", False).flag()
    public.moved = position.optional("moved", public.phase == DYING).flag()
    public.eventful = position.optional("eventful", public.phase == DYING).flag()
    if public.phase != OVER:
        public.to_move = position.optional("to_move", 0).number(0, players - 1)
    active = position.optional("active", public.to_move)
    public.active = active.number(0, players - 1)
    dying = position.optional("dying", [public.to_move] if public.phase == DYING else [])
    public.dying = dying.seats(players)
    if public.dying[:1] != ([public.to_move] if public.phase == DYING else []):
        raise dying.fault("it is empty but for last wishes, and then begins with the seat to move.")
    if any([public.pawns[seat] == NOWHERE for seat in public.dying]):
        raise dying.fault("a pawn stays on the field until its last wishes are made.")
    if public.phase == OVER:
        _read_winners(public, position)
        return
    if position.optional("winners", []).seats(players):
        raise position.required("winners").fault("nobody has won before the game is over.")
    if public.phase != DYING and public.active != public.to_move:
        raise active.fault("it differs from `to_move` only during last wishes.")
    _check_pawns(public, position.required("pawns"))


def _check_pawns(public: PublicState, pawns: Field) -> None:
    if public.phase == PLACING:
        if NOWHERE not in public.pawns or public.pawns.index(NOWHERE) != public.to_move:
            raise pawns.fault("the seat to move must be the first with no pawn placed.")
    elif len(public.living()) < 2:
        raise pawns.fault("with fewer than two players alive, the phase must be 'over'.")
    elif public.pawns[public.to_move] == NOWHERE:
        raise pawns.fault("the seat to move has no pawn.")


def _read_winners(public: PublicState, position: Field) -> None:
    winners, living = position.optional("winners", public.living()), public.living()
    public.winners = sorted(winners.seats(public.setup.players))
    if not public.winners or (living and public.winners != living):
        raise winners.fault("they are those still alive, or else those who died last.")
