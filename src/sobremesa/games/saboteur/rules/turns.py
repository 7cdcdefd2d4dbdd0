# Compiled by mypyc.
"""What a legal turn does: a card is played or discarded, one is drawn, and play moves on."""

from typing import Final

from mypy_extensions import i64

from sobremesa.games.saboteur.model import actions, events
from sobremesa.games.saboteur.model.events import announce, confide
from sobremesa.games.saboteur.model.state import Dwarf, PublicState, State
from sobremesa.games.saboteur.pieces.cards import (
    BREAK,
    EFFECT_CARDS,
    GOAL_SHAPES,
    GOLD,
    PATH,
    REPAIR,
    ROCKFALL,
    card_of,
)
from sobremesa.games.saboteur.pieces.effects import with_effect, without_effect
from sobremesa.games.saboteur.pieces.grid import EAST, NORTH, SOUTH, WEST, has_edge, neighbour
from sobremesa.games.saboteur.pieces.hands import with_card, without_card
from sobremesa.games.saboteur.pieces.maze import live_edges_at
from sobremesa.games.saboteur.pieces.shapes import Shape
from sobremesa.games.saboteur.rules.rounds import Rounds

_STONE_PREFERENCE: Final = [WEST, NORTH, SOUTH, EAST]


class Turns:
    def __init__(self, rounds: Rounds) -> None:
        self.rounds = rounds

    def make_move(self, state: State, action: i64) -> None:
        """Makes a move, which must be legal."""
        public, dwarf, verb = state.public, state.mover(), actions.verb_of(action)
        if verb == actions.TAKE:
            self.rounds.take_gold(state, actions.target_of(action))
            return
        if verb == actions.DISCARD:
            announce(public, events.DISCARDED, public.to_move, 1)
            discard(public, dwarf, actions.card_number_in(action))
        else:
            dwarf.hand = without_card(dwarf.hand, actions.card_number_in(action))
            if actions.card_in(action).kind != PATH:
                _play_action_card(state, dwarf, action)
            elif _reaches_the_gold(state, action):
                self.rounds.end_digging(state, gold_reached=True)
                return
        draw(state, dwarf)
        self.pass_the_turn(state)

    def pass_the_turn(self, state: State) -> None:
        public = state.public
        seat, last_seat = public.to_move, public.setup.players - 1
        for _ in state.dwarves:
            seat = 0 if seat == last_seat else seat + 1
            if len(state.dwarves[seat].hand) > 0:
                public.to_move = seat
                return
        self.rounds.end_digging(state, gold_reached=False)


def discard(public: PublicState, dwarf: Dwarf, card: i64) -> None:
    dwarf.hand = without_card(dwarf.hand, card)
    dwarf.discards = dwarf.discards.then(card)
    confide(public, dwarf, events.DROPPED, card)


def _reaches_the_gold(state: State, action: i64) -> bool:
    """Lays the path card, and turns up the goals that it leads to."""
    public, cell = state.public, actions.target_of(action)
    public.maze = public.maze.with_card(cell, actions.shape_in(action))
    announce(public, events.PLAYED, public.to_move, action)
    return _turn_up_goals(state, cell)


def _play_action_card(state: State, dwarf: Dwarf, action: i64) -> None:
    public, card, target = state.public, actions.card_in(action), actions.target_of(action)
    if card.kind == ROCKFALL:
        _bring_down(public, action)
        return
    announce(public, events.PLAYED, public.to_move, action)
    if card.kind == BREAK:
        public.effects[target] = with_effect(public.effects[target], card.effects)
        return
    public.played = public.played.then(card.number)
    if card.kind == REPAIR:
        remove_effect(public, target, actions.effect_in(action))
    else:
        place = public.maze.goal_cells.index(target)
        dwarf.note_mapped(place)
        confide(public, dwarf, events.SAW, state.goals[place])


def _bring_down(public: PublicState, action: i64) -> None:
    buried = public.maze.shape_at(actions.target_of(action))
    assert buried is not None
    public.maze = public.maze.without(actions.target_of(action))
    public.played = public.played.then(actions.card_number_in(action)).then(card_of(buried))
    announce(public, events.PLAYED, public.to_move, action, buried.number)


def remove_effect(public: PublicState, seat: i64, effect: i64) -> None:
    public.effects[seat] = without_effect(public.effects[seat], effect)
    public.played = public.played.then(EFFECT_CARDS[effect])


def _turn_up_goals(state: State, laid_at: i64) -> bool:
    """Turns up every goal that a live tunnel opens onto. True if the gold is among them."""
    public = state.public
    gold_reached = False
    while public.maze.opens_onto_a_goal:
        for place, cell in enumerate(public.maze.goal_cells):
            approaches = live_edges_at(public.maze.site_at(cell))
            if approaches:
                goal = state.goals[place]
                lying = _goal_facing(goal, _entrance(cell, approaches, laid_at))
                public.maze = public.maze.with_card(cell, lying)
                announce(public, events.GOAL_TURNED, public.to_move, cell, lying.number)
                gold_reached = gold_reached or goal == GOLD
    return gold_reached


def _entrance(goal_cell: i64, approaches: i64, laid_at: i64) -> i64:
    """Picks the edge that a goal must open: toward the card just laid, if that reaches it."""
    edges = [edge for edge in _STONE_PREFERENCE if has_edge(approaches, edge)]
    for edge in edges:
        if neighbour(goal_cell, edge) == laid_at:
            return edge
    return edges[0]


def _goal_facing(goal: i64, edge: i64) -> Shape:
    ways = GOAL_SHAPES[goal]
    return ways[0] if ways[0].opens_to(edge) else ways[1]


def draw(state: State, dwarf: Dwarf) -> None:
    if state.deck:
        card: i64 = state.deck.pop()
        dwarf.hand = with_card(dwarf.hand, card)
        confide(state.public, dwarf, events.DREW, card)
