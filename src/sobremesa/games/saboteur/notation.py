"""Moves as text: `NW 3,-1`, `break-pick 2`, `repair-pick-lamp 2 lamp`, `discard map`, `take 3`."""

from sobremesa.core.errors import MalformedMove
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import BREAK, CARD_NAMED, PATH, REPAIR, TOOL_NAMED, TOOL_NAMES
from sobremesa.games.saboteur.grid import REACH, cell_at, cell_text, parse_cell


def spell(action: int) -> str:
    if not actions.is_well_formed(action):
        raise MalformedMove(action)
    card, target = actions.card_in(action), actions.target_of(action)
    if actions.verb_of(action) == actions.TAKE:
        return f"take {target}"
    if actions.verb_of(action) == actions.DISCARD:
        return f"discard {card.name}"
    if card.kind == PATH:
        return f"{actions.shape_in(action).name} {cell_text(target)}"
    if card.names_two_tools:
        return f"{card.name} {target} {TOOL_NAMES[actions.tool_in(action)]}"
    if card.kind == BREAK or card.kind == REPAIR:
        return f"{card.name} {target}"
    return f"{card.name} {cell_text(target)}"


def parse(move: str) -> int:
    words = move.split()
    action = _action_in(words) if 2 <= len(words) <= 3 else None
    if action is None or not actions.is_well_formed(action):
        raise MalformedMove(move)
    return action


def _action_in(words: list[str]) -> int | None:
    card = CARD_NAMED.get(words[0])
    if len(words) != (3 if card is not None and card.names_two_tools else 2):
        return None
    if words[0] == "discard":
        dropped = CARD_NAMED.get(words[1])
        return None if dropped is None else actions.discard(dropped.number)
    if words[0] == "take":
        nuggets = _count(words[1])
        return None if nuggets is None else actions.take(nuggets)
    if card is None:
        return None
    if card.kind == BREAK or card.kind == REPAIR:
        seat = _count(words[1])
        tool = TOOL_NAMED.get(words[2], 0) if card.names_two_tools else card.tools
        return None if seat is None else actions.play(card.number, seat, tool)
    place = parse_cell(words[1])
    if place is None or max(abs(place[0]), abs(place[1])) > REACH:
        return None
    way = 0 if words[0] == card.name else 1
    return actions.play(card.number, cell_at(place[0], place[1]), way)


def _count(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() else None
