"""A style that training never sees: someone stubborn, who pays back every harm and favour."""

import random
from typing import Any

import sobremesa
from sobremesa import View


def grudge_move(view: View, seed: str) -> str:
    luck, moves = random.Random(f"{seed} {view.event_count}"), view.legal_moves
    if not view.game.startswith("saboteur"):
        return sobremesa.bot("easy" if luck.random() < 0.3 else "normal", seed).choose(view)
    facts, hunch = view.as_dict(), random.Random(seed).choice([-2, 0, 2])
    seen = [_cell(cell)[1] for cell, goal in facts["goals"].items() if goal == "gold"]
    # As a saboteur it helps and harms by fits, more often harming as the round goes on.
    wrecks = facts["role"] == "saboteur" and luck.random() < len(facts["events"]) / 25
    row = seen[0] if seen else hunch
    return max(moves, key=lambda move: _appeal(move, facts, row, wrecks) + 1.5 * luck.random())


def _appeal(move: str, facts: dict[str, Any], gold_row: int, wrecks: bool) -> float:
    card, target, *_ = [*move.split(), ""]
    events, me = facts["events"], facts["seat"]
    front = max([0, *(_cell(it["cell"])[0] for it in events if it["type"] == "path")])
    enemies, friends = (
        [it["seat"] for it in events if it["type"] == kind and it["target"] == me]
        for kind in ("break", "repair")
    )
    if card == "take":
        return 9 * int(target)
    if card.startswith("break") or card == "trap":
        is_spared = int(target) in (me, *friends)
        return -9 if is_spared else 9 * (int(target) in enemies) + 6 * wrecks - 1
    if card.startswith("repair") or card == "free":
        is_owed = int(target) in (me, *friends)
        return -9 if int(target) in enemies else 10 if is_owed else 4 - 5 * wrecks
    if card == "rockfall":
        return 6 - abs(front - _cell(target)[0]) if wrecks else -2
    if card[0].isupper():
        (column, row), edges = _cell(target), card.split(":")[0]
        onward = ("E" in edges and column < 8) or ("S" if row < gold_row else "N") in edges
        nearness = 6 + 2 * (column - front) - abs(row - gold_row) / 2
        return nearness + 2 * onward if ("+" not in edges and len(edges) > 1) != wrecks else -3
    if card == "map":
        return 3 + 4 * (_cell(target)[1] == gold_row) if facts["goals"].get(target) is None else -2
    return 1 if card in ("discard", "theft") else -1


def _cell(text: str) -> tuple[int, int]:
    column, row = text.split(",")
    return int(column), int(row)
