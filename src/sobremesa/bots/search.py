"""Sequential halving over sampled worlds, for any game.

The best-rated moves are tried side by side in the same worlds, and the worse half is dropped again
and again. It counts rollouts, and never stops early, so the time that it takes tells nothing.
"""

from typing import Final

from sobremesa.bots.decision import Decision, Evaluator
from sobremesa.bots.dice import Dice

_CANDIDATES: Final = 12


def rollout_values(
    decision: Decision, evaluator: Evaluator, actions: list[int], worlds: int, dice: Dice
) -> list[list[float]]:
    """For each action, its value in each of so many worlds."""
    values: list[list[float]] = [[] for _ in actions]
    for _ in range(worlds):
        world = decision.belief.sample(dice)
        for index, action in enumerate(actions):
            values[index].append(evaluator.value(world.after(action), decision.seat))
    return values


def best_action(
    decision: Decision, evaluator: Evaluator, priors: list[float], rollouts: int, dice: Dice
) -> int:
    """Each move's total of values begins at its prior."""
    totals = priors.copy()
    field = _best_first(list(range(len(totals))), totals)[:_CANDIDATES]
    share = rollouts // max(1, (len(field) - 1).bit_length())
    while len(field) > 1:
        actions = [decision.actions[index] for index in field]
        values = rollout_values(decision, evaluator, actions, share // len(field), dice)
        for place, index in enumerate(field):
            totals[index] += sum(values[place])
        field = _best_first(field, totals)[: (len(field) + 1) // 2]
    return decision.actions[field[0]]


def _best_first(field: list[int], totals: list[float]) -> list[int]:
    return sorted(field, key=lambda index: -totals[index])
