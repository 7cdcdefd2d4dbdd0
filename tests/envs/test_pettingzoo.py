import copy
import hashlib
import json
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo import test as checks

import sobremesa
from sobremesa.envs.pettingzoo import env
from sobremesa.games import GAMES
from tests.support.boards import LARGE
from tests.support.catalogues import ROOT

TABLES = [
    (name, n) for name, it in GAMES.items() for n in range(it.min_players, it.max_players + 1)
]


def steps(table, seed, pick=None):
    """Each observation of the agent to move, in a game of random moves."""
    luck = random.Random(seed)
    table.reset(seed=seed)
    while not table.game.is_over:
        yield (observation := table.last()[0])
        table.step((pick or luck.choice)(np.flatnonzero(observation["action_mask"])))


def index_of(table, move):
    return {text: index for index, text in table.legal_moves().items()}[move]


def blocks(table, agent):
    return table.observation_blocks(table.observe(agent)["observation"])


@pytest.mark.one_build
@pytest.mark.filterwarnings("ignore:Observation", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_pettingzoo_s_own_checks(name, players):
    checks.api_test(env(name, players), num_cycles=300)
    checks.seed_test(lambda: env(name, players), num_cycles=20)


@pytest.mark.parametrize("name", GAMES)
def test_version_1_never_changes(name):
    """Agents that people have trained depend on every entry and index."""
    table, digest = env(name, 4, **GAMES[name].earlier_defaults), hashlib.sha256()
    for observation in steps(table, 1):
        digest.update(observation["observation"].tobytes() + observation["action_mask"].tobytes())
    pinned = json.loads((ROOT / "tests" / "samples" / "environments.json").read_text())
    assert digest.hexdigest() == pinned[table.metadata["name"]]


@pytest.mark.parametrize("reward", ["win", "score"])
def test_rewards_come_only_at_the_end(reward):
    table = env("saboteur2", 4, reward=reward, rounds=2)
    assert not any(any(table.rewards.values()) for _ in steps(table, 3))
    paid, game = {}, table.game
    for agent in table.agent_iter():
        paid[agent] = table.last()[1]
        table.step(None)
    shares = [(seat in game.winners) / len(game.winners) for seat in range(4)]
    assert [paid[f"player_{seat}"] for seat in range(4)] == (
        shares if reward == "win" else game.scores
    )


def test_a_seed_gives_the_deal_of_new_game_and_settles_the_later_ones():
    def deals():
        table = env("saboteur", 5)
        return [table.reset(seed=seed) or table.game.position() for seed in (7, None, None)]

    first, second, third = deals()
    assert first == sobremesa.new_game("saboteur", 5, 7).position() != second != third
    assert deals() == [first, second, third]


@pytest.mark.parametrize(
    "action", [-1, 10**30, 36, None, "place a1", 0.0, np.array([1, 2])], ids=repr
)
def test_an_illegal_action_is_refused_and_forfeits_nothing(action):
    table = env("campo", 2)
    table.reset(seed=1)
    with pytest.raises(sobremesa.SobremesaError, match="is not legal now"):
        table.step(action)
    assert (table.game.record()["moves"], table.agent_selection) == ([], "player_0")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: env("campo", 2).step(0), "call `reset"),
        (lambda: env("campo", 2).observe("player_0"), "call `reset"),
        (lambda: env("campo", 2).observe("player_2"), "player_0 to player_1"),
        (lambda: env("campo", 5), "2 to 4 players"),
        (lambda: env("campo", 2, reward="wins"), "Did you mean 'win'"),
        (lambda: env("campo", 2, render_mode="video"), "ansi, human"),
        (lambda: env("campo", 2, suden_death=True), "Did you mean 'sudden_death'"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(sobremesa.SobremesaError, match=message):
        call()


@pytest.mark.parametrize("name", ["saboteur", "saboteur2"])
def test_a_maze_that_sprawls_as_far_as_it_can(name):
    table, widest = env(name, 4, loose_paths=True, rounds=1), 0

    def westmost(indices):
        paths = {it: move for it, move in table.legal_moves().items() if move[0] in "NESW"}
        return min(
            paths, key=lambda it: int(paths[it].split()[1].split(",")[0]), default=indices[-1]
        )

    for observation in steps(table, 2, westmost):
        assert sorted(table.legal_moves().values()) == sorted(table.game.legal_moves())
        seen = table.observation_blocks(observation["observation"])
        for index, move in table.legal_moves().items():
            if move[0] in "NESW":
                x, y = seen["site_cells"][index % len(seen["sites"])]
                assert move.endswith(f" {x},{y}")
                widest = min(widest, x)
    assert widest < -20


def test_a_seat_remembers_its_map_and_all_remember_who_looked():
    table = env("saboteur", 3)
    seed = next(
        it for it in range(99) if "map 8,2" in sobremesa.new_game("saboteur", 3, it).legal_moves()
    )
    table.reset(seed=seed)
    table.step(index_of(table, "map 8,2"))
    for _ in range(4):
        table.step(max(table.legal_moves()))
    mine, next_seat = blocks(table, "player_0"), blocks(table, "player_1")
    goal = ["gold", "ES", "SW"].index(table.game.position()["goals"][2])
    assert (np.argwhere(mine["goals"]).tolist(), next_seat["goals"].any()) == ([[2, goal]], False)
    assert np.argwhere(next_seat["looked"]).tolist() == [[2, 2]]
    assert next_seat["turns"][4, [0, 1, 3, 4]].tolist() == [3, 4, 8, 2]


def test_a_seat_remembers_the_tile_that_it_peeked_at():
    table = env("campo", 2)
    table.reset(seed=1)
    for move in ("place c3", "place f6", "peek d3"):
        table.step(index_of(table, move))
    mine, theirs = blocks(table, "player_0"), blocks(table, "player_1")
    assert (mine["field"].sum(), mine["field"][15].sum(), theirs["field"].sum()) == (1, 1, 0)
    assert (mine["steps"][1] == mine["field"][15]).all()
    assert np.argwhere(theirs["looked"]).tolist() == [[1, 15]]


def test_every_way_to_pay_on_a_custom_board_has_an_action():
    table = env("gus", 2, board=LARGE)
    for _ in steps(table, 1, min):
        assert sorted(table.legal_moves().values()) == sorted(table.game.legal_moves())


@pytest.mark.parametrize("name", GAMES)
def test_it_renders_as_text_and_survives_copying(name):
    table = env(name, 3, render_mode="ansi")
    table.reset(seed=1)
    assert "player_2" in table.render()
    for twin in (copy.deepcopy(table), pickle.loads(pickle.dumps(table))):
        twin.step(min(twin.legal_moves()))
        assert twin.render() != table.render()


@pytest.mark.one_build
@pytest.mark.parametrize(
    ("package", "code", "extra"),
    [
        ("pettingzoo", "import sobremesa.envs.pettingzoo", "envs"),
        ("numpy", "import sobremesa.envs.gymnasium", "envs"),
        ("pyspiel", "import sobremesa.envs.openspiel", "openspiel"),
        ("distributed", "sobremesa.simulate('gus', scheduler='tcp://127.0.0.1:1')", "cluster"),
    ],
)
def test_a_missing_extra_gets_its_install_command(package, code, extra):
    program = f"import sys; sys.modules[{package!r}] = None; import sobremesa; {code}"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stderr.rstrip().endswith(f'pip install ".[{extra}]"')
