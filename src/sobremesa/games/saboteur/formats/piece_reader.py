"""Reads the cards, roles, goals and maze of a position."""

from sobremesa.core.reading import Field
from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.pieces.box import MOST_CARDS
from sobremesa.games.saboteur.pieces.cards import (
    CARD_NAMED,
    EFFECT_CARDS,
    GOAL_SHAPES,
    GOLD,
    PATH,
    SHAPE_NAMED,
)
from sobremesa.games.saboteur.pieces.grid import START, cell_at, parse_cell
from sobremesa.games.saboteur.pieces.maze import Maze, maze_of
from sobremesa.games.saboteur.pieces.roles import ROLE_NAMES, role_names

MAX_COORDINATE = 300
_MAX_MAZE = 1000

_GOAL_NAMED = {"gold": GOLD} | {
    lying.name: goal for goal, ways in enumerate(GOAL_SHAPES) for lying in ways if goal != GOLD
}


def read_cards(setup: Setup, pile: Field) -> list[int]:
    names = setup.card_names()
    return [CARD_NAMED[card.word(names, "a card")].number for card in pile.items(0, MOST_CARDS)]


def read_roles(setup: Setup, pile: Field) -> list[int]:
    in_play = role_names(sorted(set(setup.role_cards)))
    roles = pile.items(0, len(setup.role_cards))
    return [ROLE_NAMES.index(role.word(in_play, "a role with these options")) for role in roles]


def read_effects(setup: Setup, listed: Field) -> int:
    cards = read_cards(setup, listed)
    if len(set(cards)) < len(cards) or not set(cards) <= set(EFFECT_CARDS.values()):
        raise listed.fault("each is a card that lies in front of a player, and none comes twice.")
    return sum(effect for effect, card in EFFECT_CARDS.items() if card in cards)


def read_goals(listed: Field) -> list[int]:
    goals = [_GOAL_NAMED[goal.word(_GOAL_NAMED, "a goal")] for goal in listed.items(3, 3)]
    if len(set(goals)) < 3:
        raise listed.fault("the goals are one each of gold, ES and SW.")
    return goals


def read_maze(setup: Setup, listed: Field, goals: list[int]) -> Maze:
    paths = [name for name in setup.card_names() if CARD_NAMED[name].kind == PATH]
    goal_cells = setup.bare_maze.goal_cells
    cards: dict[int, int] = {}
    for key, card in listed.entries(_MAX_MAZE):
        place = parse_cell(key.text())
        if place is None or max(abs(place[0]), abs(place[1])) > MAX_COORDINATE:
            raise key.fault(f"a cell is written like 3,-1, within {MAX_COORDINATE} of the start.")
        cell = cell_at(*place)
        if cell == START or cell in cards:
            raise key.fault("the start or another card already lies there.")
        lying = SHAPE_NAMED[card.word(paths, "a path card")]
        if cell in goal_cells and lying not in GOAL_SHAPES[goals[goal_cells.index(cell)]]:
            raise card.fault("this is a goal's cell, and `goals` has another card there.")
        cards[cell] = lying.number
    return maze_of(goal_cells, cards)
