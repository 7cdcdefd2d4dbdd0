"""The search's short cuts never change its answer."""

import heapq

import pytest

from sobremesa.bots.saboteur.distance.routes import routes_of
from sobremesa.games.saboteur.game import knowledge_in
from sobremesa.games.saboteur.pieces.grid import EDGES, START, neighbour, opposite
from tests.games.saboteur.sketch import position
from tests.support.play import finished, retraced


def maze_in(game):
    return knowledge_in(game.view(None)).public.maze


def plainly_needed(maze, goal):
    """Dijkstra's search over every cell, in tenths of a card."""
    ways = [
        (it, edge) for it in [START, *maze.cards()] for edge in EDGES if maze.live_edges(it) & edge
    ]
    waiting, seen = [(0, neighbour(cell, edge), opposite(edge)) for cell, edge in ways], set()
    heapq.heapify(waiting)
    while waiting and not maze.has_card(goal):
        effort, cell, entrance = heapq.heappop(waiting)
        lying = maze.shape_at(cell)
        if cell == goal or effort >= 200:
            return min(effort, 200) / 10
        if (place := (cell, lying and entrance)) in seen or maze.is_face_down_goal(cell):
            continue
        seen.add(place)
        if lying is None:
            beside = sum(maze.has_card(neighbour(cell, edge)) for edge in EDGES)
            exits, effort = 15, effort + 10 + 2 * max(0, beside - 1)
        else:
            exits = lying.joined_to(entrance) & ~maze.live_edges(cell)
        for edge in (it for it in EDGES if exits & it):
            heapq.heappush(waiting, (effort, neighbour(cell, edge), opposite(edge)))
    return 0.0 if maze.has_card(goal) else 20.0


def test_a_straight_tunnel_is_nearest_the_middle_goal():
    game = position("S──", hand=["map"], options={"distance": 8})
    assert list(routes_of(maze_in(game)).needed) == [7, 5, 7]


@pytest.mark.parametrize("level", ["normal", "random"])
@pytest.mark.parametrize("name", ["saboteur", "saboteur2"])
def test_the_cards_needed_are_those_of_a_plain_search(name, level):
    games = retraced(finished(name, 5, level, 5).record())
    mazes = list(dict.fromkeys(maze_in(game) for game in games))
    assert len(mazes) > 20
    for maze in mazes[::2]:
        assert list(routes_of(maze).needed) == [plainly_needed(maze, it) for it in maze.goal_cells]


def test_a_way_may_turn_back_into_a_cut_off_tunnel():
    cards = {"-1,0": "EW", "0,-1": "SW", "0,2": "NESW", "1,0": "SW", "1,1": "NES", "1,2": "NEW"}
    cards |= {"2,0": "ES", "3,0": "SW", "3,1": "NS", "4,-1": "NES", "4,0": "NS", "4,1": "NES"}
    game = position(hand=["map"], maze=cards | {"4,2": "NE"}, options={"distance": 8})
    maze = maze_in(game)
    assert routes_of(maze).needed[0] == plainly_needed(maze, maze.goal_cells[0]) == 10.0
