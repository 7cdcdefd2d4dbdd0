# Compiled by mypyc.
"""An imagined round with all its secrets shown, as named numbers for the value network."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.bots.network import Features, add_to, clipped
from sobremesa.bots.saboteur.belief.onlooker import Onlooker
from sobremesa.bots.saboteur.categories import (
    CATEGORIES,
    CATEGORY_NAMES,
    SIDE_NAMES,
    SIDES,
    STOPS_DIGGING,
    STYLES,
    side_of,
)
from sobremesa.bots.saboteur.distance.a_star import edge_count
from sobremesa.bots.saboteur.distance.frontier import (
    blocks_that_fit,
    count_with,
    nearest_end,
    once_blocked,
    outlines_that_advance,
)
from sobremesa.bots.saboteur.distance.routes import Routes, over_goals
from sobremesa.games.saboteur.model.state import Dwarf, State
from sobremesa.games.saboteur.pieces.cards import BREAK, CARDS, GOLD, REPAIR, ROCKFALL
from sobremesa.games.saboteur.pieces.grid import column_of, row_of
from sobremesa.games.saboteur.pieces.maze import cell_of
from sobremesa.games.saboteur.pieces.roles import SABOTEUR

_FACTS: Final = [
    *("seats", "dig", "can advance", "can block", "hold a break", "hold a rockfall"),
    *("know the gold", "tools broken", "cards to advance", "look guilty", "look very guilty"),
    *("have looked", "can mend their own", "cards", "mends ready"),
]
_FACTS_OF_SIDES: Final = [f"{side}: {fact}" for side in SIDE_NAMES for fact in _FACTS]
_STYLES_OF_SIDES: Final = [[f"{side}: {style}" for style in STYLES] for side in SIDE_NAMES]
# The first few facts are also told of each of the next few seats.
_SEATS_WATCHED: Final = 5
_FACTS_WATCHED: Final = 7
_FACTS_OF_SEATS: Final = [
    f"+{step} {side}: {fact}"
    for step in range(_SEATS_WATCHED)
    for side in SIDE_NAMES[:2]
    for fact in _FACTS[:_FACTS_WATCHED]
]
_HELD: Final = [
    f"{whose} hold {category}" for whose in [*SIDE_NAMES, "deck"] for category in CATEGORY_NAMES
]


def of_table(state: State, table: Onlooker, styles: list[int]) -> Features:
    seen, maze, players = table.posterior(), state.public.maze, len(state.dwarves)
    found, looks = _of_maze(state, table.routes, seen.gold), seen.suspicion
    goal = maze.goal_cells[state.goals.index(GOLD)]
    outlines, deck = outlines_that_advance(maze, goal), vec[i64](state.deck)
    found["deck can advance"] = 3.0 * float(count_with(outlines, deck)) / max(1, len(state.deck))
    of_sides, held = vec[float]([0.0] * len(_FACTS_OF_SIDES)), vec[float]([0.0] * len(_HELD))
    for card in deck:
        held[SIDES * len(CATEGORY_NAMES) + CATEGORIES[card]] += 0.15
    for step in range(players):
        seat = (state.public.to_move + step) % players
        dwarf = state.dwarves[seat]
        facts, side = _facts_of(state, seat, goal, outlines, looks[seat]), side_of(dwarf.role)
        add_to(found, _STYLES_OF_SIDES[side][styles[seat]], 1.0)
        for index in range(len(facts)):
            of_sides[side * len(facts) + index] += facts[index] / 2
        for card in dwarf.hand:
            held[side * len(CATEGORY_NAMES) + CATEGORIES[card]] += 0.3
        if step < _SEATS_WATCHED:
            first = (2 * step + min(side, 1)) * _FACTS_WATCHED
            _add_named(found, _FACTS_OF_SEATS, first, facts[:_FACTS_WATCHED])
    _add_named(found, _FACTS_OF_SIDES, 0, of_sides)
    _add_named(found, _HELD, 0, held)
    return found


def _add_named(found: Features, names: list[str], first: i64, values: vec[float]) -> None:
    for index in range(len(values)):
        if values[index] != 0.0:
            found[names[first + index]] = values[index]


def cards_left_in(state: State) -> int:
    return len(state.deck) + sum([len(dwarf.hand) for dwarf in state.dwarves])


def _of_maze(state: State, routes: Routes, hinted: vec[float]) -> Features:
    maze, place = routes.maze, state.goals.index(GOLD)
    needed, goal = vec[float]([min(it, 14.0) for it in routes.needed]), maze.goal_cells[place]
    hidden = [needed[it] for it in routes.hidden_goals()]
    distance, cards_left = needed[place], cards_left_in(state)
    front = cell_of(nearest_end(maze, goal))
    blocked = once_blocked(routes, goal).needed[place]
    return {
        "players": len(state.dwarves) / 10,
        "deck": len(state.deck) / 30,
        "deck gone": float(not state.deck),
        "cards left": cards_left / 40,
        "last laps": max(0.0, 4.0 - cards_left / len(state.dwarves)) / 2,
        "cards a step": min(20.0, cards_left / max(1.0, distance)) / 8,
        "distance": distance / 4,
        "nearness": 2.0 / max(1.0, distance),
        "one to go": float(distance < 1.7),
        "two to go": float(distance < 2.9),
        "columns to go": clipped(float(column_of(goal) - column_of(front)), -2.0, 10.0) / 4,
        "rows to go": min(4.0, abs(float(row_of(goal) - row_of(front)))) / 2,
        "mean distance": sum(hidden) / len(hidden) / 4,
        "nearest goal": min(hidden) / 4,
        "goals hidden": len(hidden) / 2,
        "gold in the middle": float(place == 1),
        "hints point to gold": 2 * hinted[place],
        "the table's distance": over_goals(hinted, needed) / 4,
        "breadth": min(4.0, routes.breadths[place]) / 2,
        "ends": float(min(len(maze.ends), 16)) / 8,
        "a block costs": clipped(blocked - distance, 0.0, 4.0) / 2,
    }


def _facts_of(state: State, seat: i64, goal: i64, outlines: i64, looks: float) -> vec[float]:
    dwarf, broken = state.dwarves[seat], state.public.effects[seat] & STOPS_DIGGING
    hand = dwarf.hand
    seen = i64(dwarf.has_mapped(0)) + i64(dwarf.has_mapped(1)) + i64(dwarf.has_mapped(2))
    digs = broken == 0 and len(hand) > 0
    allies_mend: i64 = 0
    if broken:
        for other in state.dwarves:
            if (other.role == SABOTEUR) == (dwarf.role == SABOTEUR):
                allies_mend |= _mended_by(other)
    advancing = count_with(outlines, hand) if digs else 0
    return vec[float](
        [
            1.0,
            float(digs),
            float(advancing > 0),
            float(digs and blocks_that_fit(state.public.maze, goal, hand) > 0),
            float(_holds(dwarf, BREAK)),
            float(_holds(dwarf, ROCKFALL)),
            float(dwarf.has_mapped(state.goals.index(GOLD)) or seen > 1),
            float(edge_count(broken)),
            float(advancing) / 2,
            2 * looks,
            float(looks > 0.55),
            float(seen != 0),
            float(broken != 0 and broken & ~_mended_by(dwarf) == 0),
            float(len(hand)) / 6,
            float(broken != 0 and broken & ~allies_mend == 0),
        ]
    )


def _holds(dwarf: Dwarf, kind: i64) -> bool:
    return any(CARDS[card].family == kind for card in dwarf.hand)


def _mended_by(dwarf: Dwarf) -> i64:
    effects: i64 = 0
    for card in dwarf.hand:
        if CARDS[card].family == REPAIR:
            effects |= CARDS[card].effects
    return effects
