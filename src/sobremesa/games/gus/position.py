"""Positions as JSON data. docs/gus.md lists the keys."""

from typing import Any

from sobremesa.core.game import Rules
from sobremesa.core.reading import Field
from sobremesa.core.spec import POSITION_HEAD
from sobremesa.core.trail import EMPTY, trail_of
from sobremesa.games.gus.actions import SLOTS
from sobremesa.games.gus.board import LUCKY_STONE, NO_LUCK, NOTHING, Board, face_name, face_named
from sobremesa.games.gus.board_reading import MOST_RECIPES, read_face, read_name, read_recipe
from sobremesa.games.gus.crystals import MOST_COLOURS, MOST_OF_A_COLOUR, count_of, one
from sobremesa.games.gus.encoding import tabletop_facts
from sobremesa.games.gus.state import AT_HOME, NOBODY, State, Tabletop, bare_tabletop
from sobremesa.games.gus.turns import drop_empty_visits

_KEYS = (
    *POSITION_HEAD,
    *("phase", "active", "to_move", "rolled", "lucky", "visits", "turn", "idle", "pawns"),
    *("crystals", "healed", "recipes", "deck", "taken", "rotation", "morc", "bug", "dice", "known"),
)
_MOST_DICE = 10_000
_MOST_COUNTED = 1_000_000


def write_position(state: State) -> dict[str, Any]:
    return {
        **tabletop_facts(state.top),
        "deck": [state.top.board.recipe_text(recipe) for recipe in state.deck],
        "dice": [face_name(face) for face in state.dice],
        # Nobody sees anything in secret, but every game's positions have this key.
        "known": [{} for _ in state.top.pawns],
    }


def read_position(rules: Rules, seed: str, position: Field) -> State:
    position.allow_only(_KEYS)
    for known in position.per_seat("known", rules.players, {}):
        if known.mapping():
            raise known.fault("nobody sees anything in secret in this game.")
    top = bare_tabletop(rules)
    _read_forest(top, position)
    _read_crystals(top, position)
    top.recipes = _recipes(top.board, position.required("recipes"), SLOTS)
    top.taken = trail_of(_recipes(top.board, position.optional("taken", []), 3 * MOST_RECIPES))
    deck = _recipes(top.board, position.optional("deck", []), MOST_RECIPES)
    if deck and not top.recipes:
        raise position.required("recipes").fault("some must lie face up while the deck has any.")
    _read_turn(top, position)
    dice = position.optional("dice", []).items(0, _MOST_DICE)
    return State(top, deck, seed, [face_named(read_face(face)) for face in dice], 0, [])


def _recipes(board: Board, pile: Field, most: int) -> list[int]:
    return [board.recipe_named(read_recipe(it, board.colours)) for it in pile.items(0, most)]


def _colour(board: Board, named: Field) -> int:
    return board.colours.index(read_name(named, board.colours, "a colour of this board"))


def _read_forest(top: Tabletop, position: Field) -> None:
    board, players = top.board, top.rules.players
    top.pawns = [
        AT_HOME if pawn.value is None else pawn.number(0, board.length - 1)
        for pawn in position.required("pawns").items(players, players)
    ]
    rotation = position.optional("rotation", 0).number(-_MOST_COUNTED, _MOST_COUNTED)
    top.rotation = rotation % board.length
    top.morc = _colour(board, position.optional("morc", board.colours[0]))
    bug = position.optional("bug", None)
    top.bug = NOBODY if bug.value is None else bug.number(0, players - 1)


def _read_crystals(top: Tabletop, position: Field) -> None:
    players, heaps = top.rules.players, []
    for held in position.per_seat("crystals", players, []):
        stock_before = top.stock
        for crystal in held.items(0, MOST_COLOURS * MOST_OF_A_COLOUR):
            colour = _colour(top.board, crystal)
            if not count_of(top.stock, colour):
                raise crystal.fault(f"the board has no more {top.board.colours[colour]} crystals.")
            top.stock -= one(colour)
        heaps.append(stock_before - top.stock)
    top.crystals = heaps
    top.healed = [each.number(0, _MOST_COUNTED) for each in position.per_seat("healed", players, 0)]


def _read_turn(top: Tabletop, position: Field) -> None:
    players, phase = (
        top.rules.players,
        position.optional("phase", "turn" if top.recipes else "over"),
    )
    top.is_over = phase.word(("turn", "over"), "a phase") == "over"
    if not top.is_over and not top.recipes:
        raise phase.fault("with no recipe left, the game is over.")
    top.turn = position.optional("turn", 0).number(0, _MOST_COUNTED)
    top.idle = position.optional("idle", 0).number(0, _MOST_COUNTED)
    top.rolled = position.optional("rolled", False).flag()
    to_move = position.optional("to_move", None)
    mover = None if to_move.value is None else to_move.number(0, players - 1)
    top.active = position.optional("active", mover or 0).number(0, players - 1)
    if top.is_over:
        return
    visits = position.optional("visits", [] if mover in (None, top.active) else [mover])
    top.visits = visits.seats(players)
    if any([top.faced_by(seat) == NOTHING for seat in top.visits]):
        raise visits.fault("a seat that faces nothing has no visit to make.")
    drop_empty_visits(top)
    top.events = EMPTY
    if mover not in (None, top.to_move()):
        raise to_move.fault("it must be the first seat with a visit to make, or else `active`.")
    _read_luck(top, position.optional("lucky", None))


def _read_luck(top: Tabletop, lucky: Field) -> None:
    if lucky.value is None:
        return
    top.luck = LUCKY_STONE + lucky.index_in(("stone", "eater"), "a lucky space")
    space = top.pawns[top.active]
    underfoot = NO_LUCK if space == AT_HOME else top.board.luck[space]
    # The Gem Eater must be fed even by someone who went home first.
    is_owed = top.luck == underfoot or (space == AT_HOME and top.luck != LUCKY_STONE)
    if not is_owed or not top.rolled or top.visits not in ([], [top.active]):
        raise lucky.fault("only a roller whom a number has just landed on that space may use it.")
