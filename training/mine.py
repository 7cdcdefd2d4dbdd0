"""A round of Saboteur with every secret shown, as named numbers. Only a critic ever sees these."""

import math
from typing import Final

from sobremesa.bots.learned.choices import add_to, clipped
from sobremesa.bots.learned.network import Features
from sobremesa.bots.saboteur.deeds import deed_name
from sobremesa.bots.saboteur.expansion.standing import as_seen_by
from sobremesa.bots.saboteur.front import count_with, once_blocked, outlines_that_advance
from sobremesa.bots.saboteur.onlooker import Onlooker
from sobremesa.bots.saboteur.routes import breadth, cards_needed, edge_count, only_blocks
from sobremesa.games.saboteur.cards import (
    CARDS,
    GOLD,
    PATH,
    REPAIR,
    STOPS_DIGGING,
    THIEVING,
    TRAPPED,
    Card,
)
from sobremesa.games.saboteur.expansion.pay import CUTS, winners_share
from sobremesa.games.saboteur.grid import EAST, WEST
from sobremesa.games.saboteur.setup import (
    BLUE,
    BOSS,
    GEOLOGIST,
    GREEN,
    PROFITEER,
    ROLE_NAMES,
    SABOTEUR,
)
from sobremesa.games.saboteur.shapes import CRYSTAL, FEATURE_NAMES
from sobremesa.games.saboteur.state import State


def _sort_of(card: Card) -> str:
    if card.kind != PATH:
        return deed_name(card)
    lying = card.shapes[0]
    if lying.feature:
        return FEATURE_NAMES[lying.feature]
    if only_blocks(lying):
        return "dead end"
    return "through" if lying.joined_to(WEST) & EAST else "other tunnel"


class _Names:
    """Made once, since the critic is asked about millions of states."""

    def __init__(self, whose: str) -> None:
        self.holds = [f"{whose} hold {_sort_of(card)}" for card in CARDS]
        facts = ["seats", "dig", "tools broken", "can advance", "cards to advance", "look guilty"]
        facts += ["look very guilty", "know the gold", "have looked", "can mend their own"]
        facts += ["dig and hold dead ends", "cards", "mends ready"]
        self.facts = [f"{whose}: {fact}" for fact in facts]


_SIDES: Final = [_Names("diggers"), _Names("saboteurs"), _Names("geologists")]
_NEXT: Final = [[_Names(f"+{step} {side}") for side in ("digs", "wrecks")] for step in range(4)]
_DECK: Final = _Names("deck")
_MINE: Final = _Names("I")
_OTHERS: Final = _Names("others")
_IS_DEAD_END: Final = [_sort_of(card) == "dead end" for card in CARDS]
_IS_WEAPON: Final = [_sort_of(card) in ("break", "rockfall") for card in CARDS]
_FREE: Final = [f"free {name}" for name in ROLE_NAMES]
_I_AM: Final = [f"I am {name}" for name in ROLE_NAMES]


def _side_of(role: int) -> int:
    return 1 if role == SABOTEUR else 2 if role == GEOLOGIST else 0


def of_round(state: State, onlooker: Onlooker, is_pupil: bool) -> Features:
    """In Saboteur 2, where each is paid apart, from the side of the seat to move."""
    found = _of_table(state, onlooker)
    if state.top.setup.expanded:
        found.update(_of_seat(state, onlooker, state.top.to_move, found["gold chance"]))
        found["I am a pupil"] = float(is_pupil)
    return found


def _of_table(state: State, onlooker: Onlooker) -> Features:
    found = _of_maze(state, onlooker)
    top, players = state.top, len(state.dwarves)
    outlines = outlines_that_advance(top.maze, top.maze.goal_cells[state.goals.index(GOLD)])
    looks = onlooker.suspicion()
    for card in state.deck:
        add_to(found, _DECK.holds[card], 0.12)
    for step in range(players):
        seat = (top.to_move + step) % players
        dwarf, facts = state.dwarves[seat], _facts_of(state, seat, outlines, looks[seat])
        side = _side_of(dwarf.role)
        for index, value in enumerate(facts):
            add_to(found, _SIDES[side].facts[index], value / 2)
        for card in dwarf.hand:
            add_to(found, _SIDES[side].holds[card], 0.25)
        if step < len(_NEXT):
            names = _NEXT[step][min(side, 1)]
            for index in (0, 1, 10 if side else 3):
                found[names.facts[index]] = min(1.0, facts[index])
            for card in dwarf.hand:
                if _IS_WEAPON[card]:
                    found[names.holds[card]] = 1.0
        if top.setup.expanded and not top.effects[seat] & TRAPPED:
            add_to(found, _FREE[dwarf.role], 0.5)
    return found


