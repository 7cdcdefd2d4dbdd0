import pytest

import sobremesa
from sobremesa.bots import TACTICS
from sobremesa.bots.decision import value_inputs
from sobremesa.bots.fast_random import FastRandom
from sobremesa.bots.hard import SHIPPED
from sobremesa.bots.network import Network
from sobremesa.bots.saboteur.belief.history import History
from sobremesa.bots.saboteur.belief.learned import portrait_of
from sobremesa.bots.saboteur.categories import STYLES
from sobremesa.bots.saboteur.search.rollout import world_of
from sobremesa.bots.saboteur.search.styles import inputs_for
from tests.support.boards import LARGE
from tests.support.play import finished, retraced, states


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
@pytest.mark.parametrize("name", TACTICS)
def test_the_shipped_weights_know_every_feature(name):
    """A renamed feature would otherwise be ignored without a word."""
    unknown, weighed = set(), 0

    def check(network, rows):
        unknown.update(it for row in rows for it in row if it not in SHIPPED.named(network)._starts)

    for game in (it for seed in range(3) for it in retraced(finished(name, 4, seed=seed).record())):
        seat = game.to_move
        decision = seat is not None and TACTICS[name].planner.decision_in(
            game.view(seat), (), SHIPPED
        )
        if decision and len(decision.actions) > 1:
            weighed += 1
            check(decision.policy, [decision.scene, *decision.rows])
            check(
                f"{name}-value", [value_inputs(decision.belief.sample(FastRandom(1)), seat, True)]
            )
        if decision and name.startswith("saboteur"):
            history = History(game.state.public)
            portraits = [portrait_of(history, 0, side) for side in (0, 1)]
            check(f"{name}-belief", [*(turn.row for turn in history.done), *portraits])
            terms = world_of(game, [0] * 4).terms()
            kinds = {terms.describe(action) for action in game.legal_actions()}
            styles = range(len(STYLES))
            check(f"{name}-styles", [inputs_for(it, 1, kind) for it in styles for kind in kinds])
    assert (weighed > 50, unknown) == (True, set())


def test_hard_finishes_a_game_on_a_board_that_it_never_saw():
    *_, last = states(sobremesa.new_game("gus", 2, 1, board=LARGE), "hard", seed=1)
    assert last.position()["recipes"] == []
