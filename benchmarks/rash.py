"""A style that training never sees: someone impatient, who plays for what is in front of them."""

import random
from typing import Any

import sobremesa
from sobremesa import View


def rash_move(view: View, seed: str) -> str:
    luck, moves = random.Random(f"{seed} {view.event_count}"), view.legal_moves
    if view.game.startswith("saboteur"):
        facts = view.as_dict()
        harms = [it for it in facts["events"] if it["type"] == "break"]
        foes = {it["seat"] for it in harms if it["target"] == view.seat}
        return max(moves, key=lambda move: _appeal(move, facts, foes) + luck.random())
    # It spends whatever it can at once, and is otherwise sensible.
    spendings = [it for it in moves if it.startswith(("heal", "sabotage", "swap-places"))]
    spendings = [it for it in spendings if not it.startswith(f"sabotage {view.seat}")]
    return luck.choice(spendings) if spendings else sobremesa.bot("normal", seed).choose(view)


def _appeal(move: str, facts: dict[str, Any], foes: set[int]) -> float:
    """It digs due east, bears grudges, and as a saboteur waits until half the deck is gone."""
    card, target, *_ = [*move.split(), ""]
    wrecks: bool = facts["role"] == "saboteur" and facts["deck_size"] < 25
    if card == "take":
        return int(target)
    if card.startswith("break"):
        return -1 if int(target) == facts["seat"] else 20 if int(target) in foes else 8 * wrecks
    if card.startswith("repair") or card == "free":
        return 25 if int(target) == facts["seat"] else 0 if wrecks or int(target) in foes else 9
    if card[0].isupper():
        column, row = map(int, target.split(","))
        is_open = "+" not in card and len(card.split(":")[0]) > 1
        return (6 + column - abs(row) / 2 + 2 * ("E" in card)) * (is_open != wrecks)
    return 7 if card == "map" and "gold" not in facts["goals"].values() else 2 * (card == "discard")
