# Compiled by mypyc.
"""Who wins a round of Saboteur 2, what each is paid, and who steals afterwards."""

from typing import Final

from sobremesa.games.saboteur.expansion.model.state import (
    Verdict,
    expansion_public,
)
from sobremesa.games.saboteur.model.state import Outcome, PublicState
from sobremesa.games.saboteur.pieces.cards import CROSSING
from sobremesa.games.saboteur.pieces.effects import THIEVING, TRAPPED, has
from sobremesa.games.saboteur.pieces.grid import (
    ALL_EDGES,
    EDGES,
    START,
    has_edge,
    neighbour,
    opposite,
)
from sobremesa.games.saboteur.pieces.maze import Maze
from sobremesa.games.saboteur.pieces.roles import BLUE, BOSS, GEOLOGIST, GREEN, PROFITEER, SABOTEUR
from sobremesa.games.saboteur.pieces.shapes import BLUE_DOOR, CRYSTAL, GREEN_DOOR, LADDER

CUTS: Final = {BOSS: 1, PROFITEER: 2}


def winners_share(winners: int) -> int:
    return max(1, 6 - winners)


def _winning_colours(finisher_role: int, open_colours: list[int]) -> list[int]:
    return [finisher_role] if finisher_role in open_colours else open_colours


def judged(
    public: PublicState, roles: list[int], finisher: int, gold_place: int
) -> tuple[Outcome, Verdict]:
    """Works out who wins the round that has just been dug, and what each seat is paid."""
    maze = public.maze
    gold_reached = any([is_the_gold(maze, cell) for cell in maze.goal_cells])
    route = route_to_gold(maze, NO_DOOR) if gold_reached else []
    blue_route = route_to_gold(maze, GREEN_DOOR) if gold_reached else []
    green_route = route_to_gold(maze, BLUE_DOOR) if gold_reached else []

    winning = [SABOTEUR]
    if gold_reached:
        open_colours = ([BLUE] if blue_route else []) + ([GREEN] if green_route else [])
        winning = _winning_colours(roles[finisher], open_colours)
        if winning or public.setup.rules.options["lone_boss"]:
            winning.append(BOSS)
    winning.append(PROFITEER)

    trapped = [seat for seat, effects in enumerate(public.effects) if has(effects, TRAPPED)]
    free = [seat for seat in range(len(roles)) if seat not in trapped]
    winners = [seat for seat in free if roles[seat] in winning]
    geologists = [seat for seat in free if roles[seat] == GEOLOGIST]
    share, crystals = winners_share(len(winners)), len(maze.cells_with(CRYSTAL))
    payouts = [0] * len(roles)
    for seat in winners:
        payouts[seat] = max(0, share - CUTS.get(roles[seat], 0))
    for seat in geologists:
        payouts[seat] = crystals // len(geologists)
    verdict = Verdict(route, blue_route, green_route, winning, winners, trapped, share, crystals)
    outcome = Outcome(public.round, finisher, gold_reached, roles, maze, gold_place, payouts, [])
    return outcome, verdict


def thieves_in_order(public: PublicState) -> list[int]:
    """Lists the free thieves, clockwise from the newest theft card, even a trapped player's."""
    thieves, players = expansion_public(public).thieves, public.setup.players
    if not thieves:
        return []
    seats = [(thieves[-1] + step) % players for step in range(players)]
    thieving = [seat for seat in seats if has(public.effects[seat], THIEVING)]
    return [seat for seat in thieving if not has(public.effects[seat], TRAPPED)]


NO_DOOR: Final = -1


def is_the_gold(maze: Maze, cell: int) -> bool:
    return maze.is_goal(cell) and maze.shape_at(cell) is CROSSING


def route_to_gold(maze: Maze, locked_door: int) -> list[int]:
    """Lists the cells of a shortest way from the start or a ladder, if there is a way."""
    # A step is a cell, the edges by which it is entered, and the index of the step before.
    steps = [(cell, ALL_EDGES, -1) for cell in [START, *maze.cells_with(LADDER)]]
    walked: set[tuple[int, int]] = set()
    index = 0
    while index < len(steps):
        cell, entrance, _ = steps[index]
        if is_the_gold(maze, cell):
            return _traced_back(steps, index)
        lying = maze.shape_at(cell)
        # A door's card has no other through tunnel, so the whole card can count as locked.
        if lying is not None and lying.feature != locked_door:
            tunnel = lying.joined_to(entrance)
            if (cell, tunnel) not in walked:
                walked.add((cell, tunnel))
                exits = [edge for edge in EDGES if has_edge(tunnel, edge)]
                steps += [(neighbour(cell, edge), opposite(edge), index) for edge in exits]
        index += 1
    return []


def _traced_back(steps: list[tuple[int, int, int]], last: int) -> list[int]:
    cells: list[int] = []
    while last >= 0:
        cell, _, last = steps[last]
        cells.append(cell)
    return cells[::-1]
