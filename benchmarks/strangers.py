"""Styles of playing Saboteur that training never sees."""

import random
from collections import Counter
from typing import Any

import sobremesa
from sobremesa import View


def strangers_move(style: str, view: View, seed: str) -> str:
    rng, moves = random.Random(f"{seed} {view.event_count}"), view.legal_moves
    if not view.game.startswith("saboteur"):
        return sobremesa.bot("easy" if rng.random() < 0.3 else "normal", seed).choose(view)
    facts = view.as_dict()

    def appeal(move: str) -> float:
        card, target, *_ = [*move.split(), ""]
        return 9 * int(target) if card == "take" else STRANGERS[style](card, target, facts)

    return max(moves, key=lambda move: appeal(move) + 2 * rng.random())


def _to_a_hoarder(card: str, target: str, facts: dict[str, Any]) -> float:
    """It keeps its best cards and shuns discarders. As a saboteur it waits until x = 4 is dug."""
    events, me, wrecks = facts["events"], facts["seat"], facts["role"] == "saboteur"
    front = _front(facts)
    shirked = Counter(it["seat"] for it in events if it["type"] == "discard")
    shirked.subtract(it["seat"] for it in events if it["type"] == "path")
    if card.startswith(("break", "repair")) or card in ("trap", "free"):
        dislike = -9 if int(target) == me else shirked[int(target)] * (-2 if wrecks else 2)
        return dislike + 1 if card.startswith("break") or card == "trap" else 3 - dislike
    if card == "rockfall":
        return 7 - abs(front - _cell(target)[0]) if wrecks and front > 5 else -2
    if card[0].isupper():
        (column, row), edges, is_open = _cell(target), card.split(":")[0], _is_open(card)
        nearness = 4 + 2 * (column - front) - abs(row - _row_of_the_gold(facts)) * front / 6
        if wrecks:
            return nearness + 2 if front > 3 and not is_open else 0
        return nearness + 3 * ("E" in edges) - (len(edges) > 3) * (6 - front) if is_open else -3
    if card == "map":
        return 6 if front > 3 and facts["goals"].get(target) is None else -1
    return 2 if card == "theft" else 1 + (("+" in target) != wrecks) if card == "discard" else -1


def _to_a_gambler(card: str, target: str, facts: dict[str, Any]) -> float:
    """It digs for an outer goal on a hunch. As a saboteur it digs too, and blocks late."""
    me, wrecks = facts["seat"], facts["role"] == "saboteur"
    paths = _paths(facts)
    front, hunch = _front(facts), 2 if me % 2 else -2
    # It blames whoever last laid a dead end, and as a saboteur whoever last dug on.
    foes = [it["seat"] for it in paths if _is_open(it["card"]) == wrecks]
    if card.startswith("break") or card == "trap":
        is_blamed = foes[-1:] == [int(target)] and int(target) != me
        return 5 if is_blamed and (front > 4 or not wrecks) else -3
    if card.startswith("repair") or card == "free":
        return 8 if int(target) == me else -2 if wrecks or int(target) in foes else 4
    if card == "rockfall":
        laid = {it["cell"]: it["card"] for it in paths}
        is_in_the_way = _is_open(laid[target]) == wrecks and (front > 5 or not wrecks)
        return 6 + _cell(target)[0] - front if is_in_the_way else -3
    if card[0].isupper():
        column, row = _cell(target)
        nearness = 4 + 2 * (column - front) - abs(row - hunch) / 2
        if wrecks and front > 5:
            return -1 if _is_open(card) else nearness + 3
        return nearness + 2 * (not wrecks and "E" in card) if _is_open(card) else -3
    if card == "discard":
        is_junk = target[0].isupper() and not wrecks and not _is_open(target)
        return 1 + (is_junk or target == "map")
    return 3 if card in ("theft", "clear") else -1


def _to_an_avenger(card: str, target: str, facts: dict[str, Any]) -> float:
    """It repays blows and favours. As a saboteur it bends the tunnel, and blocks from x = 3."""
    me, front = facts["seat"], _front(facts)
    wrecks: bool = facts["role"] == "saboteur"
    done_to_me = [it for it in facts["events"] if it.get("target") == me and it["seat"] != me]
    debts = Counter(it["seat"] for it in done_to_me if it["type"] in ("repair", "free"))
    debts.subtract(it["seat"] for it in done_to_me if it["type"] in ("break", "trap"))
    if card.startswith("break") or card == "trap":
        return -9 if int(target) == me else -8 * debts[int(target)] + (front - 2 if wrecks else -2)
    if card.startswith("repair") or card == "free":
        return 7 if int(target) == me else 5 * debts[int(target)] + (-2 if wrecks else 3)
    if card == "map":
        return 5 if not any(facts["goals"].values()) else -2
    if card == "rockfall":
        return 4 if wrecks and front > 4 and _cell(target)[0] == front - 2 else -2
    if card[0].isupper():
        (column, row), leads_on = _cell(target), "E" in card.split(":")[0]
        astray = abs(row - _row_of_the_gold(facts))
        nearness = 3 + 2 * (min(column, 7) - min(front, 6)) - astray * front / 5
        if _is_open(card):
            return nearness + 2 * (leads_on != wrecks)
        return nearness + 3 if wrecks and front > 2 else -3
    if card == "discard":
        return 1 + (target[0].isupper() and _is_open(target) == wrecks)
    return 3 if card in ("theft", "clear") else -1


