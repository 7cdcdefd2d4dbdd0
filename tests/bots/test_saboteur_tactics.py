"""What a sensible person would do, `normal` does, whatever its seed."""

import pytest

import sobremesa
from benchmarks.strength import miners_win
from tests.games.saboteur.sketch import position
from tests.support.play import after, choices

FAR = {"distance": 8}


def knowing(cell, players=3):
    return [{"goals": [cell]}, *({} for _ in range(players - 1))]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_miner_finishes_when_it_can(level):
    game = position("S──", hand=["EW", "map", "NS"], known=knowing("4,0"))
    assert choices(game, level) == {"EW 3,0"}


def test_a_miner_digs_toward_the_gold_that_it_saw():
    hand = ["NS", "W"]
    north = position("S──┼", hand=hand, goals=["gold", "ES", "SW"], known=knowing("4,-2"))
    south = position("S──┼", hand=hand, goals=["ES", "SW", "gold"], known=knowing("4,2"))
    maze = {"maze": {"1,0": "EW", "2,0": "NESW"}}
    for game, move in ((north, "NS 2,-1"), (south, "NS 2,1")):
        assert choices(sobremesa.from_position(game.position() | maze)) == {move}


def test_a_miner_uses_a_map_on_a_goal_that_it_has_not_seen():
    game = position(hand=["map", "W"], known=knowing("4,-2"))
    assert choices(game) <= {"map 4,0", "map 4,2"}


def test_a_miner_clears_a_dead_end():
    game = position("S─────╡", hand=["rockfall", "NS"], options=FAR)
    assert choices(game) == {"rockfall 6,0"}


@pytest.mark.parametrize("hand", [["NS"], ["rockfall"]])
def test_a_miner_discards_a_card_that_would_change_nothing(hand):
    maze = {f"{column},0": "EW" for column in range(1, 7)} | {"0,1": "NS"}
    keys = position(hand=hand, options=FAR).position() | {"maze": maze}
    assert {move.split()[0] for move in choices(sobremesa.from_position(keys))} == {"discard"}


def test_a_miner_mends_a_friend_and_breaks_a_saboteur():
    hands = [["repair-pick", "break-lamp"], ["W", "EW"], ["EW", "EW"], ["map"], ["map"]]
    broken = [[], [], [], [], []]
    game = position("S────", roles="msmms", hands=hands, effects=broken, options=FAR, to_move=1)
    after(game, "W 5,0", "EW -1,0", "discard map", "discard map")
    assert choices(game) == {"break-lamp 1"}

    hands = [["repair-pick", "W"], ["EW", "EW"], ["break-pick", "map"]]
    game = position("S────", roles="mms", hands=hands, options=FAR, to_move=1)
    assert choices(after(game, "EW 5,0", "break-pick 1")) == {"repair-pick 1"}


def test_a_saboteur_lies_low_and_then_strikes():
    hand = ["W", "break-pick", "NS"]
    early = position("S─", roles="smm", hand=hand, options=FAR, deck=["map"])
    assert not [move for move in choices(early) if move.startswith(("W ", "E ", "break"))]
    late = position("S─────", roles="smm", hand=hand, options=FAR, deck=["map"])
    assert choices(late) == {"W 6,0"}


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_miner_takes_the_best_gold_card(level):
    game = after(position("S──", hand=["EW"], gold_deck=[1, 3, 2]), "EW 3,0")
    assert choices(game, level) == {"take 3"}


@pytest.mark.strength
def test_normal_is_strong_on_both_sides():
    def miners_percent(saboteurs):
        return sum(miners_win(5, "normal", saboteurs, seed) for seed in range(300)) / 3

    against_random, against_normal = miners_percent("random"), miners_percent("normal")
    assert against_random >= 80
    assert 30 <= against_normal <= min(70, against_random - 20)
