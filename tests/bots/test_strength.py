"""The levels against each other, on fewer games than docs/figures.md reports."""

import pytest

from benchmarks import hard
from benchmarks.contest import result_of, score_ratio, win_share
from sobremesa.bots.saboteur.search import race

pytestmark = pytest.mark.strength


def results(name, players, games):
    return [result_of(name, players, "normal", "random", seed) for seed in range(games)]


@pytest.mark.parametrize("name", ["campo", "gus"])
def test_normal_takes_three_wins_in_four(name):
    assert win_share(results(name, 2, 200))[0] >= 0.75


def test_normal_earns_half_as_much_again_in_saboteur_2():
    assert score_ratio(results("saboteur2", 6, 90))[0] >= 1.5


@pytest.mark.parametrize(
    ("trial", "deals", "least_ratio"),
    [("saboteur-5", 150, 1.05), ("saboteur2", 40, 1.05), ("campo", 200, 1.15), ("gus", 200, 1.15)],
)
def test_hard_does_better_than_normal_on_the_same_deals(trial, deals, least_ratio, monkeypatch):
    # The whole search would add minutes.
    monkeypatch.setattr(race, "PLAYOUTS", 100)

    def total(level):
        seeds = range(2_000_000, 2_000_000 + deals)
        return sum(hard.result_of(hard.TRIALS[trial], "normal", level, seed).gain for seed in seeds)

    assert total("hard") >= least_ratio * total("normal")