def _to_a_follower(card: str, target: str, facts: dict[str, Any]) -> float:
    """It digs on from the last card, and sides with the crowd. It blocks once another has."""
    events, me, front = facts["events"], facts["seat"], _front(facts)
    wrecks: bool = facts["role"] == "saboteur"
    paths = _paths(facts)
    blamed = Counter(it["target"] for it in events if it["type"] in ("break", "trap"))
    blamed.update(it["seat"] for it in paths if not _is_open(it["card"]))
    strikes = wrecks and (front > 5 or not all(_is_open(it["card"]) for it in paths))
    if card.startswith("break") or card == "trap":
        dislike = min(2, blamed[int(target)])
        return -9 if int(target) == me else 5 - 3 * dislike if strikes else 4 * dislike - 3
    if card.startswith("repair") or card == "free":
        return 7 if int(target) == me else 4 if (blamed[int(target)] > 1) == wrecks else -2
    if card == "map":
        return 4 if any(it["type"] == "map" for it in events[-4:]) else 0
    if card == "rockfall":
        is_last = target == paths[-1]["cell"]
        return 6 if is_last and _is_open(paths[-1]["card"]) == strikes else -3
    if card[0].isupper():
        (column, row), last_row = _cell(target), _cell(paths[-1]["cell"])[1] if paths else 0
        aim = last_row if front < 6 else _row_of_the_gold(facts)
        nearness = 4 + 2 * (min(column, 7) - min(front, 6)) - abs(row - aim)
        return nearness if _is_open(card) != strikes else -3
    return 1 if card == "discard" else 3 if card in ("theft", "clear") else -1


def _to_a_scout(card: str, target: str, facts: dict[str, Any]) -> float:
    """It reads every map, and helps nobody. As a saboteur it digs for a stone, and wrecks last."""
    me, front = facts["seat"], _front(facts)
    wrecks: bool = facts["role"] == "saboteur"
    paths = _paths(facts)
    merit = Counter(it["seat"] for it in paths if _is_open(it["card"]))
    merit.subtract(3 * [it["seat"] for it in paths if not _is_open(it["card"])])
    stones = [_cell(cell)[1] for cell, goal in facts["goals"].items() if goal == "stone"]
    aim = stones[0] if wrecks and stones else _row_of_the_gold(facts)
    if card.startswith("break") or card == "trap":
        dislike = (merit[int(target)] + front - 4) if wrecks else -3 * merit[int(target)] - 1
        return -9 if int(target) == me else dislike
    if card.startswith("repair") or card == "free":
        return 7 if int(target) == me else -2
    if card == "map":
        return 8 if facts["goals"].get(target) is None else -1
    if card == "rockfall":
        laid = {it["cell"]: it["card"] for it in paths}
        return 5 if _is_open(laid[target]) == wrecks and (front > 5 or not wrecks) else -3
    if card[0].isupper():
        column, row = _cell(target)
        nearness = 5 + 2 * (min(column, 7) - min(front, 6)) - abs(row - aim) + ("E" in card)
        return nearness if _is_open(card) != (wrecks and front > 5) else -3
    return 1 if card == "discard" else 3 if card in ("theft", "inspect", "clear") else -1


STRANGERS = {
    "hoarder": _to_a_hoarder,
    "gambler": _to_a_gambler,
    "avenger": _to_an_avenger,
    "follower": _to_a_follower,
    "scout": _to_a_scout,
}


def _paths(facts: dict[str, Any]) -> list[dict[str, Any]]:
    return [it for it in facts["events"] if it["type"] == "path"]


def _front(facts: dict[str, Any]) -> int:
    return max([0, *(_cell(it["cell"])[0] for it in _paths(facts))])


def _row_of_the_gold(facts: dict[str, Any]) -> int:
    """Returns the gold's row if the seat has seen it, and otherwise the middle one."""
    return next((_cell(cell)[1] for cell, goal in facts["goals"].items() if goal == "gold"), 0)


def _is_open(card: str) -> bool:
    edges = card.split(":")[0]
    return "+" not in edges and len(edges) > 1


def _cell(text: str) -> tuple[int, int]:
    column, row = text.split(",")
    return int(column), int(row)