def _of_maze(state: State, onlooker: Onlooker) -> Features:
    maze, place = state.top.maze, state.goals.index(GOLD)
    needed, goal = cards_needed(maze), maze.goal_cells[place]
    hidden = [it for it in range(3) if maze.is_face_down_goal(maze.goal_cells[it])]
    distance = min(needed[place], 14.0)
    cards_left = len(state.deck) + sum([len(dwarf.hand) for dwarf in state.dwarves])
    hinted = onlooker.gold_chances(onlooker.suspicion())
    found = {
        "players": len(state.dwarves) / 10,
        "deck": len(state.deck) / 30,
        "deck gone": float(not state.deck),
        "cards left": cards_left / 40,
        "cards a step": min(20.0, cards_left / max(1.0, distance)) / 8,
        "distance": distance / 4,
        "nearness": 2.0 / max(1.0, distance),
        "one to go": float(distance < 1.7),
        "two to go": float(distance < 2.9),
        "mean distance": sum([min(needed[it], 14.0) for it in hidden]) / len(hidden) / 4,
        "nearest goal": min([min(needed[it], 14.0) for it in hidden]) / 4,
        "goals hidden": len(hidden) / 2,
        "gold in the middle": float(place == 1),
        "hints point to gold": 2 * hinted[place],
        "the table's distance": sum([hinted[it] * min(needed[it], 14.0) for it in hidden]) / 4,
        "breadth": min(4.0, breadth(maze, goal)) / 2,
        "ends": min(len(maze.ends), 16) / 8,
        "a block costs": clipped(cards_needed(once_blocked(maze, goal))[place] - distance, 0.0, 4.0)
        / 2,
    }
    if state.top.setup.expanded:
        blue, green = _detour(state, BLUE), _detour(state, GREEN)
        found["least detour"], found["most detour"] = min(blue, green), max(blue, green)
        found["gold chance"] = 1.0 / (1.0 + math.exp(0.7 * (distance - cards_left / 10 - 0.5)))
        found["crystals"] = len(maze.cells_with(CRYSTAL)) / 4
    return found


def _detour(state: State, colour: int) -> float:
    maze, place = state.top.maze, state.goals.index(GOLD)
    detour = cards_needed(as_seen_by(colour, maze))[place] - cards_needed(maze)[place]
    return clipped(detour, 0.0, 4.0) / 2


def _facts_of(state: State, seat: int, outlines: int, looks: float) -> list[float]:
    dwarf, broken = state.dwarves[seat], state.top.effects[seat] & STOPS_DIGGING
    hand, digs = list(dwarf.hand), broken == 0 and len(dwarf.hand) > 0
    mends = dead_ends = allies_mend = 0
    for card in hand:
        dead_ends += _IS_DEAD_END[card]
        if CARDS[card].kind == REPAIR:
            mends |= CARDS[card].effects
    for other in state.dwarves if broken else []:
        if (other.role == SABOTEUR) == (dwarf.role == SABOTEUR):
            for card in other.hand:
                allies_mend |= CARDS[card].effects if CARDS[card].kind == REPAIR else 0
    advancing = count_with(outlines, hand)
    seen = dwarf.mapped
    return [
        1.0,
        float(digs),
        float(edge_count(broken)),
        float(digs and advancing > 0),
        advancing / 2 if digs else 0.0,
        2 * looks,
        float(looks > 0.55),
        float(seen >> state.goals.index(GOLD) & 1 == 1 or seen & (seen - 1) != 0),
        float(seen != 0),
        float(broken != 0 and broken & ~mends == 0),
        float(min(dead_ends, 3)) if digs else 0.0,
        len(hand) / 6,
        float(broken != 0 and broken & ~allies_mend == 0),
    ]


