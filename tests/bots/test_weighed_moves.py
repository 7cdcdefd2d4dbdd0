"""The moves that `hard` weighs in both Saboteurs, and those that would look silly."""

import pytest

from sobremesa import Claim
from sobremesa.bots import TACTICS, hard
from tests.games.saboteur.sketch import expanded, position

FAR = {"distance": 8}


def weighed(game, talk=()):
    view = game.view(game.to_move)
    decision = TACTICS[view.game].planner.decision_in(view, talk, hard.SHIPPED)
    return {game.move_text(action) for action in decision.actions}


def test_a_saboteur_may_strike_from_its_second_turn_but_never_digs_behind_the_start():
    keys = {"options": FAR, "deck": ["map"] * 9}
    game = position("S", roles="smm", hand=["W", "EW", "break-pick", "map"], **keys)
    blows, backward = {"W 1,0", "break-pick 1"}, {"EW -1,0", "E -1,0"}
    assert blows | backward < set(game.legal_moves())
    assert not (blows | backward) & weighed(game)
    for _ in range(3):
        game.play("map 8,0")
    assert (blows | backward) & weighed(game) == blows


def test_a_saboteur_of_saboteur_2_weighs_no_open_blow_while_it_lies_low():
    keys = {"options": FAR, "deck": ["map"] * 40}
    for length, strikes in [(0, False), (5, True)]:
        maze = {f"{x + 1},0": "EW" for x in range(length)}
        game = expanded("saboteur blue green boss", ["W", "break-pick", "map"], maze=maze, **keys)
        for _ in range(4):
            game.play("map 8,0")
        assert bool({f"W {length + 1},0", "break-pick 1"} & weighed(game)) == strikes


def test_a_saboteur_who_lies_low_digs_where_a_discard_would_give_it_away():
    game = position("S", roles="smm", hand=["EW"], options=FAR, deck=["map"])
    assert weighed(game) == {"EW 1,0"}
    keys = {"options": FAR, "deck": ["map"] * 40}
    game = expanded("saboteur blue green boss", ["EW", "W"], maze={}, **keys)
    assert weighed(game) == {"EW 1,0"}


def test_no_map_is_weighed_once_the_gold_is_found():
    assert "map 4,2" in weighed(position(hand=["map"], known=[{"goals": ["4,-2"]}, {}, {}]))
    assert weighed(position(hand=["map"], known=[{"goals": ["4,0"]}, {}, {}])) == {"discard map"}


@pytest.mark.parametrize("role", ["blue", "boss", "geologist"])
def test_only_a_geologist_weighs_a_crystal_behind_the_start(role):
    game = expanded(f"{role} blue green saboteur", ["NESW:crystal"], maze={"1,0": "EW"})
    assert ("NESW:crystal -1,0" in weighed(game)) == (role == "geologist")


@pytest.mark.parametrize(("role", "widens"), [("blue", True), ("geologist", False)])
def test_a_geologist_weighs_no_tunnel_that_only_widens_the_front(role, widens):
    keys = {"maze": {"1,0": "NESW", "2,0": "EW"}, "options": {"distance": 6}, "deck": ["map"]}
    game = expanded(f"{role} blue green saboteur", ["NESW"], **keys)
    assert ("NESW 1,-1" in weighed(game)) == widens


def test_a_digger_weighs_no_tunnel_that_only_narrows_the_front():
    game = position("S┼─", hand=["SW", "EW"], options=FAR)
    assert {"SW 1,-1", "EW 3,0"} <= set(game.legal_moves())
    assert {"SW 1,-1", "EW 3,0"} & weighed(game) == {"EW 3,0"}


def test_no_rockfall_is_weighed_that_changes_nothing():
    game = position("─S────", roles="smm", hand=["rockfall"], options=FAR)
    assert {"rockfall -1,0", "rockfall 4,0"} & weighed(game) == {"rockfall 4,0"}


def test_a_geologist_breaks_no_tool_before_the_digging_has_begun():
    keys = {"maze": {}, "options": FAR, "deck": ["map"] * 40}
    game = expanded("geologist blue green boss", ["break-pick"], **keys)
    assert weighed(game) == {"discard break-pick"}


