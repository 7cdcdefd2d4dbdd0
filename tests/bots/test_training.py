"""The half of training that needs no PyTorch: its games, and what they leave to learn from."""

import random
import shlex
import sys

import numpy as np
import pytest

import sobremesa
from benchmarks import level_program
from benchmarks.styles import take_a_turn
from sobremesa.bots.hard import WEIGHTS
from sobremesa.bots.saboteur.categories import STYLES
from sobremesa.core.chance import Chance
from training import league
from training.self_play import play_batch

pytestmark = pytest.mark.one_build


@pytest.mark.parametrize("name", league.LEAGUES)
def test_a_batch_teaches_the_networks_and_is_the_same_every_time(name, monkeypatch):
    changed = league.LEAGUES[name]._replace(learners=1.0, lookahead=0.2, worlds=1)
    monkeypatch.setitem(league.LEAGUES, name, changed)
    one, other = (play_batch(name, range(3), WEIGHTS, WEIGHTS, True) for _ in range(2))
    np.testing.assert_equal(one, other)
    value = one[f"{name}-value"]
    assert len(value["rows"].values) == len(value["targets"]) > 20
    policies = [one[f"{name}-{it}"] for it in changed.policies if f"{name}-{it}" in one]
    for policy in policies:
        assert policy["counts"].sum() == len(policy["points"]) == len(policy["rows"].values)
    assert any(policy["points"].any() for policy in policies)


@pytest.mark.parametrize("name", ["saboteur", "saboteur2"])
def test_each_move_noted_for_imitation_is_among_its_turn_s_choices(name, monkeypatch):
    changed = league.LEAGUES[name]._replace(styles=["normal"], learners=0.0)
    monkeypatch.setitem(league.LEAGUES, name, changed)
    noted = play_batch(name, range(6), WEIGHTS, WEIGHTS, False)[f"{name}-styles"]
    assert noted["counts"].sum() == len(noted["terms"]) == len(noted["rows"].values) > 100
    assert (noted["chosen"] < noted["counts"]).all()


@pytest.mark.parametrize("name", league.LEAGUES)
def test_every_set_of_rules_in_a_league_can_be_dealt(name):
    for options in league.LEAGUES[name].options:
        for players in set(league.LEAGUES[name].players):
            assert sobremesa.new_game(name, players, 1, **options).legal_moves()


@pytest.mark.parametrize("name", ["saboteur", "saboteur2"])
def test_each_style_of_the_rollouts_has_players_to_imitate(name):
    tables = (league.seats_at(league.LEAGUES[name], 5, random.Random(it)) for it in range(100))
    assert {STYLES[seat.label()] for seats in tables for seat in seats} == set(STYLES)


def test_the_level_of_an_install_that_is_named_by_its_python_plays_and_speaks_as_it_does_here():
    style = f"exec:{shlex.join([sys.executable, level_program.__file__, 'normal'])}"
    game, talk = sobremesa.new_game("saboteur", 5, 3, rounds=1), []
    bot = sobremesa.bot("normal", Chance("7", "bots").below(2**31))
    while (seat := game.to_move) is not None:
        heard, move = [*talk], bot.choose(game.view(seat), talk)
        take_a_turn(game, style, "7", talk)
        assert game.record()["moves"][-1] == move
        assert talk == [*heard, *bot.speak(game.view(seat), heard)]
    assert talk
