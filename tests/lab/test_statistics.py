import random
from fractions import Fraction

import pytest

from sobremesa.lab import statistics
from sobremesa.lab.measures import PARTS
from sobremesa.lab.totals import Totals

FIGURE = ("measure", "item")


def sums_of(*columns):
    """A column is one rule set's games, each as an amount and what it is out of."""
    totals = Totals(len(columns))
    for games in zip(*columns, strict=True):
        totals.add_deal([{FIGURE: (amount * PARTS, out_of)} for amount, out_of in games])
    return [totals.sums(index, FIGURE) for index in range(len(columns))]


def estimate(games, is_share=True):
    return statistics.estimate_of(*sums_of(games), is_share)


def test_a_mean_has_student_s_interval():
    games = [(value, 1) for value in (2, 4, 4, 4, 5, 5, 7, 9)]
    assert estimate(games, is_share=False) == pytest.approx((5, 3.2125, 6.7875), abs=0.001)


def test_independent_trials_have_wilson_s_interval():
    assert estimate([(1, 1)] * 810 + [(0, 1)] * 190) == pytest.approx(
        (0.81, 0.7845, 0.8331), abs=2e-4
    )


def test_rounds_that_always_go_alike_count_as_one():
    assert estimate([(3, 3), (0, 3)] * 50) == pytest.approx(estimate([(1, 1), (0, 1)] * 50))


def test_what_never_happened_may_still_be_rare():
    assert estimate([(0, 3)] * 1000) == pytest.approx((0, 0, 0.0038), abs=1e-4)


def test_one_game_gives_no_interval():
    assert estimate([(2, 3)]) == (2 / 3, None, None)


def test_intervals_cover_the_truth_when_a_game_s_rounds_hang_together():
    luck, covered = random.Random(1), 0
    for _ in range(400):
        leanings = [(luck.choice([0.1, 0.7]), luck.randint(1, 6)) for _ in range(80)]
        _, low, high = estimate(
            [(sum(luck.random() < p for _ in range(n)), n) for p, n in leanings]
        )
        covered += low <= 0.4 <= high
    assert 0.925 <= covered / 400 <= 0.975


def test_the_luck_of_the_deal_cancels_out_of_a_difference():
    luck = random.Random(2)
    first = [(luck.randint(0, 100), 1) for _ in range(50)]
    second = [(amount + luck.randint(0, 2), 1) for amount, _ in first]
    found = statistics.difference_of(*reversed(sums_of(first, second)))
    gains = estimate([(b - a, 1) for (a, _), (b, _) in zip(first, second, strict=True)], False)
    assert found[:3] == pytest.approx(gains)
    assert found.p < 1e-6


def test_equal_rule_sets_differ_by_chance_one_time_in_twenty():
    luck, p_values = random.Random(3), []
    for _ in range(600):
        sizes = [luck.randint(1, 3) for _ in range(40)]
        first, second = ([(luck.randint(0, n), n) for n in sizes] for _ in range(2))
        p_values.append(statistics.difference_of(*reversed(sums_of(first, second))).p)
    assert 0.03 <= sum(p < 0.05 for p in p_values) / 600 <= 0.075


def test_too_few_games_are_not_judged():
    first, second = sums_of([(0, 1)] * 29, [(1, 1)] * 29)
    assert statistics.difference_of(second, first) is None
    assert statistics.departure_of(second, Fraction(1, 2)) is None


def test_a_seat_that_never_won_a_few_games_is_not_yet_unfair():
    assert statistics.departure_of(*sums_of([(0, 1)] * 30), Fraction(1, 12)).p > 0.05
    assert statistics.departure_of(*sums_of([(0, 1)] * 300), Fraction(1, 12)).p < 0.001


def test_holm_s_correction():
    p_values = [0.03, 0.001, 0.016, 0.04]
    assert statistics.beyond_chance(p_values) == [False, True, True, False]
