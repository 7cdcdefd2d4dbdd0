# Compiled by mypyc.
"""Sequential halving over sampled worlds, for any game.

The best-rated moves are tried side by side in the same worlds, and the worse half is dropped again
and again. It does the same amount of work for every move, so the time that it takes tells nothing.
"""

from typing import Final, NamedTuple

from sobremesa.bots.decision import Decision, Evaluator
from sobremesa.bots.fast_random import FastRandom

_CANDIDATES: Final = 12


class Rollouts(NamedTuple):
    values: list[list[float]]
    """For each action, in each world."""
    cost: float


class SearchResult(NamedTuple):
    action: int
    cost: float


def roll_out(
    decision: Decision, evaluator: Evaluator, actions: list[int], worlds: int, rng: FastRandom
) -> Rollouts:
    values: list[list[float]] = [[] for _ in actions]
    cost = 0.0
    for _ in range(worlds):
        world = decision.belief.sample(rng)
        for index, action in enumerate(actions):
            after = world.after(action)
            values[index].append(evaluator.value(after, decision.seat))
            cost += after.cost()
    return Rollouts(values, cost)


def search(
    decision: Decision, evaluator: Evaluator, priors: list[float], rollouts: int, rng: FastRandom
) -> SearchResult:
    """Picks the move with the best total, which is its prior plus its rollouts' values."""
    totals, spent = priors.copy(), 0.0
    field = _best_first(list(range(len(totals))), totals)[:_CANDIDATES]
    stages = max((len(field) - 1).bit_length(), int(decision.hides_a_role))
    for stage in range(stages):
        actions, share = [decision.actions[index] for index in field], rollouts // stages
        # A stage that has run over shortens the next.
        end = min(spent, float(stage * share)) + share
        while spent + len(field) <= end:
            tried = roll_out(decision, evaluator, actions, 1, rng)
            spent += tried.cost
            for place, values in enumerate(tried.values):
                totals[field[place]] += values[0]
        field = _best_first(field, totals)[: (len(field) + 1) // 2]
    return SearchResult(decision.actions[field[0]], spent)


def _best_first(field: list[int], totals: list[float]) -> list[int]:
    return sorted(field, key=lambda index: -totals[index])
