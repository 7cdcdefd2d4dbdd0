"""The layout with talk, and a policy as a bot."""

import pickle
import zlib

import numpy as np
import pytest
from pettingzoo.test import api_test

import sobremesa
from sobremesa import SobremesaError
from sobremesa.envs import gymnasium as one_seat
from sobremesa.envs import pettingzoo as whole_table
from sobremesa.envs.agents import Agent

pytestmark = pytest.mark.one_build


def make(table, text):
    table.step({it: index for index, it in table.legal_moves().items()}[text])


def marked(table, seat, block):
    observation = table.observe(f"player_{seat}")["observation"]
    return np.argwhere(table.observation_blocks(observation)[block]).tolist()


def test_a_seat_speaks_after_its_move_and_everyone_hears_its_last_word():
    table = whole_table.env("saboteur", 3, talk=True)
    table.reset(seed=1)
    said = ["goal 8,-2 gold", "player 0 suspect", "nothing", "goal 8,-2 stone"]
    for turn, words in enumerate(said):
        table.step(max(table.legal_moves()))
        assert table.agent_selection == f"player_{turn % 3}"
        assert [seat for seat in range(3) if marked(table, seat, "speaking")] == [turn % 3]
        assert not table.observe(f"player_{(turn + 1) % 3}")["action_mask"].any()
        make(table, f"say {words}")
    goal = list(table.game.view(0).as_dict()["goals"]).index("8,-2")
    assert marked(table, 1, "goal_claims") == [[2, goal, 1]]
    assert marked(table, 2, "player_claims") == [[2, 1, 0]]
    assert pickle.loads(pickle.dumps(table)).talk == table.talk
    assert [it.says for it in table.talk] == ["gold", "suspect", "stone"]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", ["saboteur", "saboteur2"])
def test_the_layout_is_the_plain_one_and_more(name):
    plain, talking = (whole_table.env(name, 5, talk=it, rounds=1) for it in (False, True))
    api_test(talking, num_cycles=300)
    for table in (plain, talking):
        table.reset(seed=2)
    old, new = (table.observe("player_0") for table in (plain, talking))
    for key, added in (("observation", 1 + 5 * 6 + 5 * 5 * 10), ("action_mask", 1 + 6 + 5 * 10)):
        assert new[key].tolist() == old[key].tolist() + [0] * added
    assert talking.metadata["name"] == f"{name}_talk_v1"


def test_a_game_without_claims_has_no_such_layout():
    with pytest.raises(SobremesaError, match="has no claims"):
        one_seat.env("campo", 2, talk=True)


class Hasher(Agent):
    """Any difference in what it is shown changes its action."""

    def act(self, observation, action_mask):
        legal = action_mask.nonzero()[0]
        return legal[zlib.crc32(observation.tobytes()) % len(legal)]


class TalkingHasher(Hasher):
    talk = True


@pytest.mark.parametrize(
    ("name", "agent"),
    [("saboteur", TalkingHasher), ("saboteur2", TalkingHasher)]
    + [(name, Hasher) for name in ("saboteur", "campo", "gus")],
)
def test_a_policy_plays_and_speaks_as_a_bot_just_as_in_the_environment(name, agent):
    table, bot = whole_table.env(name, 3, talk=agent.talk), agent(0)
    table.reset(seed=5)
    while not table.game.is_over:
        table.step(bot.act(**table.observe(table.agent_selection)))
    game, talk = sobremesa.new_game(name, 3, seed=5), []
    while (seat := game.to_move) is not None:
        game.play(bot.choose(game.view(seat), talk))
        talk += bot.speak(game.view(seat), talk)
    assert (game.record(), tuple(talk)) == (table.game.record(), table.talk)
    assert bool(talk) == agent.talk


def test_bots_hear_the_agent_and_it_hears_them():
    heard = []

    class Echo:
        def __init__(self, seed):
            pass

        def choose(self, view, talk=()):
            heard.append([it.says for it in talk])
            return view.legal_moves[-1]

        def speak(self, view, talk=()):
            return [sobremesa.Claim(0, 0, "player 0", "trusted")]

    seat = one_seat.env("saboteur", 3, bots=Echo, seat=0, talk=True)
    seat.reset(seed=1)
    seat.step(max(seat.legal_moves()))
    say = {it: index for index, it in seat.legal_moves().items()}["say goal 8,0 gold"]
    claims = seat.observation_blocks(seat.step(say)[0])["player_claims"]
    assert heard == [["gold"], ["gold", "trusted"]]
    assert np.argwhere(claims).tolist() == [[1, 0, 1], [2, 0, 1]]
