import gymnasium
import numpy as np
import pytest

from sobremesa import SobremesaError
from sobremesa.envs.gymnasium import env, vector_env
from tests.support.programs import odd

pytestmark = pytest.mark.one_build


def assert_alike(ours, theirs):
    *arrays, infos = ours
    *wanted, wanted_infos = theirs
    assert infos.keys() == wanted_infos.keys()
    for got, want in zip(
        [*arrays, *infos.values()], [*wanted, *map(wanted_infos.get, infos)], strict=True
    ):
        np.testing.assert_array_equal(got, want, strict=True)


@pytest.mark.parametrize(
    "settings",
    [
        {"name": "saboteur", "players": 5, "rounds": 2},
        {"name": "saboteur", "players": 4, "rounds": 1, "talk": True, "seat": 1},
        {"name": "saboteur", "players": 3, "rounds": 1, "talk": True, "bots": "easy,random"},
        {"name": "saboteur2", "players": 6, "rounds": 1, "reward": "score"},
        {"name": "campo", "players": 3},
        {"name": "campo", "players": 2, "bots": odd("once")},
        {"name": "gus", "players": 2, "patience": 10},
    ],
    ids=lambda it: it["name"],
)
def test_it_gives_what_gymnasium_s_own_vector_does(settings):
    settings, luck = {"bots": "random"} | settings, np.random.default_rng(0)
    ours = vector_env(num_envs=3, **settings)
    theirs = gymnasium.vector.SyncVectorEnv([lambda: env(**settings)] * 3)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    assert_alike(last := ours.reset(seed=4), theirs.reset(seed=4))
    endings = 0
    while endings < 5:
        masks = last[-1]["action_mask"]
        # Now and then an action is illegal.
        actions = (luck.random(masks.shape) * (masks | (luck.random() < 0.05))).argmax(axis=1)
        assert_alike(last := ours.step(actions), theirs.step(actions))
        endings += last[2].sum()
    some = np.array([True, False, True])
    again, wanted = (
        it.reset(seed=[1, 2, 3], options={"reset_mask": some}) for it in (ours, theirs)
    )
    np.testing.assert_array_equal(again[0], wanted[0])


@pytest.mark.parametrize("copy", [True, False])
def test_arrays_are_shared_only_if_asked_and_unseeded_games_differ(copy):
    seats = vector_env("saboteur", 5, 4, bots="random", copy=copy)
    first, infos = seats.reset()
    assert len({it.tobytes() for it in first}) == 4
    assert np.shares_memory(first, seats.step(infos["action_mask"].argmax(axis=1))[0]) != copy


def test_bad_input():
    seats = vector_env("campo", 2, 2)
    for wrong, words in [
        (lambda: vector_env("campo", 2, 0), "num_envs"),
        (lambda: seats.step([0, 0]), "reset"),
        (lambda: seats.reset(seed=[1]), "one seed or 2"),
        (lambda: (seats.reset(), seats.step([0])), "2 actions"),
    ]:
        with pytest.raises(SobremesaError, match=words):
            wrong()
