# Compiled by mypyc.
"""Moves as text: `NW 3,-1`, `break-pick 2`, `repair-pick-lamp 2 lamp`, `discard map`, `take 3`."""

from sobremesa.core.words import count_in
from sobremesa.games.saboteur.model import actions
from sobremesa.games.saboteur.pieces.cards import CARD_NAMED, PATH, Card
from sobremesa.games.saboteur.pieces.effects import TOOL_NAMED, TOOL_NAMES
from sobremesa.games.saboteur.pieces.grid import REACH, cell_at, cell_text, parse_cell


def spell(action: int) -> str:
    verb, card, target = actions.verb_of(action), actions.card_in(action), actions.target_of(action)
    if verb == actions.TAKE:
        return f"take {target}"
    if verb == actions.DISCARD:
        return f"discard {card.name}"
    if card.aims_at_a_cell:
        name = actions.shape_in(action).name if card.kind == PATH else card.name
        return f"{name} {cell_text(target)}"
    if card.names_two_tools:
        return f"{card.name} {target} {TOOL_NAMES[actions.effect_in(action)]}"
    return f"{card.name} {target}" if card.aims_at_a_player else card.name


def action_in(first: str, rest: list[str]) -> int | None:
    """From a move's words. It may not be well formed."""
    if first in CARD_NAMED:
        return _play_in(CARD_NAMED[first], first, rest)
    if len(rest) != 1:
        return None
    if first == "discard" and rest[0] in CARD_NAMED:
        return actions.discard(CARD_NAMED[rest[0]].number)
    nuggets = count_in(rest[0])
    return actions.take(nuggets) if first == "take" and nuggets is not None else None


def _play_in(card: Card, written: str, rest: list[str]) -> int | None:
    if not (card.aims_at_a_cell or card.aims_at_a_player):
        return None if rest else actions.play(card.number, 0)
    if len(rest) != (2 if card.names_two_tools else 1):
        return None
    if card.aims_at_a_player:
        seat = count_in(rest[0])
        effect = TOOL_NAMED.get(rest[1], 0) if card.names_two_tools else card.effects
        return None if seat is None else actions.play(card.number, seat, effect)
    place = parse_cell(rest[0])
    if place is None or max(abs(place[0]), abs(place[1])) > REACH:
        return None
    return actions.play(card.number, cell_at(place[0], place[1]), 0 if written == card.name else 1)
