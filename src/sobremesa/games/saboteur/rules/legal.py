# Compiled by mypyc.
"""Which moves are legal. Each rule gives its reason against a move, and a list keeps the rest."""

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.core.action_buffer import ActionBuffer
from sobremesa.core.errors import GAME_OVER, LEGAL, Refusal
from sobremesa.games.saboteur.model import actions
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.model.state import DIG, DRAFT, OVER, PublicState, State
from sobremesa.games.saboteur.pieces.cards import (
    BREAK,
    CARDS,
    GOLD_VALUES,
    MAP,
    PATH,
    REPAIR,
    ROCKFALL,
    Card,
)
from sobremesa.games.saboteur.pieces.effects import BROKEN_TOOLS, has
from sobremesa.games.saboteur.pieces.hands import copies_in
from sobremesa.games.saboteur.pieces.maze import (
    NO_SITE,
    Maze,
    cell_of,
    is_card,
    live_edges_at,
    matches,
)
from sobremesa.games.saboteur.rules import reasons
from sobremesa.games.saboteur.rules.reasons import REASONS


class Legality:
    def refusal(self, state: State, action: i64) -> Refusal | None:
        """Returns why the seat to move may not make this well-formed move, or None if it may."""
        reason = _against_moving(state.public, state.mover().hand, state.offer, action)
        return REASONS[reason]

    def list_actions(self, found: ActionBuffer, state: State) -> None:
        if state.public.phase == DIG:
            _list_turns(found, state.public, state.mover().hand)
        elif state.public.phase == DRAFT:
            _list_takes(found, state.offer)

    def list_known_actions(self, found: ActionBuffer, known: Knowledge) -> None:
        """Lists the same actions from the knowledge of the seat to move."""
        assert known.me is not None
        if known.public.phase == DIG:
            _list_turns(found, known.public, known.me.hand)
        elif known.public.phase == DRAFT:
            _list_takes(found, known.offer)


def against_digging(effects: i64) -> i64:
    return reasons.TOOL_BROKEN if has(effects, BROKEN_TOOLS) else LEGAL


def against_the_cell(maze: Maze, cell: i64, spot: i64) -> i64:
    if is_card(spot) or maze.is_goal(cell):
        return reasons.CELL_TAKEN
    return reasons.NOT_TOUCHING if spot == NO_SITE else LEGAL


def against_the_fit(openings: i64, site: i64) -> i64:
    return LEGAL if matches(openings, site) else reasons.MISMATCH


def _against_laying(maze: Maze, cell: i64, spot: i64, openings: i64, is_loose: bool) -> i64:
    reason = against_the_cell(maze, cell, spot)
    if reason != LEGAL:
        return reason
    if live_edges_at(spot) == 0 and not is_loose:
        return reasons.NOT_CONNECTED
    return against_the_fit(openings, spot)


def _against_breaking(is_own: bool, effects: i64, tool: i64) -> i64:
    if is_own:
        return reasons.OWN_TOOL
    return reasons.ALREADY_BROKEN if has(effects, tool) else LEGAL


def _against_repairing(effects: i64, tool: i64) -> i64:
    return LEGAL if has(effects, tool) else reasons.NOT_BROKEN


def _against_a_map(maze: Maze, cell: i64) -> i64:
    return LEGAL if maze.is_face_down_goal(cell) else reasons.NOT_A_HIDDEN_GOAL


def _against_a_rockfall(maze: Maze, spot: i64) -> i64:
    return LEGAL if maze.is_path_card(spot) else reasons.NOT_REMOVABLE


def _against_taking(offer: list[int], nuggets: int) -> i64:
    return LEGAL if nuggets in offer else reasons.NOT_ON_OFFER


def _against_moving(public: PublicState, hand: vec[i64], offer: list[int], action: i64) -> i64:
    verb = actions.verb_of(action)
    if public.phase == OVER:
        return GAME_OVER
    if public.phase == DRAFT:
        if verb != actions.TAKE:
            return reasons.MUST_TAKE_GOLD
        return _against_taking(offer, actions.target_of(action))
    if verb == actions.TAKE:
        return reasons.NO_DRAFT
    if not copies_in(hand, actions.card_number_in(action)):
        return reasons.NOT_IN_HAND
    return against_playing(public, action) if verb == actions.PLAY else LEGAL


def against_playing(public: PublicState, action: i64) -> i64:
    maze, card, target = public.maze, actions.card_in(action), actions.target_of(action)
    if card.kind == PATH:
        openings = actions.shape_in(action).openings
        return against_digging(public.effects[public.to_move]) or _against_laying(
            maze, target, maze.spot_at(target), openings, public.setup.loose_paths
        )
    if card.kind == MAP:
        return _against_a_map(maze, target)
    if card.kind == ROCKFALL:
        return _against_a_rockfall(maze, maze.spot_at(target))
    if target >= public.setup.players:
        return reasons.NO_SUCH_PLAYER
    effects, tool = public.effects[target], actions.effect_in(action)
    if card.kind == BREAK:
        return _against_breaking(target == public.to_move, effects, tool)
    return _against_repairing(effects, tool)


def _list_turns(found: ActionBuffer, public: PublicState, hand: vec[i64]) -> None:
    previous: i64 = -1
    for card in hand:
        if card != previous:
            add_plays(found, public, CARDS[card])
            found.add(actions.discard(card))
            previous = card


def _list_takes(found: ActionBuffer, offer: list[int]) -> None:
    for nuggets in GOLD_VALUES:
        found.add_if(_against_taking(offer, nuggets) == LEGAL, actions.take(nuggets))


def add_plays(found: ActionBuffer, public: PublicState, card: Card) -> None:
    maze, number = public.maze, card.number
    seat: i64
    if card.kind == PATH:
        if against_digging(public.effects[public.to_move]) == LEGAL:
            add_placements(found, public, card)
    elif card.kind == BREAK:
        for seat in range(public.setup.players):
            reason = _against_breaking(seat == public.to_move, public.effects[seat], card.effects)
            found.add_if(reason == LEGAL, actions.play(number, seat, card.effects))
    elif card.kind == REPAIR:
        for seat in range(public.setup.players):
            effects: i64 = public.effects[seat]
            for tool in card.choices:
                is_legal = _against_repairing(effects, tool) == LEGAL
                found.add_if(is_legal, actions.play(number, seat, tool))
    elif card.kind == MAP:
        for cell in maze.goal_cells:
            found.add_if(_against_a_map(maze, cell) == LEGAL, actions.play(number, cell))
    else:
        for spot in maze.spots:
            is_legal = _against_a_rockfall(maze, spot) == LEGAL
            found.add_if(is_legal, actions.play(number, cell_of(spot)))


def add_placements(found: ActionBuffer, public: PublicState, card: Card) -> None:
    maze, is_loose, number = public.maze, public.setup.loose_paths, card.number
    # Trying only the open ends is a short cut: no other spot could be connected.
    spots = maze.spots if is_loose else maze.ends
    for way in range(len(card.openings)):
        openings = card.openings[way]
        for spot in spots:
            is_legal = _against_laying(maze, cell_of(spot), spot, openings, is_loose) == LEGAL
            found.add_if(is_legal, actions.play(number, cell_of(spot), way))
