import random
from fractions import Fraction

import pytest
from scipy import stats

from sobremesa.lab.analysis import statistics
from sobremesa.lab.analysis.measures import PARTS
from sobremesa.lab.analysis.totals import Totals

FIGURE = ("measure", "item")


def sums_of(*columns):
    """A column is one rule set's games, each as an amount and what it is out of."""
    totals = Totals(len(columns))
    for games in zip(*columns, strict=True):
        totals.add_deal([{FIGURE: (amount * PARTS, out_of)} for amount, out_of in games])
    return [totals.sums(index, FIGURE) for index in range(len(columns))]


def estimate(games, is_share=True):
    return statistics.estimate_of(*sums_of(games), is_share)


def normal_games(count, seed, mean=50):
    luck = random.Random(seed)
    return [round(luck.gauss(mean, 10)) for _ in range(count)]


def one_each(values):
    return [(value, 1) for value in values]


@pytest.mark.parametrize("games", [2, 3, 4, 5, 6, 7, 12, 30, 500])
def test_a_mean_has_scipy_s_t_interval(games):
    values = normal_games(games, seed=games)
    low, high = stats.ttest_1samp(values, 0).confidence_interval()
    found = estimate(one_each(values), is_share=False)
    assert found.value == pytest.approx((low + high) / 2)
    assert found.high - found.low == pytest.approx(high - low, rel=0.002)


@pytest.mark.parametrize(("wins", "games"), [(810, 1000), (3, 1000), (0, 500), (150, 300)])
def test_independent_trials_have_scipy_s_wilson_interval(wins, games):
    theirs = stats.binomtest(wins, games).proportion_ci(method="wilson")
    found = estimate([(1, 1)] * wins + [(0, 1)] * (games - wins))
    assert found == pytest.approx((wins / games, *theirs), abs=4e-4)


@pytest.mark.parametrize(("games", "mean"), [(30, 50), (30, 58), (40, 65), (400, 52)])
def test_a_difference_on_the_same_deals_is_scipy_s_paired_t_test(games, mean):
    first, second = normal_games(games, 1), normal_games(games, 2, mean)
    found = statistics.difference_of(*reversed(sums_of(one_each(first), one_each(second))))
    theirs = stats.ttest_rel(second, first)
    assert found[1:3] == pytest.approx(tuple(theirs.confidence_interval()), abs=1e-3)
    assert found.p == pytest.approx(theirs.pvalue, rel=0.02)


def test_a_difference_on_other_deals_is_a_little_more_careful_than_welch_s_test():
    first, second = normal_games(500, 1), normal_games(60, 2, 54)
    sums = [sums_of(one_each(it))[0].unpaired() for it in (second, first)]
    theirs = stats.ttest_ind(second, first, equal_var=False).pvalue
    assert theirs <= statistics.difference_of(*sums).p <= 1.25 * theirs


def test_a_departure_from_a_fair_share_agrees_with_scipy_s_binomial_test():
    (sums,) = sums_of([(1, 1)] * 540 + [(0, 1)] * 460)
    exact = stats.binomtest(540, 1000).pvalue
    assert statistics.departure_of(sums, Fraction(1, 2)).p == pytest.approx(exact, rel=0.1)


def test_the_games_that_would_tell_find_a_difference_four_times_in_five():
    margin = stats.norm.ppf(0.975) * 0.5 / 100**0.5
    games = statistics.games_to_tell(0.05, margin, 100, comparisons=1)
    power = stats.binom.sf(stats.binom.ppf(0.975, games, 0.5), games, 0.55)
    assert power == pytest.approx(0.8, abs=0.02)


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
