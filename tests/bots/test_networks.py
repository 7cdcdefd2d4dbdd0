import sobremesa
from sobremesa.bots.network import Network
from tests.support.boards import LARGE
from tests.support.play import states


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


def test_hard_finishes_a_game_on_a_board_that_it_never_saw():
    *_, last = states(sobremesa.new_game("gus", 2, 1, board=LARGE), "hard", seed=1)
    assert last.position()["recipes"] == []