def among(moves, game, talk=()):
    assert set(moves) <= set(game.legal_moves())
    return [move for move in moves if move in weighed(game, talk)]


def test_a_miner_breaks_a_likely_saboteur_s_tools_and_mends_the_others():
    effects = [[], ["break-pick"], [], [], []]
    game = position(roles="mmmss", hand=["repair-pick", "break-lamp"], effects=effects)
    moves = ["repair-pick 1", "break-lamp 1"]
    # Three accusers make it likelier than not, and far from sure.
    talk = [Claim(seat, game.view(0).event_count, "player 1", "suspect") for seat in (2, 3, 4)]
    assert among(moves, game) == ["repair-pick 1"]
    assert among(moves, game, talk) == ["break-lamp 1"]


def test_a_saboteur_breaks_no_partner_s_tool_and_mends_no_miner_s():
    effects = [[], ["break-pick"], ["break-pick"], [], []]
    keys = {"effects": effects, "options": {"saboteurs_know_each_other": True}}
    game = position(roles="ssmmm", hand=["repair-pick", "break-lamp"], **keys)
    moves = ["repair-pick 1", "repair-pick 2", "break-lamp 1", "break-lamp 2"]
    assert among(moves, game) == ["repair-pick 1", "break-lamp 2"]


@pytest.mark.parametrize(("role", "card"), [("s", "break-lamp"), ("m", "repair-pick")])
def test_the_tools_of_a_seat_with_no_cards_are_left_alone(role, card):
    effects = [[], ["break-pick"], ["break-pick"], []]
    hands = [[card], [], ["map"], ["map"]]
    game = position(roles=role + "mm" + {"s": "m", "m": "s"}[role], hands=hands, effects=effects)
    assert among([f"{card} 1", f"{card} 2"], game) == [f"{card} 2"]


@pytest.mark.parametrize(("deck", "widens"), [(["map"], True), ([], False)])
def test_a_miner_lays_no_side_tunnel_once_it_is_too_late(deck, widens):
    game = position("S┼─", hand=["NESW"], options=FAR, deck=deck)
    assert among(["NESW 3,0", "NESW 1,-1"], game) == ["NESW 3,0", "NESW 1,-1"][: 1 + widens]


@pytest.mark.parametrize(("deck", "digs"), [(["map"], True), ([], False)])
def test_a_saboteur_digs_on_for_cover_only_while_the_deck_lasts(deck, digs):
    game = position("S───", roles="smm", hand=["EW"], options=FAR, deck=deck)
    assert bool(among(["EW 4,0"], game)) == digs


@pytest.mark.parametrize(("distance", "forks"), [(8, True), (4, False)])
def test_a_miner_forks_the_way_but_not_in_front_of_the_gold(distance, forks):
    known = [{"goals": [f"{distance},0"]}, {}, {}]
    game = position("S──", hand=["NES"], options={"distance": distance}, known=known, deck=["map"])
    assert bool(among(["NSW 3,0"], game)) == forks


@pytest.mark.parametrize("role", ["blue", "boss"])
def test_a_digger_neither_cuts_nor_ends_its_own_tunnel(role):
    keys = {"maze": {"1,0": "NESW", "2,0": "EW", "3,0": "EW"}, "options": FAR, "deck": ["map"]}
    game = expanded(f"{role} blue green saboteur", ["rockfall", "W", "N+S"], **keys)
    assert among(["rockfall 2,0", "rockfall 3,0", "W 4,0", "N+S 1,1"], game) == []


@pytest.mark.parametrize(("role", "blocks"), [("blue", True), ("green", False)])
def test_a_digger_may_end_a_tunnel_that_is_shut_to_its_team(role, blocks):
    maze = {"1,0": "NESW", "2,0": "EW:green", "3,0": "EW", "4,0": "EW"}
    game = expanded(f"{role} blue green saboteur", ["W"], maze=maze, options=FAR, deck=["map"])
    assert bool(among(["W 5,0"], game)) == blocks
