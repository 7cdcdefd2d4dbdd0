"""Positions: a whole state as JSON data, and back. docs/saboteur.md gives the format."""

from collections.abc import Sequence
from typing import Any

from sobremesa.core.chance import Chance
from sobremesa.core.reading import Field
from sobremesa.core.shared_log import log_of
from sobremesa.core.spec import POSITION_HEAD
from sobremesa.games.saboteur.formats import view_json
from sobremesa.games.saboteur.formats.piece_reader import (
    read_cards,
    read_effects,
    read_goals,
    read_maze,
    read_roles,
)
from sobremesa.games.saboteur.model import picks
from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.model.state import (
    DIG,
    DRAFT,
    OVER,
    PHASE_NAMES,
    Dwarf,
    Outcome,
    PublicState,
    State,
)
from sobremesa.games.saboteur.pieces.box import MOST_CARDS
from sobremesa.games.saboteur.pieces.cards import GOAL_NAMES, GOLD, card_names, effect_cards
from sobremesa.games.saboteur.pieces.grid import REACH, cell_text, column_of, row_of
from sobremesa.games.saboteur.pieces.hands import hand_of
from sobremesa.games.saboteur.pieces.roles import SABOTEUR, SELFISH, role_names
from sobremesa.games.saboteur.rules import gold
from sobremesa.games.saboteur.rules.rounds import shuffled_gold

_MAX_GOLD = 1000
_MAX_OFFER = 10

KEYS = (
    *POSITION_HEAD,
    *("phase", "round", "to_move", "roles", "spare_roles", "hands", "deck", "played", "maze"),
    *("goals", "effects", "gold", "gold_deck", "draft", "known"),
)
# Positions that were stored with this key have it as an empty list.
_UNUSED_KEY = "thieves"
KNOWN_KEYS = ("goals", "discards", "passed_on", "fellow_saboteurs")


def write_position(state: State) -> dict[str, Any]:
    public = state.public
    draft = None
    if public.phase == DRAFT:
        draft = {"finisher": public.outcomes[-1].last_player, "offer": state.offer.copy()}
    return {
        "phase": public.phase_names()[public.phase],
        "round": public.round,
        "to_move": None if public.phase == OVER else public.to_move,
        "roles": role_names([dwarf.role for dwarf in state.dwarves]),
        "spare_roles": role_names(state.spare_roles),
        "hands": [card_names(list(dwarf.hand)) for dwarf in state.dwarves],
        "deck": card_names(state.deck[::-1]),
        "played": card_names(public.played.since()),
        "maze": public.maze.as_dict(),
        "goals": [GOAL_NAMES[goal] for goal in state.goals],
        "effects": [card_names(effect_cards(effects)) for effects in public.effects],
        "gold": [dwarf.gold for dwarf in state.dwarves],
        "gold_deck": state.gold_deck[::-1],
        "draft": draft,
        "known": [_write_known(dwarf, public) for dwarf in state.dwarves],
    }


def _write_known(dwarf: Dwarf, public: PublicState) -> dict[str, Any]:
    mapped = [cell for place, cell in enumerate(public.maze.goal_cells) if dwarf.has_mapped(place)]
    return {
        "goals": [cell_text(cell) for cell in mapped],
        "discards": card_names(dwarf.discards.since()),
        "passed_on": picks.cards_in(dwarf.passed_on),
        **(view_json.fellows_of(dwarf) if public.setup.saboteurs_know_each_other else {}),
    }


def read_position(state: State, position: Field) -> None:
    """Fills an empty state from a position."""
    position.allow_only([*KEYS, _UNUSED_KEY] if position.has(_UNUSED_KEY) else KEYS)
    position.optional(_UNUSED_KEY, []).items(0, 0)
    read_pieces(state, position, [], PHASE_NAMES)
    for seat, known in enumerate(position.per_seat("known", len(state.dwarves), {})):
        known.allow_only(KNOWN_KEYS)
        read_known(state, seat, known)


def read_pieces(
    state: State, position: Field, roles_gone: list[int], phases: Sequence[str]
) -> None:
    """Reads all of a position but what each seat knows."""
    _read_dwarves(state, position)
    _read_piles(state, position, roles_gone)
    _read_public_state(state, position, phases)
    _read_turn(state, position)
    cards = len(state.deck) + sum(len(dwarf.hand) for dwarf in state.dwarves)
    cells = state.public.maze.cards()
    furthest = max((max(abs(column_of(it)), abs(row_of(it))) for it in cells), default=0)
    if cards > (most := min(MOST_CARDS, REACH - furthest)):
        raise position.fault(f"the hands and the deck hold more than {most} cards.")


def _gold_cards(setup: Setup, pile: Field, most: int) -> list[int]:
    least = 0 if 0 in setup.gold_deck else 1
    return [card.number(least, 3) for card in pile.items(0, most)]


def _read_dwarves(state: State, position: Field) -> None:
    setup = state.public.setup
    roles = read_roles(setup, position.required("roles"))
    hands = position.required("hands").items(setup.players, setup.players)
    purses = position.per_seat("gold", setup.players, 0)
    for dwarf, role, hand, purse in zip(state.dwarves, roles, hands, purses, strict=True):
        dwarf.role, dwarf.hand = role, hand_of(read_cards(setup, hand))
        dwarf.gold = purse.number(0, _MAX_GOLD)


