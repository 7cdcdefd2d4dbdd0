"""`normal` plays each role toward its own pay."""

import pytest

from tests.games.saboteur.sketch import expanded
from tests.support.play import choices

GOLD_SEEN = [{"goals": ["4,0"]}, {}, {}, {}]
DECK = ["map"] * 40


def table(role, hand, maze, **keys):
    keys = {"known": GOLD_SEEN, "deck": DECK, **keys}
    return expanded(f"{role} blue green saboteur", hand, maze=maze, **keys)


@pytest.mark.parametrize("colour", ["blue", "green"])
def test_a_team_lays_its_own_door_and_not_the_other_s(colour):
    assert choices(table(colour, ["EW:blue", "EW:green"], {"1,0": "EW"})) == {f"EW:{colour} 2,0"}


def test_a_team_does_not_finish_behind_the_other_s_door_but_clears_it():
    maze = {"1,0": "EW:green", "2,0": "EW"}
    assert "EW 3,0" not in choices(table("blue", ["EW", "NS"], maze))
    assert choices(table("blue", ["EW", "rockfall"], maze)) == {"rockfall 1,0"}


def test_the_boss_finishes_behind_one_door_but_adds_no_second():
    maze = {"1,0": "EW:green", "2,0": "EW"}
    assert choices(table("boss", ["EW", "EW:blue"], maze)) == {"EW 3,0"}


def test_a_saboteur_blocks_the_last_step():
    assert choices(table("saboteur", ["EW", "W"], {"1,0": "EW", "2,0": "EW"})) == {"W 3,0"}


def test_a_geologist_lays_crystals():
    moves = choices(table("geologist", ["EW", "W:crystal", "map"], {"1,0": "EW"}))
    assert all(":crystal " in move and not move.startswith("discard") for move in moves)


@pytest.mark.parametrize(
    ("others", "move"), [("blue blue boss", "W 3,0"), ("saboteur saboteur saboteur", "EW 3,0")]
)
def test_the_profiteer_backs_the_side_with_fewer_to_share_with(others, move):
    known = [{"goals": ["4,0"], "roles": [1, 2, 3]}, {}, {}, {}]
    maze = {"1,0": "EW", "2,0": "EW"}
    game = expanded(f"profiteer {others}", ["EW", "W"], maze=maze, known=known, deck=DECK)
    assert choices(game) == {move}


def test_a_trapped_player_gets_out_before_the_round_ends():
    keys = {"maze": {"1,0": "EW", "2,0": "EW"}, "effects": [["trap"], [], [], []]}
    assert choices(table("blue", ["free", "NS", "S"], **keys)) == {"free 0"}
    assert all(
        move.startswith("clear trap") for move in choices(table("blue", ["NS", "S", "W"], **keys))
    )
