"""A style that training never sees: someone who follows the table, and turns late."""

import random
from typing import Any

import sobremesa
from sobremesa import View


def copycat_move(view: View, seed: str) -> str:
    luck, moves = random.Random(f"{seed} {view.event_count}"), view.legal_moves
    if not view.game.startswith("saboteur"):
        return sobremesa.bot("easy" if luck.random() < 0.3 else "normal", seed).choose(view)
    facts = view.as_dict()
    return max(moves, key=lambda move: _appeal(move, facts) + 2 * luck.random())


def _appeal(move: str, facts: dict[str, Any]) -> float:
    """It digs by the newest card, and joins in against whoever last broke a tool.

    As a saboteur it helps until a card lies past x = 4.
    """
    card, target, *_ = [*move.split(), ""]
    events, me = facts["events"], facts["seat"]
    laid = [(0, 0), *(_cell(it["cell"]) for it in events if it["type"] == "path")]
    breakers = [it["seat"] for it in events if it["type"] == "break"][-1:]
    wrecks = facts["role"] == "saboteur" and max(laid)[0] > 4
    fashion = 3.0 if card.startswith(events[-1]["type"]) else 0.0
    if card == "take":
        return 9 * int(target)
    if card.startswith("break") and int(target) != me:
        return fashion + (9 * wrecks if int(target) not in breakers else 8 * (not wrecks)) - 1
    if card.startswith("repair") or card == "free":
        return 14 if int(target) == me else fashion + 6 * (int(target) not in breakers) - 6 * wrecks
    if card == "rockfall":
        return 4 + _cell(target)[0] if wrecks else -2
    if card[0].isupper():
        (column, row), (last_column, last_row) = _cell(target), laid[-1]
        is_open = "+" not in card and len(card.split(":")[0]) > 1
        nearness = 7 + (column - last_column) - abs(row - last_row) - abs(row) / 3
        return nearness + 2 * ("E" in card) if is_open != wrecks else -3
    if card == "map":
        return fashion + 5 * ("gold" not in facts["goals"].values())
    return fashion + 2 if card == "discard" else -1


def _cell(text: str) -> tuple[int, int]:
    column, row = text.split(",")
    return int(column), int(row)
