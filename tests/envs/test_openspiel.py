import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import sobremesa
from sobremesa.envs import openspiel
from sobremesa.games import GAMES
from tests.envs.test_pettingzoo import TABLES
from tests.support.catalogues import ROOT

pytestmark = pytest.mark.one_build

# OpenSpiel's test serializes the state at every move, so long games are slow.
SHORT = {"saboteur": {"rounds": 1}, "saboteur2": {"rounds": 1}, "campo": {}, "gus": {"patience": 8}}


def load(name, players):
    return pyspiel.load_game(f"sobremesa_{name}", {"players": players, **SHORT[name]})


def after(game, moves):
    state, luck = game.new_initial_state(), random.Random(1)
    for _ in range(moves):
        state.apply_action(luck.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_openspiel_s_own_check(name, players):
    game = load(name, players)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert len(pickle.loads(pickle.dumps(game)).new_initial_state().returns()) == players


@pytest.mark.parametrize("name", GAMES)
def test_a_resampled_state_keeps_what_the_player_knows_and_nothing_else(name):
    state, luck = after(load(name, 3), 14), random.Random(2)
    for player in range(3):
        samples = [state.resample_from_infostate(player, luck.random) for _ in range(3)]
        assert len({str(each) for each in [state, *samples]}) == 4
        for sample in samples:
            assert sample.information_state_string(player) == state.information_state_string(player)
            assert sample.observation_tensor(player) == state.observation_tensor(player)
            assert sample.legal_actions(player) == state.legal_actions(player)
            assert sample.history() == []


@pytest.mark.parametrize("name", GAMES)
def test_openspiel_s_ismcts_plays_our_bots(name):
    game, luck = load(name, 3), np.random.RandomState(1)
    evaluators = [mcts.RandomRolloutEvaluator(1, luck), openspiel.RandomPlayouts(1)]
    bots = [ismcts.ISMCTSBot(game, each, 1.0, 3, random_state=luck) for each in evaluators]
    bots.append(openspiel.bot("normal", 1))
    state = after(game, 4)
    while not state.is_terminal():
        state.apply_action(bots[state.current_player()].step(state))
    assert sum(state.returns()) == pytest.approx(1)


def test_parameters_are_the_game_s_options(tmp_path):
    board = (ROOT / "src" / "sobremesa" / "games" / "gus" / "board.toml").read_text(
        encoding="utf-8"
    )
    (tmp_path / "board.toml").write_text(board.replace("red", "pink"), encoding="utf-8")
    game = pyspiel.load_game("sobremesa_gus", {"board": str(tmp_path / "board.toml")})
    assert "pink" in after(game, 4).observation_string(0)
    with pytest.raises(sobremesa.SobremesaError, match="from 1 to 3"):
        pyspiel.load_game("sobremesa_saboteur(rounds=4)")


def test_an_illegal_action_is_refused():
    state = after(load("campo", 2), 4)
    with pytest.raises(sobremesa.SobremesaError, match="not legal"):
        state.apply_action(100)
    assert len(state.history()) == 4
