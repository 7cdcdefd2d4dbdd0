"""Positions: a whole state as JSON data, and back. docs/saboteur.md gives the format."""

from typing import Any

from sobremesa.core.chance import Chance
from sobremesa.core.reading import Field
from sobremesa.core.spec import POSITION_HEAD
from sobremesa.core.trail import trail_of
from sobremesa.games.saboteur import gold
from sobremesa.games.saboteur.cards import (
    BREAK,
    CARD_NAMED,
    CARDS,
    GOAL_NAMES,
    GOAL_SHAPES,
    GOLD,
    break_cards,
    card_names,
)
from sobremesa.games.saboteur.grid import REACH, START, cell_at, cell_text, parse_cell
from sobremesa.games.saboteur.maze import Maze, maze_of
from sobremesa.games.saboteur.rounds import shuffled_gold
from sobremesa.games.saboteur.setup import ROLE_NAMES, SELFISH, Setup, role_names
from sobremesa.games.saboteur.shapes import SHAPE_NAMED
from sobremesa.games.saboteur.state import (
    DIG,
    DRAFT,
    OVER,
    PHASE_NAMES,
    Dwarf,
    Outcome,
    State,
    bare_tabletop,
)

MAX_CARDS = 200
MAX_COORDINATE = REACH - MAX_CARDS
_MAX_MAZE = 1000
_MAX_GOLD = 1000
_MAX_OFFER = 10

_KEYS = (
    *POSITION_HEAD,
    *("phase", "round", "to_move", "roles", "spare_roles", "hands", "deck", "played", "maze"),
    *("goals", "effects", "thieves", "gold", "gold_deck", "draft", "known"),
)
_GOAL_NAMED = {"gold": GOLD} | {
    lying.name: goal for goal, ways in enumerate(GOAL_SHAPES) for lying in ways if goal != GOLD
}
_BREAK_NAMES = [card.name for card in CARDS if card.kind == BREAK]


def write_position(state: State) -> dict[str, Any]:
    top = state.top
    draft = None
    if top.phase == DRAFT:
        draft = {"finisher": top.outcomes[-1].last_player, "offer": state.offer.copy()}
    return {
        "phase": PHASE_NAMES[top.phase],
        "round": top.round,
        "to_move": None if top.phase == OVER else top.to_move,
        "roles": role_names([dwarf.role for dwarf in state.dwarves]),
        "spare_roles": role_names(state.spare_roles),
        "hands": [card_names(dwarf.hand) for dwarf in state.dwarves],
        "deck": card_names(state.deck[::-1]),
        "played": card_names(top.played.since()),
        "maze": top.maze.as_dict(),
        "goals": [GOAL_NAMES[goal] for goal in state.goals],
        "effects": [card_names(break_cards(tools)) for tools in top.broken],
        "thieves": [],
        "gold": [dwarf.gold for dwarf in state.dwarves],
        "gold_deck": state.gold_deck[::-1],
        "draft": draft,
        "known": [_write_known(dwarf, top.maze) for dwarf in state.dwarves],
    }


def _write_known(dwarf: Dwarf, maze: Maze) -> dict[str, Any]:
    mapped = [cell for place, cell in enumerate(maze.goal_cells) if dwarf.mapped >> place & 1]
    return {
        "goals": [cell_text(cell) for cell in mapped],
        "discards": card_names(dwarf.discards.since()),
        "passed_on": gold.cards_in(dwarf.passed_on),
    }


def read_position(setup: Setup, seed: str, position: Field) -> State:
    position.allow_only(_KEYS)
    position.optional("thieves", []).items(0, 0)
    dwarves = _read_dwarves(setup, position)
    deck = _cards(position.optional("deck", []))[::-1]
    if len(deck) + sum(len(dwarf.hand) for dwarf in dwarves) > MAX_CARDS:
        raise position.fault(f"the hands and the deck hold more than {MAX_CARDS} cards.")
    goals = _read_goals(position.optional("goals", ["ES", "gold", "SW"]))

    top = bare_tabletop(setup)
    top.round = position.optional("round", 1).number(1, setup.rounds)
    top.phase = PHASE_NAMES.index(position.optional("phase", "dig").word(PHASE_NAMES, "a phase"))
    top.maze = _read_maze(position.optional("maze", {}), setup.bare_maze.goal_cells, goals)
    top.broken = [_read_tools(cards) for cards in _per_seat(setup, position, "effects", [])]
    top.played = trail_of(_cards(position.optional("played", [])))

    unused = setup.roles_other_than([dwarf.role for dwarf in dwarves])
    spare = position.optional("spare_roles", role_names(Chance(seed, "spare").shuffled(unused)))
    spare_roles = [_role(setup, role) for role in spare.items(0, len(setup.role_cards))]
    gold_deck = _gold_cards(position.optional("gold_deck", shuffled_gold(seed)), MAX_CARDS)
    state = State(seed, top, dwarves, deck, goals, spare_roles, gold_deck[::-1], [])
    _read_turn(state, position)
    for dwarf, known in zip(dwarves, _per_seat(setup, position, "known", {}), strict=True):
        _read_known(state, dwarf, known)
    return state


def _per_seat(setup: Setup, position: Field, key: str, default: object) -> list[Field]:
    return position.optional(key, [default] * setup.players).items(setup.players, setup.players)