def _read_piles(state: State, position: Field, roles_gone: list[int]) -> None:
    setup = state.public.setup
    state.deck = read_cards(setup, position.optional("deck", []))[::-1]
    state.goals = read_goals(position.optional("goals", ["ES", "gold", "SW"]))
    dealt = [dwarf.role for dwarf in state.dwarves]
    unused = setup.roles_other_than(dealt + roles_gone)
    shuffled = role_names(Chance(state.seed, "spare").shuffled(unused))
    state.spare_roles = read_roles(setup, position.optional("spare_roles", shuffled))
    gold_deck = position.optional("gold_deck", shuffled_gold(setup, state.seed))
    state.gold_deck = _gold_cards(setup, gold_deck, MOST_CARDS if setup.gold_deck else 0)[::-1]


def _read_public_state(state: State, position: Field, phases: Sequence[str]) -> None:
    public, setup = state.public, state.public.setup
    public.round = position.optional("round", 1).number(1, setup.rounds)
    public.phase = public.phase_names().index(
        position.optional("phase", "dig").word(phases, "a phase")
    )
    public.maze = read_maze(setup, position.optional("maze", {}), state.goals)
    effects = position.per_seat("effects", setup.players, [])
    public.effects = [read_effects(setup, cards) for cards in effects]
    public.played = log_of(read_cards(setup, position.optional("played", [])))
    public.spare_role_count = len(state.spare_roles)


def _read_turn(state: State, position: Field) -> None:
    """Reads whose move it is, and checks that the phase fits the pieces."""
    public = state.public
    to_move, draft = position.optional("to_move", 0), position.optional("draft", None)
    if (draft.value is not None) != (public.phase == DRAFT):
        raise draft.fault("it is given in the phase 'draft', and in no other.")
    if public.phase == OVER:
        if position.has("to_move") and to_move.value is not None:
            raise to_move.fault("nobody is to move once the game is over.")
        return
    public.to_move = to_move.number(0, public.setup.players - 1)
    gold_is_up = public.maze.has_card(public.maze.goal_cells[state.goals.index(GOLD)])
    if public.phase == (DIG if gold_is_up else DRAFT):
        raise position.fault("the gold is face up in a draft, and face down while players dig.")
    if public.phase == DIG and not state.dwarves[public.to_move].hand:
        raise to_move.fault(f"seat {public.to_move} has no card to play.")
    if public.phase == DRAFT:
        _read_draft(state, draft, to_move)


def _read_draft(state: State, draft: Field, to_move: Field) -> None:
    public = state.public
    draft.allow_only(("finisher", "offer"))
    roles = [dwarf.role for dwarf in state.dwarves]
    finisher = draft.required("finisher").number(0, len(roles) - 1)
    if roles[finisher] == SELFISH:
        raise draft.fault("there is no draft when the selfish dwarf finishes.")
    offer = _gold_cards(public.setup, draft.required("offer"), _MAX_OFFER)
    state.offer = sorted(offer, reverse=True)
    if not state.offer:
        raise draft.fault("its offer is empty.")
    miners = gold.drafting_miners(public, roles, public.to_move)
    if public.to_move not in miners:
        raise to_move.fault(f"seat {public.to_move} takes no part in the draft.")
    takers = gold.round_and_round(miners, len(state.offer))
    place, payouts = state.goals.index(GOLD), [0] * len(roles)
    public.outcomes = (
        Outcome(public.round, finisher, True, roles, public.maze, place, payouts, takers),
    )


def read_known(state: State, seat: int, known: Field) -> None:
    dwarf = state.dwarves[seat]
    dwarf.fellows = _read_fellows(state, seat, known)
    cells = [cell_text(cell) for cell in state.public.maze.goal_cells]
    for cell in known.optional("goals", []).items(0, 3):
        dwarf.note_mapped(cell.index_in(cells, "a goal's cell"))
    dwarf.discards = log_of(read_cards(state.public.setup, known.optional("discards", [])))
    listed = known.optional("passed_on", [])
    passed_on = _gold_cards(state.public.setup, listed, _MAX_OFFER if state.offer else 0)
    if passed_on and any(passed_on.count(card) < state.offer.count(card) for card in state.offer):
        raise listed.fault("the cards passed on must include all those still on offer.")
    dwarf.passed_on = picks.tally_of(passed_on)


def _read_fellows(state: State, seat: int, known: Field) -> tuple[int, ...] | None:
    public, setup = state.public, state.public.setup
    as_dealt = [it for it in range(setup.players) if public.has_its_dealt_role(it)]
    saboteurs = [it for it in as_dealt if state.dwarves[it].role == SABOTEUR]
    others = [it for it in saboteurs if it != seat]
    has_met = setup.saboteurs_know_each_other and seat in saboteurs
    listed = known.optional("fellow_saboteurs", others if has_met else None)
    if listed.value is None and not has_met:
        return None
    fellows = sorted(listed.seats(setup.players))
    may_have_met = has_met or (setup.saboteurs_know_each_other and seat not in as_dealt)
    if not may_have_met or seat in fellows or [it for it in fellows if it in as_dealt] != others:
        cause = "only with `saboteurs_know_each_other`, a saboteur knows just who the others were."
        raise listed.fault(cause)
    return tuple(fellows)
