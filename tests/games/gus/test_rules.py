from collections import Counter
from itertools import combinations_with_replacement, product

import pytest

import sobremesa
from tests.games.gus.sketch import (
    BLUE,
    EATER,
    FOGBIRD,
    GREEN,
    RED,
    SLIPBUG,
    STONE,
    SWAPBERRY,
    TWIN_EGG,
    YELLOW,
    arrival,
    forest,
)
from tests.support.play import after, events_of, finished, refusal_of


def without_spins(game):
    return [move for move in game.legal_moves() if not move.startswith("spin")]


@pytest.mark.parametrize(("players", "space"), [(2, 7), (3, 9), (4, 9)])
def test_two_players_take_opposite_homes(players, space):
    game = after(forest(3, pawns=[None] * players, active=1), "roll")
    assert game.position()["pawns"][1] == space


def test_a_walk_goes_counter_clockwise_past_space_zero():
    game = after(forest(4, pawns=(1, None)), "roll")
    assert events_of(game)[1] == {"type": "walk", "seat": 0, "path": [0, 19, 18, 17]}


def test_after_the_forest_turns_everyone_visits_from_the_roller_on():
    game = after(forest("forest", pawns=(RED + 1, YELLOW + 1, GREEN + 1), active=1), "roll")
    for seat, colour in ((1, "yellow"), (2, "green"), (0, "red")):
        assert (game.to_move, game.legal_moves()) == (seat, [f"take {colour}"])
        game.play(f"take {colour}")
    assert (game.to_move, game.legal_moves()) == (1, ["roll"])


def test_morc_goes_round_from_the_last_clearing_to_the_first():
    game = after(forest("morc", pawns=(RED, BLUE)), "roll")
    assert (game.position()["morc"], game.to_move, game.legal_moves()) == ("red", 1, ["take blue"])


def test_a_visit_is_dropped_once_those_before_it_have_emptied_the_clearing():
    game = after(forest("forest", pawns=(RED, RED + 1), hand="red " * 5, recipes=["any"]), "roll")
    assert after(game, "take red").to_move == 0
    assert events_of(game)[-1] == {"type": "miss", "seat": 1, "cause": "none_left"}


@pytest.mark.parametrize(
    ("space", "keys", "moves"),
    [
        (FOGBIRD, {}, ["home"]),
        (TWIN_EGG, {}, ["end"]),
        (TWIN_EGG, {"hand": "blue"}, ["copy blue", "skip"]),
        (TWIN_EGG, {"crystals": [["red"], ["red"] * 5]}, ["end"]),
        (SWAPBERRY, {}, ["end"]),
        (
            SWAPBERRY,
            {"crystals": [["red"], ["green"] * 6]},
            ["trade red yellow", "trade red blue", "skip"],
        ),
        (SLIPBUG, {}, ["catch"]),
        (SLIPBUG, {"bug": 1}, ["end"]),
        (BLUE, {"bug": 0}, ["take red", "take green"]),
        (EATER, {}, ["feed nothing"]),
    ],
)
def test_what_each_place_offers(space, keys, moves):
    assert arrival(space, **keys).legal_moves() == moves


def test_the_slipbug_goes_back_after_any_take_but_stays_if_there_is_none():
    assert after(arrival(YELLOW, bug=0), "take yellow").position()["bug"] is None
    game = arrival(BLUE, bug=0, crystals=[[], ["red", "green"] * 6])
    assert (game.legal_moves(), game.position()["bug"]) == (["end"], 0)


def test_the_fogbird_in_another_s_turn_does_not_stop_the_roller():
    game = after(forest("forest", pawns=(None, FOGBIRD + 1)), "roll", "home")
    assert (game.position()["pawns"], game.legal_moves()) == ([None, None], ["roll"])


def test_a_spin_must_end_facing_something():
    spins = [int(move.split()[1]) for move in arrival(STONE).legal_moves() if "spin" in move]
    assert spins == [1, 2, 4, 6, 7, 9, 11, 12, 14, 16, 17, 19]
    assert refusal_of(arrival(STONE, rotation=1), "spin 20") == "bad_spin"