def _of_seat(state: State, onlooker: Onlooker, seat: int, gold_chance: float) -> Features:
    """What one seat of Saboteur 2 stands to be paid."""
    dwarf, effects = state.dwarves[seat], state.top.effects
    role, is_free = dwarf.role, not effects[seat] & TRAPPED
    free = [
        it.role for at, it in enumerate(state.dwarves) if at == seat or not effects[at] & TRAPPED
    ]
    colours = [role] if role == BLUE or role == GREEN else [BLUE, GREEN]
    if_found = [_pay(role, free, [colour, BOSS, PROFITEER]) for colour in colours]
    odds = _odds_for(state, role, free) if role == BLUE or role == GREEN else 1.0
    crystals = len(state.top.maze.cells_with(CRYSTAL)) + 0.5 * sum(
        [CARDS[card].name.endswith("crystal") for card in dwarf.hand]
    )
    pay = {
        "if buried": _pay(role, free, [SABOTEUR, PROFITEER]),
        "if found": sum(if_found) / len(if_found),
        "for crystals": crystals / free.count(GEOLOGIST) / 4 if role == GEOLOGIST else 0.0,
    }
    buried, reached = pay["if buried"] * (1.0 - gold_chance), pay["if found"] * gold_chance * odds
    pay["in all"] = buried + reached + pay["for crystals"]
    found = {f"pay {name}" if is_free else f"pay once free {name}": it for name, it in pay.items()}
    others_gold = max([it.gold for at, it in enumerate(state.dwarves) if at != seat])
    thieves = len([it for at, it in enumerate(effects) if at != seat and it & THIEVING])
    found[_I_AM[BLUE if role == GREEN else role]] = 1.0
    found["I am trapped"] = float(not is_free)
    found["I am a free thief"] = float(is_free and effects[seat] & THIEVING != 0)
    found["I dig"] = float(effects[seat] & STOPS_DIGGING == 0)
    found["my cards"] = len(dwarf.hand) / 6
    found["my last cards"] = float(len(dwarf.hand) < 3)
    found["I look guilty"] = onlooker.suspicion()[seat]
    found["my gold leads"] = clipped(float(dwarf.gold - others_gold), -6.0, 3.0) / 4
    found["other thieves"] = thieves / 2
    found["I hold the most"] = float(len(dwarf.hand) >= max([len(it.hand) for it in state.dwarves]))
    for at, other in enumerate(state.dwarves):
        for card in other.hand if at != seat else dwarf.hand[:0]:
            if CARDS[card].kind != PATH:
                found[_OTHERS.holds[card]] = 0.5
    if role == BLUE or role == GREEN:
        found["my detour"] = _detour(state, role)
        found["their detour"] = _detour(state, BLUE + GREEN - role)
        found["my team's odds"] = odds
        found["my team"] = free.count(role) / 2
        found["their team"] = free.count(BLUE + GREEN - role) / 2
    for card in dwarf.hand:
        is_door = CARDS[card].name.endswith(("blue", "green"))
        is_mine = is_door and CARDS[card].name.endswith(ROLE_NAMES[role])
        add_to(
            found,
            "I hold my door" if is_mine else "I hold a door" if is_door else _MINE.holds[card],
            0.5,
        )
    return found


def _odds_for(state: State, colour: int, roles: list[int]) -> float:
    """About how likely the team is to be paid if the gold is found."""
    lead = _detour(state, BLUE + GREEN - colour) - _detour(state, colour)
    theirs = roles.count(BLUE + GREEN - colour)
    by_finishing = 1.0 - theirs / (theirs + roles.count(colour) + roles.count(BOSS) + 0.3)
    return clipped(by_finishing + 0.6 * lead, 0.05, 1.0)


def _pay(role: int, roles: list[int], winning: list[int]) -> float:
    if role not in winning:
        return 0.0
    share = winners_share(len([each for each in roles if each in winning]))
    return max(0, share - CUTS.get(role, 0)) / 4
