"""The `easy` bot: it knows its aim, but suspects nobody, plans nothing, and often slips."""

from typing import Final

from sobremesa.bots.saboteur.beliefs import maze_after
from sobremesa.bots.saboteur.routes import live_ends, steps_between
from sobremesa.core.chance import Chance
from sobremesa.core.game import View
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import BREAK, GOLD, MAP, PATH, REPAIR
from sobremesa.games.saboteur.game import knowledge_in
from sobremesa.games.saboteur.knowledge import UNSEEN, Knowledge
from sobremesa.games.saboteur.maze import Maze
from sobremesa.games.saboteur.notation import spell
from sobremesa.games.saboteur.setup import SABOTEUR

_SLIP: Final = 1.2
_NO_WAY: Final = 20


def choose_easy(view: View, chance: Chance) -> str:
    known = knowledge_in(view)
    if known.offer:
        return spell(actions.take(max(known.offer)))
    rated = [
        (_appeal(known, action) + _SLIP * chance.fraction(), action)
        for action in known.legal_actions()
    ]
    return spell(max(rated)[1])


def _appeal(known: Knowledge, action: int) -> float:
    assert known.me is not None
    wrecks = known.me.role == SABOTEUR
    card, target = actions.card_in(action), actions.target_of(action)
    maze = known.top.maze
    if actions.verb_of(action) == actions.DISCARD:
        is_dead_end = card.kind == PATH and card.shapes[0].is_dead_end
        return 0.3 if is_dead_end and not wrecks else -0.3
    if card.kind == MAP:
        is_news = known.goals[maze.goal_cells.index(target)] == UNSEEN and GOLD not in known.goals
        return 0.8 if is_news else -0.3
    if card.kind == BREAK:
        return 0.2 if wrecks else -2.0
    if card.kind == REPAIR:
        return 1.5 if target == known.seat else -2.0 if wrecks else 0.7
    gain = _gap(known, maze) - _gap(known, maze_after(maze, action))
    if wrecks:
        return -0.6 * max(gain, -1) - 0.2
    is_useful = card.kind == PATH and not actions.shape_in(action).is_dead_end
    return 1.4 * gain - (0.2 if is_useful else 1.2)


def _gap(known: Knowledge, maze: Maze) -> int:
    """As the crow flies, from the nearest open end to the nearest goal that may be the gold."""
    wanted = GOLD if GOLD in known.goals else UNSEEN
    goals = [maze.goal_cells[place] for place in range(3) if known.goals[place] == wanted]
    gaps = [steps_between(end, goal) for end in live_ends(maze) for goal in goals]
    return min(gaps) if gaps else _NO_WAY