def test_the_visit_may_come_before_the_spin_but_not_after_it():
    game = arrival(STONE, rotation=1)
    assert without_spins(game) == ["take red"]
    assert after(game.clone(), "spin 10").legal_moves() == ["take green"]
    after(game, "take red", "spin 10", "take green")
    assert (game.position()["crystals"][0], game.legal_moves()) == (["green", "red"], ["end"])


def test_going_home_first_gives_up_the_spin_but_not_the_feeding():
    assert after(arrival(STONE, rotation=STONE), "home").legal_moves() == ["end"]
    game = after(arrival(EATER, rotation=EATER, hand="red"), "home")
    assert game.legal_moves() == ["feed red"]


def test_the_gem_eater_may_be_fed_nothing_before_the_visit():
    game = arrival(EATER, rotation=1)
    assert game.legal_moves() == ["take green", "feed nothing"]
    assert after(game.clone(), "take green").legal_moves() == ["feed green"]
    assert after(game, "feed nothing", "take green").position()["crystals"][0] == ["green"]


def test_lucky_spaces_do_nothing_when_the_forest_turns():
    game = after(forest("forest", pawns=(STONE, EATER)), "roll", "take red", "take green")
    assert game.legal_moves() == ["roll"]


@pytest.mark.parametrize("recipe", ["red red green", "red yellow any", "any any", "blue"])
def test_the_ways_to_pay_are_all_the_ways_to_pay_each_ingredient(recipe):
    hand = Counter(red=2, yellow=1, green=3, blue=1)
    pairs = list(combinations_with_replacement(hand, 2))
    options = [
        [(it,) for it in hand] if word == "any" else [(word,), *pairs] for word in recipe.split()
    ]
    paid = {tuple(sorted(sum(choice, ()))) for choice in product(*options)}
    game = forest(hand=" ".join(hand.elements()), recipes=[recipe])
    listed = [tuple(move.split()[2:]) for move in game.legal_moves()[1:]]
    assert sorted(listed) == sorted(way for way in paid if Counter(way) <= hand)
    assert listed == sorted(listed, key=len)


def test_a_new_recipe_takes_the_slot_and_with_no_deck_the_row_closes_up():
    game = forest(hand="red red blue", recipes=["red", "blue", "green"], deck=["any"])
    assert after(game, "heal 1 blue").position()["recipes"] == ["red", "any", "green"]
    assert after(game, "heal 0 red").position()["recipes"] == ["any", "green"]
    assert game.scores == [2, 0]


def test_nobody_heals_in_another_s_turn():
    crystals = [[], ["red", "red", "green"]]
    game = after(forest("forest", pawns=(None, YELLOW + 1), crystals=crystals), "roll")
    assert refusal_of(game, "heal 0 red red green") == "not_your_own_turn"


def test_patience_runs_out_unless_a_plant_is_healed():
    game = forest(3, idle=79, hand="red red green", healed=[0, 1])
    assert after(game.clone(), "roll", "end").winners == [1]
    assert after(game, "heal 0 red red green", "roll", "end").position()["idle"] == 1


def test_one_seed_gives_the_same_rolls_whoever_plays():
    def rolls(level):
        events = events_of(finished("gus", 2, level, seed=3))
        return [event["face"] for event in events if event["type"] == "roll"][:70]

    assert rolls("random") == rolls("normal")
    assert set(rolls("random")) == {1, 2, 3, 4, "morc", "forest"}


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"hand": "red " * 7}, "at crystals[0][6]: the board has no more red crystals"),
        ({"morc": "redd"}, "at morc: 'redd' is not a colour of this board. Did you mean 'red'?"),
        ({"pawns": (20, None)}, "at pawns[0]: expected a whole number from 0 to 19"),
        ({"active": 0, "to_move": 1}, "faces nothing has no visit"),
    ],
)
def test_a_bad_position_is_refused_with_its_place(keys, words):
    with pytest.raises(sobremesa.SobremesaError) as raised:
        forest(**keys)
    assert words in str(raised.value)
