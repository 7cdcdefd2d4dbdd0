"""`normal` against `random`, on fewer games than docs/figures.md reports."""

import pytest

from benchmarks.contest import result_of, score_ratio, win_share

pytestmark = pytest.mark.strength


def results(name, players, games):
    return [result_of(name, players, "normal", "random", seed) for seed in range(games)]


@pytest.mark.parametrize("name", ["campo", "gus"])
def test_normal_takes_three_wins_in_four(name):
    assert win_share(results(name, 2, 200))[0] >= 0.75


def test_normal_earns_half_as_much_again_in_saboteur_2():
    assert score_ratio(results("saboteur2", 6, 90))[0] >= 1.5
