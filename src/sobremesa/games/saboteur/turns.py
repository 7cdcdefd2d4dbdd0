"""What a legal turn does: a card is played or discarded, one is drawn, and play moves on."""

from typing import Final

from sobremesa.core.errors import IllegalMove, MalformedMove
from sobremesa.games.saboteur import actions, events
from sobremesa.games.saboteur.cards import (
    BREAK,
    EFFECT_CARDS,
    GOAL_SHAPES,
    GOLD,
    INSPECT,
    MAP,
    PATH,
    REPAIR,
    ROCKFALL,
    SWAP_HANDS,
    SWAP_ROLES,
    THEFT,
    THIEVING,
    card_of,
)
from sobremesa.games.saboteur.events import announce, confide
from sobremesa.games.saboteur.expansion import memory, swaps
from sobremesa.games.saboteur.grid import EAST, NORTH, SOUTH, WEST, neighbour
from sobremesa.games.saboteur.legal import refusal
from sobremesa.games.saboteur.maze import live_edges_at
from sobremesa.games.saboteur.notation import spell
from sobremesa.games.saboteur.rounds import end_digging, steal, take_gold
from sobremesa.games.saboteur.shapes import Shape
from sobremesa.games.saboteur.state import Dwarf, State, Tabletop

_STONE_PREFERENCE: Final = [WEST, NORTH, SOUTH, EAST]


def make_move(state: State, action: int) -> None:
    top = state.top
    if not actions.is_well_formed(action, top.setup.expanded):
        raise MalformedMove(action)
    dwarf = state.dwarves[top.to_move]
    reason = refusal(top, dwarf.hand, state.loot(), action)
    if reason is not None:
        raise IllegalMove(reason, spell(action))
    verb = actions.verb_of(action)
    if verb == actions.PLAY:
        _play_card(state, dwarf, action)
    elif verb == actions.TAKE:
        take_gold(state, actions.target_of(action))
    elif verb == actions.STEAL:
        steal(state, actions.target_of(action))
    else:
        _discard(state, dwarf, action)


def _discard(state: State, dwarf: Dwarf, action: int) -> None:
    top = state.top
    cards = actions.discards_in(action)
    clears = actions.verb_of(action) == actions.CLEAR
    if clears:
        _remove_effect(top, top.to_move, actions.effect_in(action))
        announce(top, events.CLEARED, top.to_move, actions.effect_in(action))
    else:
        announce(top, events.DISCARDED, top.to_move, len(cards))
    for card in cards:
        dwarf.hand.remove(card)
        dwarf.discards = dwarf.discards.then(card)
        confide(top, dwarf, events.DROPPED, card)
    if top.setup.expanded:
        memory.see_cards_leave(state, memory.FACE_DOWN, len(cards))
    for _ in range(1 if clears else len(cards)):
        _draw(state, dwarf)
    _pass_the_turn(state)


def _play_card(state: State, dwarf: Dwarf, action: int) -> None:
    top = state.top
    card, target = actions.card_in(action), actions.target_of(action)
    dwarf.hand.remove(card.number)
    if top.setup.expanded:
        memory.see_cards_leave(state, card.number, 1)
    if card.kind == PATH:
        top.maze = top.maze.with_card(target, actions.shape_in(action))
        announce(top, events.PLAYED, top.to_move, action)
        if _turn_up_goals(state, target):
            end_digging(state, gold_reached=True)
            return
    elif card.kind == ROCKFALL:
        _bring_down(top, action)
    else:
        announce(top, events.PLAYED, top.to_move, action)
        _play_action_card(state, dwarf, action)
    _draw(state, state.dwarves[target] if card.kind == SWAP_HANDS else dwarf)
    _pass_the_turn(state)


def _bring_down(top: Tabletop, action: int) -> None:
    buried = top.maze.shape_at(actions.target_of(action))
    assert buried is not None
    top.maze = top.maze.without(actions.target_of(action))
    top.played = top.played.then(actions.card_in(action).number).then(card_of(buried))
    announce(top, events.PLAYED, top.to_move, action, buried.number)


def _play_action_card(state: State, dwarf: Dwarf, action: int) -> None:
    top = state.top
    card, target = actions.card_in(action), actions.target_of(action)
    if card.kind == BREAK:
        top.effects[target] |= card.effects
        return
    if card.kind == THEFT:
        top.effects[top.to_move] |= THIEVING
        top.thieves = (*top.thieves, top.to_move)
        return
    top.played = top.played.then(card.number)
    if card.kind == REPAIR:
        _remove_effect(top, target, actions.effect_in(action))
    elif card.kind == MAP:
        place = top.maze.goal_cells.index(target)
        dwarf.mapped |= 1 << place
        confide(top, dwarf, events.SAW, state.goals[place])
    elif card.kind == INSPECT:
        swaps.inspect(state, target)
    elif card.kind == SWAP_ROLES:
        swaps.swap_role(state, target)
    else:
        swaps.swap_hands(state, target)


def _remove_effect(top: Tabletop, seat: int, effect: int) -> None:
    top.effects[seat] &= ~effect
    top.played = top.played.then(EFFECT_CARDS[effect])
    if effect == THIEVING:
        top.thieves = tuple([thief for thief in top.thieves if thief != seat])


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
