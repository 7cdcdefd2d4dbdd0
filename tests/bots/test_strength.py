"""The levels against each other, on fewer games than docs/figures.md reports."""

import pytest

from benchmarks import hard, tells
from benchmarks.contest import result_of, score_ratio, win_share

pytestmark = pytest.mark.strength


def results(name, players, games):
    return [result_of(name, players, "normal", "random", seed) for seed in range(games)]


@pytest.mark.parametrize("name", ["campo", "gus"])
def test_normal_takes_three_wins_in_four(name):
    assert win_share(results(name, 2, 200))[0] >= 0.75


def test_normal_earns_half_as_much_again_in_saboteur_2():
    assert score_ratio(results("saboteur2", 6, 300))[0] >= 1.5


@pytest.mark.parametrize(
    ("trial", "deals", "effort", "least_ratio"),
    [
        ("saboteur-5", 1000, 0.0, 1.05),
        ("saboteur2", 400, 0.12, 1.05),
        ("campo", 200, 0.0, 1.15),
        ("gus", 200, 0.0, 1.15),
    ],
)
def test_hard_beats_normal_on_the_same_deals(trial, deals, effort, least_ratio, monkeypatch):
    # The whole search would add minutes, and a round won or lost needs many deals to tell.
    monkeypatch.setattr("sobremesa.bots.hard.EFFORT", effort)

    def total(level):
        seeds = range(2_000_000, 2_000_000 + deals)
        among_normal = hard.TRIALS[trial]._replace(others=["normal"])
        return sum(hard.result_of(among_normal, level, False, seed).gain for seed in seeds)

    assert total("hard") >= least_ratio * total("normal")


def test_a_child_who_picks_at_random_usually_beats_easy_in_the_gus_but_not_always():
    share = win_share([result_of("gus", 2, "random", "easy", seed) for seed in range(150)])[0]
    assert 0.55 <= share <= 0.9


@pytest.mark.parametrize("style", ["normal", "network"])
def test_digging_backward_is_no_mark_of_a_saboteur(style):
    seats = [it for seed in range(80) for it in tells.openings_in(style, seed)]
    roles = [role for kinds, role in seats if "backward" in kinds]
    assert sum(roles) <= 0.45 * len(roles)


@pytest.mark.parametrize(("style", "most"), [("normal", 0.15), ("network", 0.25)])
def test_the_first_turns_of_those_who_harm_nobody_tell_little(style, most):
    seats = [it for seed in range(600) for it in tells.openings_in(style, seed)]
    quiet = [it for it in seats if tells.is_harmless(it)]
    assert tells.share_learned(quiet[::2], quiet[1::2]) < most


def test_saboteur_2_s_diggers_dig():
    assert sum(tells.goes_nowhere("normal", seed) for seed in range(200)) < 6
