import json

import pytest

import sobremesa
from sobremesa.games import GAMES
from tests.support.command import run

pytestmark = pytest.mark.one_build


def simulated(*flags, cwd=None):
    code, output = run("simulate", *flags, "--games", 4, "--workers", 1, "--json", cwd=cwd)
    assert code == 0, output
    return json.loads(output)["rule_sets"]


@pytest.mark.parametrize("name", GAMES)
def test_a_printed_box_is_the_printed_game_at_any_table(name):
    code, text = run("box", name)
    (option,) = GAMES[name].file_options.values()
    found = GAMES[name].options_in(option.name, text.encode())
    assert (code, text[0], found) == (0, "#", {option.name: option.default})


def test_a_box_printed_for_a_number_of_players_fixes_every_count():
    _, text = run("box", "saboteur", "--players", 7)
    box = GAMES["saboteur"].options_in("box", text.encode())["box"]
    assert box == {"roles": {"miner": 5, "saboteur": 3, "selfish": 0}, "hand": 5}


def test_the_lab_compares_boxes_and_their_parts(tmp_path):
    (tmp_path / "big.toml").write_text("size = 8")
    flags = "--box default --box big.toml --option box.tiles.mine=6,8"
    labels = [it["label"] for it in simulated("campo", *flags.split(), cwd=tmp_path)]
    boxes = ("default", "big.toml")
    assert labels == [f"box.tiles.mine={mines}, box={box}" for mines in (6, 8) for box in boxes]
    homes = simulated("gus", "--board", "fair", "--option", "board.homes=[0,1,2,3],[4,5,6,7]")
    assert [it["label"] for it in homes] == ["board.homes=[0, 1, 2, 3]", "board.homes=[4, 5, 6, 7]"]


def test_more_mines_make_a_shorter_game():
    options = {"box.tiles.mine": [2, 16]}
    results = sobremesa.simulate(
        "campo", 2, games=40, bots="random", seed=1, options=options, workers=1
    )
    few, many = (it["figures"]["length"]["moves"]["value"] for it in results["rule_sets"])
    assert many < 0.7 * few


def test_a_game_in_the_terminal_is_played_and_recorded_with_its_box(tmp_path):
    (tmp_path / "box.toml").write_text("size = 7\n[tiles]\nmine = 30\n")
    flags = "campo --players 2 --box box.toml --option box.tokens=3 --record game.json --seed 1"
    code, output = run("play", *flags.split(), typed="place g7\nq\n", cwd=tmp_path)
    assert (code, "Warning: About this box: Over half" in output) == (0, True)
    record = json.loads((tmp_path / "game.json").read_text())
    assert record["options"]["box"] == {"size": 7, "tiles": {"mine": 30}, "tokens": 3}
    assert record["moves"][0] == "place g7"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("simulate saboteur --players 3,10 --option box.hand=7", "10 hands of 7 take 70 cards"),
        ("simulate campo --option box.tile.mine=7", "Did you mean 'tiles'?"),
        ("simulate gus --box box.toml", "takes no 'box' file"),
        ("play campo --box missing.toml", "missing.toml"),
        ("box campo --players 9", "players, not 9"),
    ],
)
def test_a_bad_box_is_refused_before_any_game(flags, words):
    code, output = run(*flags.split())
    assert (code, words in output, "Traceback" in output) == (1, True, False)
