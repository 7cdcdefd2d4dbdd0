"""What a legal turn does: a card is played or discarded, one is drawn, and play moves on."""

from typing import Final

from sobremesa.core.errors import IllegalMove, MalformedMove
from sobremesa.games.saboteur import actions, events
from sobremesa.games.saboteur.cards import (
    BREAK,
    GOAL_SHAPES,
    GOLD,
    MAP,
    PATH,
    REPAIR,
    break_cards,
    card_of,
)
from sobremesa.games.saboteur.events import announce, confide
from sobremesa.games.saboteur.grid import EAST, NORTH, SOUTH, WEST, neighbour
from sobremesa.games.saboteur.legal import refusal
from sobremesa.games.saboteur.maze import live_edges_at
from sobremesa.games.saboteur.notation import spell
from sobremesa.games.saboteur.rounds import end_digging, take_gold
from sobremesa.games.saboteur.shapes import Shape
from sobremesa.games.saboteur.state import Dwarf, State

_STONE_PREFERENCE: Final = [WEST, NORTH, SOUTH, EAST]


def make_move(state: State, action: int) -> None:
    if not actions.is_well_formed(action):
        raise MalformedMove(action)
    top = state.top
    dwarf = state.dwarves[top.to_move]
    reason = refusal(top, dwarf.hand, state.offer, action)
    if reason is not None:
        raise IllegalMove(reason, spell(action))
    if actions.verb_of(action) == actions.TAKE:
        take_gold(state, actions.target_of(action))
        return

    card = actions.card_in(action)
    dwarf.hand.remove(card.number)
    if actions.verb_of(action) == actions.DISCARD:
        dwarf.discards = dwarf.discards.then(card.number)
        announce(top, events.DISCARDED, top.to_move)
        confide(top, dwarf, events.DROPPED, card.number)
    elif card.kind == PATH:
        cell = actions.target_of(action)
        top.maze = top.maze.with_card(cell, actions.shape_in(action))
        announce(top, events.PLAYED, top.to_move, action)
        if _turn_up_goals(state, cell):
            end_digging(state, gold_reached=True)
            return
    else:
        _play_action_card(state, dwarf, action)
    _draw(state, dwarf)
    _pass_the_turn(state)


def _play_action_card(state: State, dwarf: Dwarf, action: int) -> None:
    top = state.top
    card, target = actions.card_in(action), actions.target_of(action)
    if card.kind == BREAK:
        top.broken[target] |= card.tools
        announce(top, events.PLAYED, top.to_move, action)
        return
    top.played = top.played.then(card.number)
    if card.kind == REPAIR:
        tool = actions.tool_in(action)
        top.broken[target] &= ~tool
        top.played = top.played.then(break_cards(tool)[0])
        announce(top, events.PLAYED, top.to_move, action)
    elif card.kind == MAP:
        place = top.maze.goal_cells.index(target)
        dwarf.mapped |= 1 << place
        announce(top, events.PLAYED, top.to_move, action)
        confide(top, dwarf, events.SAW, state.goals[place])
    else:
        buried = top.maze.shape_at(target)
        assert buried is not None
        top.maze = top.maze.without(target)
        top.played = top.played.then(card_of(buried))
        announce(top, events.PLAYED, top.to_move, action, buried.number)


def _turn_up_goals(state: State, laid_at: int) -> bool:
    """Turns up every goal that a live tunnel opens onto. True if the gold is among them."""
    top = state.top
    gold_reached = False
    turned_one = True
    while turned_one:
        turned_one = False
        for place, cell in enumerate(top.maze.goal_cells):
            approaches = live_edges_at(top.maze.site_at(cell))
            if approaches:
                goal = state.goals[place]
                lying = _goal_facing(goal, _entrance(cell, approaches, laid_at))
                top.maze = top.maze.with_card(cell, lying)
                announce(top, events.GOAL_TURNED, top.to_move, cell, lying.number)
                gold_reached = gold_reached or goal == GOLD
                turned_one = True
    return gold_reached


def _entrance(goal_cell: int, approaches: int, laid_at: int) -> int:
    """The edge that a goal must open: toward the card just laid, if that card reaches it."""
    edges = [edge for edge in _STONE_PREFERENCE if approaches & edge]
    for edge in edges:
        if neighbour(goal_cell, edge) == laid_at:
            return edge
    return edges[0]


def _goal_facing(goal: int, edge: int) -> Shape:
    ways = GOAL_SHAPES[goal]
    return ways[0] if ways[0].opens_to(edge) else ways[1]


def _draw(state: State, dwarf: Dwarf) -> None:
    if state.deck:
        card = state.deck.pop()
        place = len(dwarf.hand)
        while place > 0 and dwarf.hand[place - 1] > card:
            place -= 1
        dwarf.hand.insert(place, card)
        confide(state.top, dwarf, events.DREW, card)


def _pass_the_turn(state: State) -> None:
    top = state.top
    for step in range(1, top.setup.players + 1):
        seat = (top.to_move + step) % top.setup.players
        if state.dwarves[seat].hand:
            top.to_move = seat
            return
    end_digging(state, gold_reached=False)
