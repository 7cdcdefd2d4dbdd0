import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sobremesa
from sobremesa.envs.gymnasium import env
from tests.envs.test_pettingzoo import TABLES
from tests.support.lab_bots import Dicer

pytestmark = pytest.mark.one_build


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_gymnasium_s_own_check(name, players):
    check_env(env(name, players))


def test_a_whole_game_from_a_seat_that_is_drawn_each_time():
    table, seats, rewards = env("campo", 3, bots=[Dicer, "easy"]), set(), set()
    table.reset(seed=1)
    for _ in range(40):
        (_, info), is_over = table.reset(), False
        while not is_over:
            assert table.game.to_move == info["seat"]
            assert (table.action_masks() == info["action_mask"]).all()
            _, reward, is_over, is_cut, info = table.step(np.flatnonzero(info["action_mask"])[0])
            assert (is_cut, info["illegal_action"], reward * (not is_over)) == (False, False, 0)
        assert (reward > 0) == (info["seat"] in table.game.winners)
        seats.add(info["seat"])
        rewards.add(reward)
    assert (seats, rewards >= {0, 1}) == ({0, 1, 2}, True)


def test_an_agent_that_ignores_the_mask_changes_nothing_and_is_cut_off():
    table = env("gus", 2, seat=0)
    before, _ = table.reset(seed=1)
    outcomes = [table.step(1) for _ in range(1000)]
    assert all((it[0] == before).all() and it[4]["illegal_action"] for it in outcomes)
    assert [it[3] for it in outcomes] == [False] * 999 + [True]


def test_it_is_registered():
    table = gymnasium.make("sobremesa/Seat-v1", name="saboteur", players=4, seat=2, rounds=1)
    assert table.reset(seed=1)[1]["seat"] == table.unwrapped.game.to_move == 2


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"seat": 2}, "from 0 to 1"),
        ({"bots": "easy,easy"}, "too many"),
        ({"bots": "hardy"}, "'hard'"),
    ],
)
def test_bad_input(settings, message):
    with pytest.raises(sobremesa.SobremesaError, match=message):
        env("gus", 2, **settings)
