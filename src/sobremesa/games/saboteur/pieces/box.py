"""What is in the box of Saboteur."""

from collections.abc import Mapping
from typing import Any

from sobremesa.core.boxes import BOX, Box, Contents, Part, check_total, merged, unplayable
from sobremesa.games.saboteur.pieces.cards import BASE_COPIES, CARD_NAMED

MOST_CARDS = 300
MOST_GOLD_OF_A_KIND = 60
_MOST_ROLES = 60

_SABOTEUR_CARDS = {3: 1, 4: 1, 5: 2, 6: 2, 7: 3, 8: 3, 9: 3, 10: 4}
_HAND = {3: 6, 4: 6, 5: 6, 6: 5, 7: 5, 8: 4, 9: 4, 10: 4}


def cards_part(copies: Mapping[str, int]) -> Part:
    turned = {lying.name: name for name in copies for lying in CARD_NAMED[name].shapes}
    return Part("cards", "Copies of each path and action card", copies, 0, 99, turned)


def roles_part(printed: Mapping[str, int | None]) -> Part:
    return Part("roles", "Cards of each role. Those not dealt are spare", printed, 0, 30)


def hand_part(printed: int | None) -> Part:
    return Part("hand", "Cards in a hand", printed, 1, 16)


_GOLD = {"0": 0, "1": 16, "2": 8, "3": 4}
_PARTS = (
    roles_part(dict.fromkeys(["miner", "saboteur", "selfish"])),
    hand_part(None),
    cards_part(BASE_COPIES),
    Part("gold", "Gold cards with so many nuggets", _GOLD, 0, MOST_GOLD_OF_A_KIND),
)
OLD_MINE = {"gold": {"0": 6, "1": 10}}


def _contents(players: int, options: Mapping[str, Any]) -> Contents:
    roles = {"saboteur": _SABOTEUR_CARDS[players], "selfish": int(options["selfish"])}
    box = merged(_PARTS, {"roles": roles, "hand": _HAND[players]}, options.get(BOX, {}))
    roles = box["roles"]
    if roles["miner"] is None:
        usual_total = players + (0 if options["no_spare_role"] else 1)
        roles["miner"] = max(0, usual_total - roles["saboteur"] - roles["selfish"])
    return box


def packed_deck(copies: list[int]) -> list[int]:
    """Makes a deck with so many copies of each card, as it lies before it is shuffled."""
    return [card for card, count in enumerate(copies) for _ in range(count)]


def check_dealing(players: int, box: Contents, set_aside: int = 0) -> None:
    check_total("cards", box["cards"], MOST_CARDS)
    check_total("roles", box["roles"], _MOST_ROLES)
    if (roles := sum(box["roles"].values())) < players:
        cause = f"there are {roles} role cards for {players} players."
        raise unplayable("roles", cause, "too_few_roles", found=roles, players=players)
    cards, needed = sum(box["cards"].values()), players * box["hand"] + set_aside
    if cards < needed:
        aside = f", with {set_aside} set aside," if set_aside else ""
        cause = (
            f"{players} hands of {box['hand']}{aside} take {needed} cards, and there are {cards}."
        )
        values = {"found": cards, "least": needed, "players": players}
        raise unplayable("cards", cause, "too_few_cards", **values)


def digging_warnings(options: Mapping[str, Any], box: Contents) -> dict[str, str]:
    paths = [(CARD_NAMED[name].shapes, copies) for name, copies in box["cards"].items()]
    onward = sum(
        copies
        for shapes, copies in paths
        if shapes and (shapes[0].is_way_in or not shapes[0].is_dead_end)
    )
    words = "There are too few tunnels to reach the gold."
    return {"out_of_reach": words} if onward < options["distance"] - 1 else {}


def _warnings(players: int, options: Mapping[str, Any], box: Contents) -> dict[str, str]:
    warnings = digging_warnings(options, box)
    if not (box["roles"]["miner"] and box["roles"]["saboteur"]):
        warnings["one_side"] = "With no miner, or no saboteur, the game has only one side."
    if sum(box["gold"].values()) < players or not any(box["gold"][it] for it in "123"):
        warnings["little_gold"] = "There is too little gold to pay the miners for one round."
    return warnings


SABOTEUR_BOX = Box(_PARTS, _contents, check_dealing, _warnings)
