# Compiled by mypyc.
"""What Saboteur 2 adds to the rules of legality: traps, ladders, actions, discards, thefts."""

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.core.action_buffer import ActionBuffer
from sobremesa.core.errors import GAME_OVER, LEGAL, Refusal
from sobremesa.games.saboteur.expansion.model import actions as added
from sobremesa.games.saboteur.expansion.model.state import THEFTS
from sobremesa.games.saboteur.expansion.rules import reasons
from sobremesa.games.saboteur.expansion.rules.reasons import REASONS
from sobremesa.games.saboteur.model import actions
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.model.state import DIG, OVER, PublicState, State
from sobremesa.games.saboteur.pieces.cards import (
    CARDS,
    FREE,
    HANDS_OFF,
    PATH,
    SWAP_ROLES,
    THEFT,
    TRAP,
    Card,
    is_a_ladder,
    is_an_added_action,
)
from sobremesa.games.saboteur.pieces.effects import THIEVING, TRAPPED, first_of, has, without_effect
from sobremesa.games.saboteur.pieces.hands import copies_in
from sobremesa.games.saboteur.pieces.maze import Maze, cell_of
from sobremesa.games.saboteur.rules import legal
from sobremesa.games.saboteur.rules.legal import Legality
from sobremesa.games.saboteur.rules.reasons import NO_SUCH_PLAYER, NOT_IN_HAND


class ExpansionLegality(Legality):
    def refusal(self, state: State, action: i64) -> Refusal | None:
        return REASONS[_against_moving(state.public, state.mover().hand, state.purses(), action)]

    def list_actions(self, found: ActionBuffer, state: State) -> None:
        if state.public.phase == DIG:
            _list_turns(found, state.public, state.mover().hand)
        elif state.public.phase == THEFTS:
            _list_thefts(found, state.public, state.purses())

    def list_known_actions(self, found: ActionBuffer, known: Knowledge) -> None:
        assert known.me is not None
        if known.public.phase == DIG:
            _list_turns(found, known.public, known.me.hand)
        elif known.public.phase == THEFTS:
            _list_thefts(found, known.public, known.shown_gold)


def _against_digging(effects: i64) -> i64:
    return legal.against_digging(effects) or (reasons.TRAPPED if has(effects, TRAPPED) else LEGAL)


def _against_a_ladder(maze: Maze, cell: i64, spot: i64, openings: i64) -> i64:
    """Gives the reason against laying a ladder there. A ladder need not be connected."""
    reason = legal.against_the_cell(maze, cell, spot)
    if reason != LEGAL:
        return reason
    return (
        reasons.BESIDE_A_GOAL
        if maze.is_beside_a_goal(cell)
        else legal.against_the_fit(openings, spot)
    )


def _against_an_action(public: PublicState, card: Card, seat: i64, effects: i64) -> i64:
    """Gives the reason against aiming the card at that seat, which has those effects."""
    if card.kind == THEFT:
        return reasons.ALREADY_THERE if has(public.effects[public.to_move], THIEVING) else LEGAL
    if card.kind == FREE or card.kind == HANDS_OFF:
        return _against_lifting(effects, card.effects)
    if card.kind == SWAP_ROLES:
        return LEGAL if public.spare_role_count else reasons.NO_SPARE_ROLE
    if seat == public.to_move:
        return reasons.NOT_ON_YOURSELF
    return reasons.ALREADY_THERE if card.kind == TRAP and has(effects, TRAPPED) else LEGAL


def _against_lifting(effects: i64, lifted: i64) -> i64:
    return LEGAL if has(effects, lifted) else reasons.NOT_THERE


def against_robbing(purses: list[int], thief: i64, victim: i64) -> i64:
    if victim == thief:
        return reasons.NOT_ON_YOURSELF
    return LEGAL if purses[victim] > 0 else reasons.NOTHING_TO_STEAL


