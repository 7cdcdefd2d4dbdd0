import pickle

import pytest

import sobremesa
from sobremesa.core.chance import Chance


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: sobremesa.new_game("sabotuer", 5), "Did you mean 'saboteur'?"),
        (lambda: sobremesa.new_game("saboteur", 2), "takes 3 to 10 players"),
        (lambda: sobremesa.new_game("saboteur", "5"), "takes 3 to 10 players"),
        (lambda: sobremesa.new_game("saboteur", 5, round=1), "Did you mean 'rounds'?"),
        (lambda: sobremesa.new_game("saboteur", 5, rounds=4), "from 1 to 3"),
        (lambda: sobremesa.new_game("saboteur", 5, rounds=True), "from 1 to 3"),
        (lambda: sobremesa.new_game("saboteur", 5, selfish=1), "true or false"),
        (lambda: sobremesa.new_game("saboteur", 5, seed=1.5), "A seed is"),
        (lambda: sobremesa.new_game("saboteur", 5).view(5), "Seats run from 0 to 4"),
        (lambda: sobremesa.new_game("saboteur", 5).view(-1), "Seats run from 0 to 4"),
        (lambda: sobremesa.new_game("saboteur", 5).view(0).as_dict(-1), "counts from 0"),
        (lambda: sobremesa.bot("norml"), "Did you mean 'normal'?"),
        (lambda: sobremesa.bot("easy").choose(sobremesa.new_game("saboteur", 5)), "game.view"),
        (lambda: sobremesa.bot("easy").choose(sobremesa.new_game("saboteur", 5).view(1)), "not to"),
        (lambda: sobremesa.from_record([]), "expected an object"),
        (lambda: sobremesa.from_position({}), "the key 'game' is missing"),
    ],
)
def test_bad_input_names_its_cause(call, words):
    with pytest.raises(sobremesa.SobremesaError) as raised:
        call()
    assert words in str(raised.value)


def test_malformed_and_illegal_moves_differ_and_survive_a_worker_process():
    game = sobremesa.new_game("saboteur", 5, seed=1)
    with pytest.raises(sobremesa.MalformedMove):
        game.play("dig deeper")
    with pytest.raises(sobremesa.IllegalMove) as raised:
        game.play("take 3")
    error = pickle.loads(pickle.dumps(raised.value))
    assert type(error) is sobremesa.IllegalMove
    assert (error.reason, str(error)) == ("no_draft", str(raised.value))


def test_describe_gives_limits_and_defaults():
    described = sobremesa.describe("saboteur")
    assert (described["players"]["min"], described["players"]["max"]) == (3, 10)
    wanted = {"type": "int", "default": 8, "min": 4, "max": 12}
    assert described["options"]["distance"].items() >= wanted.items()


def test_a_record_holds_its_seed_as_text():
    assert sobremesa.new_game("saboteur", 5, seed=2**100).record()["seed"] == str(2**100)


def test_shuffles_are_even():
    firsts = [Chance(str(seed), "test").shuffled([0, 1, 2])[0] for seed in range(3000)]
    assert all(900 < firsts.count(item) < 1100 for item in range(3))
