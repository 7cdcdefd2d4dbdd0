# Compiled by mypyc.
"""What one seat stands to be paid in an imagined round of Saboteur 2, as named numbers."""

import math
from typing import Final

from mypy_extensions import i64

from sobremesa.bots.network import Features, add_to, clipped
from sobremesa.bots.saboteur.belief.onlooker import Onlooker
from sobremesa.bots.saboteur.categories import STOPS_DIGGING, category_of
from sobremesa.bots.saboteur.distance.routes import Routes
from sobremesa.bots.saboteur.heuristics.pay_assessment import door_shut_to, expected_pay
from sobremesa.bots.saboteur.search.value_features import cards_left_in
from sobremesa.games.saboteur.model.state import State
from sobremesa.games.saboteur.pieces.cards import CARDS, GOLD, PATH
from sobremesa.games.saboteur.pieces.effects import THIEVING, TRAPPED
from sobremesa.games.saboteur.pieces.roles import (
    BLUE,
    BOSS,
    GEOLOGIST,
    GREEN,
    PROFITEER,
    ROLE_NAMES,
    SABOTEUR,
)
from sobremesa.games.saboteur.pieces.shapes import BLUE_DOOR, CRYSTAL, GREEN_DOOR, PLAIN

# Gold is counted in this many nuggets, so that the networks' numbers are about 1.
PURSE: Final = 4.0

_FEATURES: Final = [card.shapes[0].feature if card.family == PATH else PLAIN for card in CARDS]
_I_HOLD: Final = [f"I hold {category_of(card)}" for card in CARDS]
_FREE: Final = [f"free {name}" for name in ROLE_NAMES]
_I_AM: Final = [f"I am {name}" for name in ROLE_NAMES]


def of_seat(state: State, table: Onlooker, seat: int) -> Features:
    dwarf, effects = state.dwarves[seat], state.public.effects
    role, is_free = dwarf.role, not effects[seat] & TRAPPED
    free = [
        it.role for at, it in enumerate(state.dwarves) if at == seat or not effects[at] & TRAPPED
    ]
    found = _of_pay(state, table.routes, seat, free)
    others_gold = max([it.gold for at, it in enumerate(state.dwarves) if at != seat])
    thieves = len([it for at, it in enumerate(effects) if at != seat and it & THIEVING])
    found[_I_AM[BLUE if role == GREEN else role]] = 1.0
    found["I am trapped"] = float(not is_free)
    found["I am a free thief"] = float(is_free and effects[seat] & THIEVING != 0)
    found["I dig"] = float(effects[seat] & STOPS_DIGGING == 0)
    found["my cards"] = float(len(dwarf.hand)) / 6
    found["my last cards"] = float(len(dwarf.hand) < 3)
    found["I look guilty"] = table.posterior().suspicion[seat]
    found["my gold leads"] = clipped(float(dwarf.gold - others_gold), -6.0, 3.0) / PURSE
    found["other thieves"] = thieves / 2
    found["I hold the most"] = float(len(dwarf.hand) >= max([len(it.hand) for it in state.dwarves]))
    for each in free:
        add_to(found, _FREE[each], 0.5)
    for card in dwarf.hand:
        name, feature = _I_HOLD[card], _FEATURES[card]
        if feature == BLUE_DOOR or feature == GREEN_DOOR:
            is_mine = role == (BLUE if feature == BLUE_DOOR else GREEN)
            name = "I hold my door" if is_mine else "I hold a door"
        add_to(found, name, 0.5)
    return found


def _of_pay(state: State, routes: Routes, seat: int, free: list[int]) -> Features:
    dwarf, role = state.dwarves[seat], state.dwarves[seat].role
    place = state.goals.index(GOLD)
    distance = min(routes.needed[place], 14.0)
    gold_chance = 1.0 / (1.0 + math.exp(0.7 * (distance - cards_left_in(state) / 10 - 0.5)))
    blue, green = _detour(routes, place, BLUE), _detour(routes, place, GREEN)
    found = {
        "least detour": min(blue, green),
        "most detour": max(blue, green),
        "gold chance": gold_chance,
        "crystals": float(routes.crystals()) / 4,
    }
    colours, odds = [BLUE, GREEN], 1.0
    if role == BLUE or role == GREEN:
        mine, theirs = (blue, green) if role == BLUE else (green, blue)
        teammates, rivals = free.count(role), free.count(BLUE + GREEN - role)
        by_finishing = 1.0 - rivals / (rivals + teammates + free.count(BOSS) + 0.3)
        colours, odds = [role], clipped(by_finishing + 0.6 * (theirs - mine), 0.05, 1.0)
        found["my detour"], found["their detour"], found["my team's odds"] = mine, theirs, odds
        found["my team"], found["their team"] = teammates / 2, rivals / 2
    if_buried = _pay(role, free, [SABOTEUR, PROFITEER])
    if_found = sum([_pay(role, free, [it, BOSS, PROFITEER]) for it in colours]) / len(colours)
    for_crystals = 0.0
    if role == GEOLOGIST:
        in_hand = len([card for card in dwarf.hand if _FEATURES[card] == CRYSTAL])
        for_crystals = (float(routes.crystals()) + 0.5 * in_hand) / free.count(GEOLOGIST) / PURSE
    in_all = if_buried * (1.0 - gold_chance) + if_found * gold_chance * odds + for_crystals
    if state.public.effects[seat] & TRAPPED:
        found["pay once free"] = in_all
    else:
        found["pay if buried"], found["pay if found"] = if_buried, if_found
        found["pay for crystals"], found["pay in all"] = for_crystals, in_all
    return found


def _detour(routes: Routes, place: i64, colour: i64) -> float:
    detour = routes.with_shut(door_shut_to(colour)).needed[place] - routes.needed[place]
    return clipped(detour, 0.0, 4.0) / 2


def _pay(role: int, roles: list[int], winning: list[int]) -> float:
    others = len([each for each in roles if each in winning]) - 1
    return expected_pay(role, float(others)) / PURSE if role in winning else 0.0
