"""A style that training never sees: someone wary, who keeps the best cards and shuns discarders."""

import random
from collections import Counter
from typing import Any

import sobremesa
from sobremesa import View


def hoarder_move(view: View, seed: str) -> str:
    luck, moves = random.Random(f"{seed} {view.event_count}"), view.legal_moves
    if not view.game.startswith("saboteur"):
        return sobremesa.bot("easy" if luck.random() < 0.3 else "normal", seed).choose(view)
    facts = view.as_dict()
    return max(moves, key=lambda move: _appeal(move, facts) + 2 * luck.random())


def _appeal(move: str, facts: dict[str, Any]) -> float:
    """As a saboteur it discards its tunnels, until a card lies past x = 3."""
    card, target, *_ = [*move.split(), ""]
    events, me, wrecks = facts["events"], facts["seat"], facts["role"] == "saboteur"
    front = max([0, *(_cell(it["cell"])[0] for it in events if it["type"] == "path")])
    shirked = Counter(it["seat"] for it in events if it["type"] == "discard")
    shirked.subtract(it["seat"] for it in events if it["type"] == "path")
    gold = [_cell(cell)[1] for cell, goal in facts["goals"].items() if goal == "gold"] or [0]
    if card == "take":
        return 9 * int(target)
    if card.startswith(("break", "repair")) or card in ("trap", "free"):
        dislike = -9 if int(target) == me else shirked[int(target)] * (-2 if wrecks else 2)
        return dislike + 1 if card.startswith("break") or card == "trap" else 3 - dislike
    if card == "rockfall":
        return 7 - abs(front - _cell(target)[0]) if wrecks and front > 5 else -2
    if card[0].isupper():
        (column, row), edges = _cell(target), card.split(":")[0]
        is_open = "+" not in edges and len(edges) > 1
        nearness = 4 + 2 * (column - front) - abs(row - gold[0]) * front / 6
        if wrecks:
            return nearness + 2 if front > 3 and not is_open else 0
        return nearness + 3 * ("E" in edges) - (len(edges) > 3) * (6 - front) if is_open else -3
    if card == "map":
        return 6 if front > 3 and facts["goals"].get(target) is None else -1
    return 2 if card == "theft" else 1 + (("+" in target) != wrecks) if card == "discard" else -1


def _cell(text: str) -> tuple[int, int]:
    column, row = text.split(",")
    return int(column), int(row)
