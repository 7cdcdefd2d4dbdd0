import pytest

import sobremesa
from tests.games.saboteur.sketch import position
from tests.support.play import after, events_of, refusal_of


@pytest.mark.parametrize(
    ("players", "saboteurs", "miners", "hand"),
    [
        *[(3, 1, 3, 6), (4, 1, 4, 6), (5, 2, 4, 6), (6, 2, 5, 5)],
        *[(7, 3, 5, 5), (8, 3, 6, 4), (9, 3, 7, 4), (10, 4, 7, 4)],
    ],
)
def test_the_deal(players, saboteurs, miners, hand):
    dealt = sobremesa.new_game("saboteur", players, seed=1).position()
    roles = sorted(dealt["roles"] + dealt["spare_roles"])
    assert roles == ["miner"] * miners + ["saboteur"] * saboteurs
    assert [len(cards) for cards in dealt["hands"]] == [hand] * players
    assert len(dealt["deck"]) == 67 - hand * players


def test_role_options_replace_or_leave_out_a_miner_card():
    dealt = sobremesa.new_game("saboteur", 5, 1, selfish=True, no_spare_role=True).position()
    assert sorted(dealt["roles"]) == ["miner", "miner", "saboteur", "saboteur", "selfish"]
    assert dealt["spare_roles"] == []


def test_a_broken_tool_forbids_path_cards_only():
    game = position("S─", hand=["EW", "map", "rockfall"], effects=[["break-lamp"], [], []])
    assert refusal_of(game, "EW 2,0") == "tool_broken"
    assert {"map 4,0", "rockfall 1,0", "discard EW"} <= set(game.legal_moves())


def test_a_break_goes_on_another_player_with_that_tool_whole():
    game = position(hand=["break-pick"], effects=[[], ["break-pick"], ["break-lamp"]])
    reasons = [refusal_of(game, f"break-pick {seat}") for seat in range(4)]
    assert reasons == ["own_tool", "already_broken", None, "no_such_player"]


def test_a_double_repair_mends_one_tool():
    game = position(hand=["repair-pick-lamp"], effects=[["break-pick", "break-lamp"], [], []])
    assert refusal_of(game, "repair-pick-lamp 1 lamp") == "not_broken"
    assert refusal_of(game, "repair-pick-lamp 0 cart") == "malformed"
    assert after(game, "repair-pick-lamp 0 lamp").position()["effects"][0] == ["break-pick"]


def test_a_map_shows_the_goal_to_its_player_and_the_look_to_all():
    game = after(position(hand=["map"]), "map 4,0")
    look = {"type": "map", "seat": 0, "card": "map", "cell": "4,0"}
    assert events_of(game, 0) == [{**look, "saw": "gold"}]
    assert events_of(game, 1) == events_of(game, None) == [look]
    assert [game.view(seat).as_dict()["goals"]["4,0"] for seat in (0, 1)] == ["gold", None]


def test_a_discard_and_a_draw_are_secret():
    game = after(position(hand=["EW"], deck=["NS", "map"]), "discard EW")
    public = {"type": "discard", "seat": 0, "count": 1}
    assert events_of(game, 0) == [{**public, "cards": ["EW"], "drew": ["NS"]}]
    assert events_of(game, 1) == [public]


def test_a_player_with_no_cards_is_skipped():
    assert after(position(hands=[["EW"], [], ["NS"]]), "discard EW").to_move == 2


def test_no_card_is_drawn_after_the_gold():
    ended = after(position("S──", hand=["EW"], deck=["NS"]), "EW 3,0").position()
    assert (ended["hands"][0], ended["deck"]) == ([], ["NS"])


def test_the_next_round_is_clean_and_starts_after_the_last_card():
    game = position(
        "S─", hands=[["map"], ["EW"], []], effects=[[], ["break-cart"], []], roles="smm"
    )
    view = after(game, "map 4,0", "discard EW").view(0).as_dict()
    assert (view["round"], view["to_move"], view["maze"], view["roles"]) == (2, 2, {}, None)
    assert view["effects"] == [[], [], []]
    assert set(view["goals"].values()) == {None}


def test_samples_respect_maps_and_vary_in_the_rest():
    view = after(position(hand=["map", "EW"]), "map 4,-2").view(0)
    samples = [view.sample(seed).position() for seed in range(40)]
    assert {tuple(each["goals"]) for each in samples} == {
        ("ES", "gold", "SW"),
        ("ES", "SW", "gold"),
    }
    assert {tuple(each["hands"][0]) for each in samples} == {("EW",)}
    assert len({tuple(each["hands"][1]) for each in samples}) > 10
    assert len({tuple(each["roles"]) for each in samples}) == 3
