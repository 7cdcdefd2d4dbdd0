"""Positions as JSON data. docs/gus.md lists the keys."""

from typing import Any

from sobremesa.core.game import Rules
from sobremesa.core.reading import Field
from sobremesa.core.shared_log import EMPTY, log_of
from sobremesa.core.spec import POSITION_HEAD
from sobremesa.games.gus.actions import SLOTS
from sobremesa.games.gus.board import LUCKY_STONE, NO_LUCK, NOTHING, Board, face_name, face_named
from sobremesa.games.gus.board_reading import MOST_RECIPES, read_face, read_name, read_recipe
from sobremesa.games.gus.crystals import MOST_COLOURS, MOST_OF_A_COLOUR, count_of, one
from sobremesa.games.gus.state import AT_HOME, NOBODY, PublicState, State, bare_public_state
from sobremesa.games.gus.turns import drop_empty_visits
from sobremesa.games.gus.view_json import public_facts

_KEYS = (
    *POSITION_HEAD,
    *("phase", "active", "to_move", "rolled", "lucky", "visits", "turn", "idle", "pawns"),
    *("crystals", "healed", "recipes", "deck", "taken", "rotation", "morc", "bug", "dice", "known"),
)
_MOST_DICE = 10_000
_MOST_COUNTED = 1_000_000


def write_position(state: State) -> dict[str, Any]:
    return {
        **public_facts(state.public),
        "deck": [state.public.board.recipe_text(recipe) for recipe in state.deck],
        "dice": [face_name(face) for face in state.dice],
        # Nobody sees anything in secret, but every game's positions have this key.
        "known": [{} for _ in state.public.pawns],
    }


def read_position(rules: Rules, seed: str, position: Field) -> State:
    position.allow_only(_KEYS)
    for known in position.per_seat("known", rules.players, {}):
        if known.mapping():
            raise known.fault("nobody sees anything in secret in this game.")
    public = bare_public_state(rules)
    _read_forest(public, position)
    _read_crystals(public, position)
    public.recipes = _recipes(public.board, position.required("recipes"), SLOTS)
    public.taken = log_of(_recipes(public.board, position.optional("taken", []), 3 * MOST_RECIPES))
    deck = _recipes(public.board, position.optional("deck", []), MOST_RECIPES)
    if deck and not public.recipes:
        raise position.required("recipes").fault("some must lie face up while the deck has any.")
    _read_turn(public, position)
    dice = position.optional("dice", []).items(0, _MOST_DICE)
    return State(public, deck, seed, [face_named(read_face(face)) for face in dice], 0, [])


def _recipes(board: Board, pile: Field, most: int) -> list[int]:
    return [board.recipe_named(read_recipe(it, board.colours)) for it in pile.items(0, most)]


def _colour(board: Board, named: Field) -> int:
    return board.colours.index(read_name(named, board.colours, "a colour of this board"))


def _read_forest(public: PublicState, position: Field) -> None:
    board, players = public.board, public.rules.players
    public.pawns = [
        AT_HOME if pawn.value is None else pawn.number(0, board.length - 1)
        for pawn in position.required("pawns").items(players, players)
    ]
    rotation = position.optional("rotation", 0).number(-_MOST_COUNTED, _MOST_COUNTED)
    public.rotation = rotation % board.length
    public.morc = _colour(board, position.optional("morc", board.colours[0]))
    bug = position.optional("bug", None)
    public.bug = NOBODY if bug.value is None else bug.number(0, players - 1)


def _read_crystals(public: PublicState, position: Field) -> None:
    players, heaps = public.rules.players, []
    for held in position.per_seat("crystals", players, []):
        stock_before = public.stock
        for crystal in held.items(0, MOST_COLOURS * MOST_OF_A_COLOUR):
            colour = _colour(public.board, crystal)
            if not count_of(public.stock, colour):
                raise crystal.fault(
                    f"the board has no more {public.board.colours[colour]} crystals."
                )
            public.stock -= one(colour)
        heaps.append(stock_before - public.stock)
    public.crystals = heaps
    public.healed = [
        each.number(0, _MOST_COUNTED) for each in position.per_seat("healed", players, 0)
    ]


def _read_turn(public: PublicState, position: Field) -> None:
    players, phase = (
        public.rules.players,
        position.optional("phase", "turn" if public.recipes else "over"),
    )
    public.is_over = phase.word(("turn", "over"), "a phase") == "over"
    if not public.is_over and not public.recipes:
        raise phase.fault("with no recipe left, the game is over.")
    public.turn = position.optional("turn", 0).number(0, _MOST_COUNTED)
    public.idle = position.optional("idle", 0).number(0, _MOST_COUNTED)
    public.rolled = position.optional("rolled", False).flag()
    to_move = position.optional("to_move", None)
    mover = None if to_move.value is None else to_move.number(0, players - 1)
    public.active = position.optional("active", mover or 0).number(0, players - 1)
    if public.is_over:
        return
    visits = position.optional("visits", [] if mover in (None, public.active) else [mover])
    public.visits = visits.seats(players)
    if any([public.faced_by(seat) == NOTHING for seat in public.visits]):
        raise visits.fault("a seat that faces nothing has no visit to make.")
    drop_empty_visits(public)
    public.events = EMPTY
    if mover not in (None, public.to_move()):
        raise to_move.fault("it must be the first seat with a visit to make, or else `active`.")
    _read_luck(public, position.optional("lucky", None))


def _read_luck(public: PublicState, lucky: Field) -> None:
    if lucky.value is None:
        return
    public.luck = LUCKY_STONE + lucky.index_in(("stone", "eater"), "a lucky space")
    space = public.pawns[public.active]
    underfoot = NO_LUCK if space == AT_HOME else public.board.luck[space]
    # The Gem Eater must be fed even by someone who went home first.
    is_owed = public.luck == underfoot or (space == AT_HOME and public.luck != LUCKY_STONE)
    if not is_owed or not public.rolled or public.visits not in ([], [public.active]):
        raise lucky.fault("only a roller whom a number has just landed on that space may use it.")
