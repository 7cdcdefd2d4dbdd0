"""The levels against each other, on fewer games than docs/figures.md reports."""

from functools import cache

import pytest

from benchmarks import hard, tells
from benchmarks.contest import result_of, win_share
from tests.bots.sequential import is_positive_on_average

pytestmark = pytest.mark.strength


@pytest.mark.parametrize("name", ["campo", "gus"])
def test_normal_takes_three_wins_in_four(name):
    def margin(seed):
        return result_of(name, 2, "normal", "random", seed).win_share - 0.75

    assert is_positive_on_average(margin, 200)


def test_normal_earns_half_as_much_again_in_saboteur_2():
    def margin(seed):
        result = result_of("saboteur2", 6, "normal", "random", seed)
        return result.score - 1.5 * result.others_score

    assert is_positive_on_average(margin, 300)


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

    among_normal = hard.TRIALS[trial]._replace(others=["normal"])

    def margin(seed):
        ours, theirs = (
            hard.result_of(among_normal, level, False, 2_000_000 + seed).gain
            for level in ("hard", "normal")
        )
        return ours - least_ratio * theirs

    assert is_positive_on_average(margin, deals)


def test_a_child_who_picks_at_random_usually_beats_easy_in_the_gus_but_not_always():
    share = win_share([result_of("gus", 2, "random", "easy", seed) for seed in range(150)])[0]
    assert 0.55 <= share <= 0.9


@cache
def openings_of(style):
    return [it for seed in range(600) for it in tells.openings_in(style, seed)]


@pytest.mark.parametrize("style", ["normal", "network"])
def test_digging_backward_is_no_mark_of_a_saboteur(style):
    seats = openings_of(style)[: 80 * 5]
    roles = [role for kinds, role in seats if "backward" in kinds]
    assert sum(roles) <= 0.45 * len(roles)


@pytest.mark.parametrize(("style", "most"), [("normal", 0.15), ("network", 0.25)])
def test_the_first_turns_of_those_who_harm_nobody_tell_little(style, most):
    quiet = [it for it in openings_of(style) if tells.is_harmless(it)]
    assert tells.share_learned(quiet[::2], quiet[1::2]) < most


def test_saboteur_2_s_diggers_dig():
    assert sum(tells.goes_nowhere("normal", seed) for seed in range(200)) < 6
