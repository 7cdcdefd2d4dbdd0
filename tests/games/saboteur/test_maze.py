import pytest

import sobremesa
from sobremesa.games.saboteur.game import knowledge_in
from sobremesa.games.saboteur.pieces.maze import maze_of
from tests.games.saboteur.sketch import position
from tests.support.play import after, events_of, refusal_of, states


def places(game, card):
    return {move.split()[1] for move in game.legal_moves() if move.split()[0] == card}


def test_a_card_turns_by_half_and_never_by_a_quarter():
    game = position("S", hand=["ES", "NS"])
    assert places(game, "ES") == {"-1,0", "0,-1"}
    assert places(game, "NW") == {"1,0", "0,1"}
    assert places(game, "NS") == {"0,-1", "0,1"}
    assert refusal_of(game, "EW 1,0") == refusal_of(game, "SW 1,0") == "not_in_hand"


def test_equal_cards_and_a_symmetric_card_give_one_move():
    game = position("S", hand=["EW", "EW"])
    assert game.legal_moves() == ["EW -1,0", "EW 1,0", "discard EW"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("EW 0,1", "mismatch"),
        ("NESW 1,0", "cell_taken"),
        ("NESW 0,0", "cell_taken"),
        ("NESW 4,0", "cell_taken"),
        ("NESW 4,1", "not_touching"),
        ("EW 1,-1", "not_connected"),
        ("NESW 2,0", None),
    ],
)
def test_a_refused_path_card_names_its_rule(move, reason):
    assert refusal_of(position("S─", hand=["NESW", "EW"]), move) == reason


def test_a_dead_end_extends_nothing():
    assert refusal_of(position("S╪", hand=["EW"]), "EW 2,0") == "not_connected"


def test_a_dead_end_turns_up_no_goal():
    game = after(position("S──", hand=["E+W"]), "E+W 3,0")
    assert "4,0" not in game.position()["maze"]


def test_a_cut_off_neighbour_must_still_be_matched():
    game = position("S─ │", hand=["EW", "SW"])
    assert (refusal_of(game, "EW 2,0"), refusal_of(game, "SW 2,0")) == ("mismatch", None)


def test_a_face_down_goal_demands_nothing():
    game = after(position("S──", hand=["SW"]), "SW 3,0")
    assert game.view(None).as_dict()["goals"]["4,0"] is None


def test_rockfall_cuts_off_the_tunnel_beyond_it():
    game = after(position("S─┼─", hand=["rockfall"]), "rockfall 1,0")
    assert game.position()["maze"] == {"2,0": "NESW", "3,0": "EW"}
    assert game.view(None).as_dict()["live"] == {}


def test_filling_a_gap_lights_the_tunnel_beyond_and_turns_up_its_goal():
    game = after(position("S ──", hand=["EW"]), "EW 1,0")
    assert game.position()["phase"] == "draft"


def test_rockfall_spares_the_start_and_the_goals():
    game = position("S───┘", hand=["rockfall"], goals=["gold", "ES", "SW"])
    assert places(game, "rockfall") == {"1,0", "2,0", "3,0"}
    assert {refusal_of(game, f"rockfall {cell}") for cell in ("0,0", "4,0", "4,2")} == {
        "not_removable"
    }


@pytest.mark.parametrize(("stone", "lying", "onward"), [("ES", "NW", "4,-1"), ("SW", "SW", "4,1")])
def test_a_stone_opens_toward_the_card_and_is_a_way_through(stone, lying, onward):
    goals = ["gold", stone, "ES" if stone == "SW" else "SW"]
    game = after(position("S──", hands=[["EW"], ["NS"], []], goals=goals), "EW 3,0")
    assert game.position()["maze"]["4,0"] == lying
    assert onward in places(game, "NS")


def test_one_card_turns_up_goals_north_to_south_even_after_the_gold():
    game = position("┌───", "S", hand=["NESW"], goals=["gold", "ES", "SW"])
    turned = [event for event in events_of(after(game, "NESW 4,-1")) if event["type"] == "goal"]
    assert [(event["cell"], event["card"]) for event in turned] == [("4,-2", "NESW"), ("4,0", "NW")]


def test_loose_paths_need_only_touch_and_match():
    game = position("S╪", hand=["EW"], options={"loose_paths": True})
    assert places(game, "EW") == {"-1,0", "2,0", "1,-1", "1,1"}


def test_the_maze_has_no_border():
    game = position("─" * 120 + "S", hand=["EW"])
    assert "-121,0" in places(game, "EW")


@pytest.mark.parametrize(("name", "loose"), [("saboteur", True), ("saboteur2", False)])
def test_a_maze_changed_card_by_card_equals_one_built_afresh(name, loose):
    for seed in range(8):
        for game in states(sobremesa.new_game(name, 4, seed, loose_paths=loose), "random", seed):
            maze = knowledge_in(game.view(None)).public.maze
            afresh = maze_of(maze.goal_cells, maze.cards())
            assert (maze, list(maze.ends)) == (afresh, list(afresh.ends))