def _cards(pile: Field) -> list[int]:
    return [CARD_NAMED[card.word(CARD_NAMED, "a card")].number for card in pile.items(0, MAX_CARDS)]


def _gold_cards(pile: Field, most: int) -> list[int]:
    return [card.number(1, 3) for card in pile.items(0, most)]


def _role(setup: Setup, role: Field) -> int:
    in_play = role_names(sorted(set(setup.role_cards)))
    return ROLE_NAMES.index(role.word(in_play, "a role with these options"))


def _read_dwarves(setup: Setup, position: Field) -> list[Dwarf]:
    roles = position.required("roles").items(setup.players, setup.players)
    hands = position.required("hands").items(setup.players, setup.players)
    purses = _per_seat(setup, position, "gold", 0)
    return [
        Dwarf(_role(setup, role), sorted(_cards(hand)), purse.number(0, _MAX_GOLD))
        for role, hand, purse in zip(roles, hands, purses, strict=True)
    ]


def _read_goals(listed: Field) -> list[int]:
    goals = [_GOAL_NAMED[goal.word(_GOAL_NAMED, "a goal")] for goal in listed.items(3, 3)]
    if len(set(goals)) < 3:
        raise listed.fault("the goals are one each of gold, ES and SW.")
    return goals


def _read_maze(listed: Field, goal_cells: list[int], goals: list[int]) -> Maze:
    cards: dict[int, int] = {}
    for key, card in listed.entries(_MAX_MAZE):
        place = parse_cell(key.text())
        if place is None or max(abs(place[0]), abs(place[1])) > MAX_COORDINATE:
            raise key.fault(f"a cell is written like 3,-1, within {MAX_COORDINATE} of the start.")
        cell = cell_at(*place)
        if cell == START or cell in cards:
            raise key.fault("the start or another card already lies there.")
        lying = SHAPE_NAMED[card.word(SHAPE_NAMED, "a path card")]
        if cell in goal_cells and lying not in GOAL_SHAPES[goals[goal_cells.index(cell)]]:
            raise card.fault("this is a goal's cell, and `goals` has another card there.")
        cards[cell] = lying.number
    return maze_of(goal_cells, cards)


def _read_tools(effects: Field) -> int:
    names = [card.word(_BREAK_NAMES, "a break card") for card in effects.items(0, 3)]
    if len(set(names)) < len(names):
        raise effects.fault("a tool can't be broken twice.")
    return sum(CARD_NAMED[name].tools for name in names)


def _read_turn(state: State, position: Field) -> None:
    """Reads whose move it is, and checks that the phase fits the pieces."""
    top = state.top
    to_move, draft = position.optional("to_move", 0), position.optional("draft", None)
    if (draft.value is not None) != (top.phase == DRAFT):
        raise draft.fault("it is given in the phase 'draft', and in no other.")
    if top.phase == OVER:
        if position.has("to_move") and to_move.value is not None:
            raise to_move.fault("nobody is to move once the game is over.")
        return
    top.to_move = to_move.number(0, top.setup.players - 1)
    gold_is_up = top.maze.has_card(top.maze.goal_cells[state.goals.index(GOLD)])
    if gold_is_up != (top.phase == DRAFT):
        raise position.fault("the gold is face up in a draft, and face down while players dig.")
    if top.phase == DIG and not state.dwarves[top.to_move].hand:
        raise to_move.fault(f"seat {top.to_move} has no card to play.")
    if top.phase == DRAFT:
        _read_draft(state, draft, to_move)


def _read_draft(state: State, draft: Field, to_move: Field) -> None:
    top = state.top
    draft.allow_only(("finisher", "offer"))
    roles = [dwarf.role for dwarf in state.dwarves]
    finisher = draft.required("finisher").number(0, len(roles) - 1)
    if roles[finisher] == SELFISH:
        raise draft.fault("there is no draft when the selfish dwarf finishes.")
    state.offer = sorted(_gold_cards(draft.required("offer"), _MAX_OFFER), reverse=True)
    if not state.offer:
        raise draft.fault("its offer is empty.")
    miners = gold.drafting_miners(top, roles, top.to_move)
    if top.to_move not in miners:
        raise to_move.fault(f"seat {top.to_move} takes no part in the draft.")
    takers = gold.round_and_round(miners, len(state.offer))
    top.outcomes = (Outcome(top.round, finisher, True, roles, top.maze, [0] * len(roles), takers),)


def _read_known(state: State, dwarf: Dwarf, known: Field) -> None:
    known.allow_only(("goals", "discards", "passed_on"))
    cells = [cell_text(cell) for cell in state.top.maze.goal_cells]
    for cell in known.optional("goals", []).items(0, 3):
        dwarf.mapped |= 1 << cells.index(cell.word(cells, "a goal's cell"))
    dwarf.discards = trail_of(_cards(known.optional("discards", [])))
    listed = known.optional("passed_on", [])
    passed_on = _gold_cards(listed, _MAX_OFFER if state.offer else 0)
    if passed_on and any(passed_on.count(card) < state.offer.count(card) for card in state.offer):
        raise listed.fault("the cards passed on must include all those still on offer.")
    dwarf.passed_on = gold.tally_of(passed_on)
