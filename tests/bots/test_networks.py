import pytest

import sobremesa
from sobremesa.bots.campo import hard as campo
from sobremesa.bots.gus import hard as gus
from sobremesa.bots.learned.files import network_named
from sobremesa.bots.learned.network import Network
from sobremesa.bots.saboteur import hard as saboteur
from sobremesa.bots.saboteur.habits import portrait_of
from sobremesa.bots.saboteur.search.critic import secrets_of
from sobremesa.bots.saboteur.search.dice import Dice
from sobremesa.bots.saboteur.search.worlds import Worlds
from sobremesa.bots.saboteur.study import Study
from sobremesa.games.saboteur.game import knowledge_in
from tests.support.boards import LARGE
from tests.support.play import finished, retraced, states

HARD = {"saboteur": saboteur, "saboteur2": saboteur, "campo": campo, "gus": gus}


def test_a_network_worked_out_by_hand():
    network = Network(
        {
            "inputs": {"a": [1.0, -1.0, 0.5], "b": [2.0, 0.0, 0.0]},
            "bias": [0.0, 1.0, 0.25],
            "second": [[1.0, -1.0], [3.0, 0.0]],
            "second_bias": [0.0, 1.0],
            "out": [2.0, 10.0],
        }
    )
    rows = [{}, {"a": 2.0}, {"unheard of": 9.0}]
    assert network.rate({}, rows) == [16.25, 5.25, 16.25]
    assert network.rate({"b": 1.0}, [{}]) == [10.25]


def test_a_network_with_two_outputs():
    weights = {"inputs": {"a": [1.0, 0.5, -1.0]}, "bias": [0.0, 0.25, 0.0], "second": [[2.0]]}
    network = Network({**weights, "second_bias": [0.0], "out": [1.0, 3.0]})
    assert list(network.outputs({"a": 2.0})) == [5.25, 10.0]
    assert list(network.outputs({"a": -2.0})) == [-0.75, 2.0]


@pytest.mark.one_build
@pytest.mark.parametrize("name", HARD)
def test_the_shipped_weights_know_every_feature(name):
    """A renamed feature would otherwise be ignored without a word."""
    unknown, weighed = set(), 0

    def check(network, rows):
        unknown.update(it for row in rows for it in row if not network_named(network).knows(it))

    for game in (it for seed in range(3) for it in retraced(finished(name, 4, seed=seed).record())):
        if game.is_over or game.position()["phase"] in ("draft", "theft"):
            continue
        view = game.view(game.to_move)
        if len((choices := HARD[name].choices_in(view, ())).actions) > 1:
            weighed += 1
            check(choices.network, [choices.scene, *choices.rows])
        if name.startswith("saboteur"):
            study = Study(knowledge_in(view), ())
            check(f"{name}-clues", [deed.row for deed in study.deeds.done])
            check(f"{name}-habits", [portrait_of(study.deeds, 0, side) for side in (0, 1)])
            check(f"{name}-critic", [secrets_of(Worlds(study, Dice(1)).another())])
        else:
            check(f"{name}-chances", [HARD[name].standing_of(view) or {}])
    assert (weighed > 50, unknown) == (True, set())


def test_hard_finishes_a_game_on_a_board_that_it_never_saw():
    *_, last = states(sobremesa.new_game("gus", 2, 1, board=LARGE), "hard", seed=1)
    assert last.position()["recipes"] == []
