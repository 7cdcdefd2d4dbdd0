"""Saboteur 2's own rules. Its cases in the conformance suite hold more."""

import pytest

from sobremesa.games.saboteur.pieces.cards import CARD_NAMED
from tests.conformance.games.saboteur2 import BOX
from tests.games.saboteur.sketch import expanded
from tests.support.play import after, events_of, facts_of, finished, refusal_of


def finish(roles, first="EW", second="EW", **keys):
    """Seat 0 reaches the gold by way of these two cards."""
    return after(expanded(roles, ["EW"], maze={"1,0": first, "2,0": second}, **keys), "EW 3,0")


@pytest.mark.parametrize(
    ("roles", "first", "pay"),
    [
        ("blue green saboteur", "EW", [5, 0, 0]),
        ("blue blue boss profiteer green", "EW", [2, 2, 1, 0, 0]),
        ("saboteur blue green boss", "EW", [0, 3, 3, 2]),
        ("geologist blue green", "EW:green", [0, 0, 5]),
        ("boss blue blue blue blue green", "EW", [0, 1, 1, 1, 1, 1]),
        # The boss wins with a colour even if nobody holds it.
        ("boss saboteur", "EW:blue", [4, 0]),
        ("green geologist", "NESW:crystal", [5, 1]),
    ],
)
def test_pay_when_the_gold_is_reached(roles, first, pay):
    assert finish(roles, first).scores == pay


def test_when_the_cards_run_out_saboteurs_and_the_profiteer_win():
    game = expanded("saboteur profiteer boss", hands=[["map"], [], []])
    assert after(game, "discard map").scores == [4, 2, 0]


def test_a_way_round_a_door_opens_the_gold_and_the_round_s_end_shows_each_route():
    maze = {"1,0": "EW:green", "2,0": "NEW", "2,-1": "S:ladder"}
    game = after(expanded("boss blue green", ["EW"], maze=maze), "EW 3,0")
    (end,) = [event for event in events_of(game) if event["type"] == "round_end"]
    assert (end["won_by"], end["routes"]["blue"]) == ("both", ["2,-1", "2,0", "3,0", "4,0"])


def test_thefts_go_clockwise_from_the_newest_theft_card():
    effects = [[], ["theft"], ["theft"], ["theft", "trap"]]
    game = finish("blue green green green", effects=effects, thieves=[1, 2, 3])
    assert game.legal_moves() == ["steal 0"]
    assert (game.to_move, after(game, "steal 0").to_move) == (1, 2)
    assert game.legal_moves() == ["steal 0", "steal 1"]
    assert after(game, "steal 1").scores == [4, 0, 1, 0]


def test_a_thief_with_nobody_to_rob_is_skipped():
    assert finish("blue green", effects=[["theft"], []]).is_over


def test_up_to_three_cards_are_discarded_in_any_order_and_as_many_drawn():
    game = expanded("blue green", ["EW", "map", "trap", "NS"], deck=["free", "theft", "W", "S"])
    assert refusal_of(game, "discard EW map trap NS") is not None
    after(game, "discard trap EW map")
    assert facts_of(game, 0)["hand"] == ["NS", "W", "theft", "free"]
    assert events_of(game, 1) == [{"type": "discard", "seat": 0, "count": 3}]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("EW 1,0", "trapped"),
        ("trap 0", "not_on_yourself"),
        ("trap 1", "already_there"),
        ("theft", "already_there"),
        ("hands-off 1", "not_there"),
        ("hands-off 0", None),
        ("clear break-pick EW trap", "not_there"),
        ("clear theft EW trap", None),
        ("steal 1", "no_thefts"),
    ],
)
def test_cards_in_front_of_players(move, reason):
    hand = ["EW", "trap", "theft", "hands-off"]
    game = expanded("blue green", hand, effects=[["trap", "theft"], ["trap"]])
    assert refusal_of(game, move) == reason


def test_an_inspected_role_is_known_to_its_inspector_until_it_is_swapped():
    hands = [["inspect", "map"], ["swap-roles", "map"], ["map"]]
    game = after(expanded("blue boss green", hands=hands, spare_roles=["saboteur"]), "inspect 1")
    assert [facts_of(game, seat)["inspected"][1] for seat in (0, 2)] == ["boss", None]
    assert {game.view(0).sample(seed).position()["roles"][1] for seed in range(9)} == {"boss"}
    after(game, "swap-roles 1")
    assert (facts_of(game, 0)["inspected"][1], facts_of(game, 1)["role"]) == (None, "saboteur")
    assert "role" not in events_of(game, 0)[-1]


def test_samples_remember_a_hand_that_was_given_away():
    game = expanded("blue green", hands=[["swap-hands", "theft", "S:ladder"], ["map"]], deck=["W"])
    after(game, "swap-hands 1")
    for seed in range(9):
        assert {"theft", "S:ladder"} <= set(game.view(0).sample(seed).position()["hands"][1])


@pytest.mark.one_build
def test_every_card_gets_played_and_every_side_wins():
    games = [finished("saboteur2", 6, "normal", seed) for seed in range(8)]
    games += [finished("saboteur2", 6, "random", seed) for seed in range(8)]
    played = [move.split()[0] for game in games for move in game.record()["moves"]]
    assert {CARD_NAMED[name].name for name in played if name in CARD_NAMED} == set(BOX)
    ends = [event for game in games for event in events_of(game) if event["type"] == "round_end"]
    assert {end["won_by"] for end in ends} >= {"blue", "green", "saboteurs"}