def _against_moving(public: PublicState, hand: vec[i64], purses: list[int], action: i64) -> i64:
    verb, target = actions.verb_of(action), actions.target_of(action)
    if public.phase == OVER:
        return GAME_OVER
    if (public.phase == THEFTS) != (verb == added.STEAL):
        return reasons.NO_THEFTS if verb == added.STEAL else reasons.MUST_STEAL
    if verb == added.STEAL:
        if target >= public.setup.players:
            return NO_SUCH_PLAYER
        return against_robbing(purses, public.to_move, target)
    if not _holds_the_cards_of(hand, action):
        return NOT_IN_HAND
    if verb == added.CLEAR:
        return _against_lifting(public.effects[public.to_move], actions.effect_in(action))
    return _against_playing(public, action) if verb == actions.PLAY else LEGAL


def _holds_the_cards_of(hand: vec[i64], action: i64) -> bool:
    if actions.verb_of(action) == actions.PLAY:
        return copies_in(hand, actions.card_number_in(action)) > 0
    cards = added.discards_in(action)
    return all([cards.count(card) <= copies_in(hand, card) for card in cards])


def _against_playing(public: PublicState, action: i64) -> i64:
    maze, card, target = public.maze, actions.card_in(action), actions.target_of(action)
    if is_an_added_action(card):
        if target >= public.setup.players:
            return NO_SUCH_PLAYER
        return _against_an_action(public, card, target, public.effects[target])
    reason = _against_digging(public.effects[public.to_move]) if card.kind == PATH else LEGAL
    if reason == LEGAL and is_a_ladder(card):
        openings = actions.shape_in(action).openings
        return _against_a_ladder(maze, target, maze.spot_at(target), openings)
    return reason or legal.against_playing(public, action)


def _list_turns(found: ActionBuffer, public: PublicState, hand: vec[i64]) -> None:
    effects: i64 = public.effects[public.to_move]
    previous: i64 = -1
    for card in hand:
        if card != previous:
            _add_plays(found, public, effects, CARDS[card])
            found.add(actions.discard(card))
            previous = card
    _add_discards_of_several(found, hand, effects)


def _list_thefts(found: ActionBuffer, public: PublicState, purses: list[int]) -> None:
    for victim in range(len(purses)):
        found.add_if(against_robbing(purses, public.to_move, victim) == LEGAL, added.steal(victim))


def _add_plays(found: ActionBuffer, public: PublicState, effects: i64, card: Card) -> None:
    seat: i64
    if card.kind == PATH:
        if _against_digging(effects) != LEGAL:
            return
        if is_a_ladder(card):
            _add_ladders(found, public.maze, card)
        else:
            legal.add_placements(found, public, card)
    elif is_an_added_action(card):
        in_front = public.effects
        for seat in range(public.setup.players if card.aims_at_a_player else 1):
            is_legal = _against_an_action(public, card, seat, in_front[seat]) == LEGAL
            found.add_if(is_legal, actions.play(card.number, seat, card.effects))
    else:
        legal.add_plays(found, public, card)


def _add_ladders(found: ActionBuffer, maze: Maze, card: Card) -> None:
    for way in range(len(card.openings)):
        openings = card.openings[way]
        for spot in maze.spots:
            is_legal = _against_a_ladder(maze, cell_of(spot), spot, openings) == LEGAL
            found.add_if(is_legal, actions.play(card.number, cell_of(spot), way))


def _add_discards_of_several(found: ActionBuffer, hand: vec[i64], effects: i64) -> None:
    """Adds each discard of two or three cards, and each clearing, once.

    The hand is sorted, so a choice is new unless it passes over an equal card.
    """
    size = len(hand)
    for first in range(size - 1):
        low = hand[first]
        if first > 0 and low == hand[first - 1]:
            continue
        middle: i64 = -1
        for second in range(first + 1, size):
            is_new, middle = hand[second] != middle, hand[second]
            found.add_if(is_new, added.discard(low, middle))
            high: i64 = -1
            for third in range(second + 1, size):
                card = hand[third]
                found.add_if(is_new & (card != high), added.discard(low, middle, card))
                high = card
            left = effects
            while left:
                found.add_if(is_new, added.clear(first_of(left), low, middle))
                left = without_effect(left, first_of(left))
