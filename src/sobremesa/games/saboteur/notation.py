"""Moves as text: `NW 3,-1`, `break-pick 2`, `repair-pick-lamp 2 lamp`, `discard map`, `take 3`."""

from sobremesa.core.errors import MalformedMove
from sobremesa.core.words import count_in
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import (
    CARD_NAMED,
    CARDS,
    EFFECT_CARDS,
    PATH,
    THEFT,
    TOOL_NAMED,
    TOOL_NAMES,
    Card,
    card_names,
)
from sobremesa.games.saboteur.grid import REACH, cell_at, cell_text, parse_cell


def spell(action: int) -> str:
    verb, card, target = actions.verb_of(action), actions.card_in(action), actions.target_of(action)
    if verb == actions.TAKE or verb == actions.STEAL:
        return f"{'take' if verb == actions.TAKE else 'steal'} {target}"
    if verb != actions.PLAY:
        cards = " ".join(sorted(card_names(actions.discards_in(action))))
        if verb == actions.DISCARD:
            return f"discard {cards}"
        return f"clear {CARDS[EFFECT_CARDS[actions.effect_in(action)]].name} {cards}"
    if card.aims_at_a_cell:
        name = actions.shape_in(action).name if card.kind == PATH else card.name
        return f"{name} {cell_text(target)}"
    if card.names_two_tools:
        return f"{card.name} {target} {TOOL_NAMES[actions.effect_in(action)]}"
    return card.name if card.kind == THEFT else f"{card.name} {target}"


def parse(move: str, expanded: bool) -> int:
    words = move.split()
    action = _action_in(words[0], words[1:]) if words else None
    if action is None or not actions.is_well_formed(action, expanded):
        raise MalformedMove(move)
    return action


def _action_in(first: str, rest: list[str]) -> int | None:
    if first in CARD_NAMED:
        return _play_in(CARD_NAMED[first], first, rest)
    if first == "take" or first == "steal":
        number = count_in(rest[0]) if len(rest) == 1 else None
        if number is None:
            return None
        return actions.take(number) if first == "take" else actions.steal(number)
    if not 1 <= len(rest) <= 3 or any([word not in CARD_NAMED for word in rest]):
        return None
    cards = [CARD_NAMED[word].number for word in rest]
    if first == "discard":
        padded = [*sorted(cards), -1, -1]
        return actions.discard(padded[0], padded[1], padded[2])
    if first == "clear" and len(cards) == 3 and cards[0] in EFFECT_CARDS.values():
        return actions.clear(CARDS[cards[0]].effects, min(cards[1:]), max(cards[1:]))
    return None


def _play_in(card: Card, written: str, rest: list[str]) -> int | None:
    if len(rest) != (0 if card.kind == THEFT else 2 if card.names_two_tools else 1):
        return None
    if card.kind == THEFT:
        return actions.play(card.number, 0)
    if not card.aims_at_a_cell:
        seat = count_in(rest[0])
        effect = TOOL_NAMED.get(rest[1], 0) if card.names_two_tools else card.effects
        return None if seat is None else actions.play(card.number, seat, effect)
    place = parse_cell(rest[0])
    if place is None or max(abs(place[0]), abs(place[1])) > REACH:
        return None
    return actions.play(card.number, cell_at(place[0], place[1]), 0 if written == card.name else 1)
