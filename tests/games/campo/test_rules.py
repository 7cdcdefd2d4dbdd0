import pytest

import sobremesa
from tests.games.campo.sketch import CELLS, field
from tests.support.play import after, events_of, facts_of, refusal_of

THREE = ("a1", "d4", "f6")


@pytest.mark.parametrize(("players", "tokens"), [(2, 2), (3, 1), (4, 1)])
def test_the_set_up(players, tokens):
    position = sobremesa.new_game("campo", players, seed=1).position()
    assert position["hands"] == [["suit", "explore"]] * players
    assert position["tokens"] == [tokens] * players
    assert (len(position["deck"]), position["deck"].count("mine")) == (32, players - 1)


def test_a_pawn_may_start_on_any_cell_and_turns_up_nothing():
    game = field("*", pawns=(None, None), phase="place", turn=0)
    assert refusal_of(game, "go S") == "must_place"
    position = after(game, "place a1", "place a1").position()
    assert (position["pawns"], position["face_up"], position["to_move"]) == (["a1", "a1"], [], 0)


def test_nobody_draws_in_their_first_turn():
    game = field(turn=0, deck=["rotate", "mine"])
    assert after(game, "go E", "end").position()["hands"] == [[], []]
    assert after(game, "go W", "end").position()["hands"] == [["rotate"], []]


def test_one_peek_and_only_before_going():
    assert refusal_of(field(), "peek b2") == "out_of_reach"
    assert refusal_of(field(), "peek f1") == "out_of_reach"
    assert refusal_of(after(field(), "peek b1"), "peek a2") == "already_peeked"
    assert refusal_of(after(field(), "go E"), "peek c1") == "peek_too_late"
    assert refusal_of(after(field(), "go E"), "go E") == "already_went"


def test_with_no_face_down_neighbour_any_step_inside_the_field_will_do():
    assert field(face_up=["b1", "a2"]).legal_moves() == ["go E", "go S"]


@pytest.mark.parametrize(
    ("rows", "start", "move", "path"),
    [
        ([".→⇒.↓"], "a1", "go E", ["b1", "c1", "e1", "e2"]),
        (["↑"], "b1", "go W", ["a1", "a6"]),
        (["", "", ".....⇘"], "e3", "go E", ["f3", "e2"]),
        (["", "", "", "", "↗"], "a6", "go N", ["a5", "b4"]),
        (["....↗"], "d1", "go E", ["e1", "a5"]),
        # The tile set out from doesn't count as landed on, so its arrow works.
        (["↓←"], "a1", "go E", ["b1", "a1", "a2"]),
        (["→←"], "a1", "go E", ["b1", "a1", "b1"]),
    ],
)
def test_chains(rows, start, move, path):
    game = after(field(*rows, pawns=(start, "f6")), move)
    assert [event["cell"] for event in events_of(game) if event["type"] == "land"] == path
    assert set(game.position()["face_up"]) == set(path)


def test_a_token_overrides_its_tile_and_stays():
    game = field(".→", hand=["suit"], mined=["b1"])
    position = after(game, "go E").position()
    assert (position["pawns"][0], position["hands"][0], position["mined"]) == ("b1", [], ["b1"])


def test_only_a_landing_sets_off_a_mine():
    game = field("..*", pawns=("a1", "c1"), hand=["swap-places", "swap-tiles"], face_up=["a1"])
    after(game, "swap-places 1", "swap-tiles a1 c1", "go S")
    assert game.scores == [1, 1]
    assert after(field(tokens=[1, 0], face_up=["a1"]), "token a1").scores == [1, 1]


def test_last_wishes_go_in_seat_order_from_the_mover_who_then_carries_on():
    pawns, hands = ("b1", "a1", "f6", "b1"), [["rotate"], ["suit"], [], ["sabotage"]]
    game = after(field(".*", pawns=pawns, hands=hands, to_move=1, tokens=[1, 0, 0, 1]), "go E")
    assert (game.to_move, game.scores) == (3, [0, 1, 1, 0])
    assert refusal_of(game, "go S") == "eliminated"
    assert refusal_of(game, "sabotage 0 N") == "not_alive"
    assert after(game, "sabotage 2 N", "end").to_move == 0
    position = after(game, "end").position()
    assert (position["phase"], position["to_move"], game.legal_moves()) == ("turn", 1, ["end"])
    assert (position["pawns"], position["tokens"]) == ([None, "b1", "f6", None], [0] * 4)
    assert position["hands"] == [[]] * 4


def test_an_eliminated_mover_s_turn_ends_with_the_last_wishes():
    game = after(field(".*", pawns=THREE, turn=7, deck=["rotate"]), "go E", "end")
    assert (game.to_move, game.position()["turn"], game.position()["hands"][1]) == (
        1,
        8,
        ["rotate"],
    )


def test_in_last_wishes_only_one_s_own_token_may_leave_the_blanks():
    keys = {"pawns": THREE, "hand": ["mine"], "tokens": [1, 0, 0]}
    game = after(field(".*", **keys), "go E")
    assert (refusal_of(game, "token b1"), refusal_of(game, "mine e6")) == (None, "not_a_free_blank")
    game = after(field(".*", face_up=["c3"], **keys), "go E")
    assert game.legal_moves() == ["end", "token c3", "mine c3"]


def test_those_who_die_last_together_share_a_draw_and_score_nothing():
    game = after(field(".*", pawns=("a1", None, "b1")), "go E")
    assert (game.winners, game.scores) == ([0, 2], [0, 0, 0])
    assert sobremesa.from_position(game.position()).winners == [0, 2]


def test_what_a_player_saw_follows_the_tile_and_stays_secret():
    game = after(field(".→", hand=["swap-tiles", "rotate"]), "peek b1", "swap-tiles e5 b1")
    after(game, "rotate e5 left")
    assert (facts_of(game, 0)["tiles"][4][4], facts_of(game, 0)["tiles"][0][1]) == ("step-N", None)
    assert facts_of(game, 1)["tiles"] == [[None] * 6] * 6
    assert facts_of(game, 1)["looked"] == [["e5"], []]
    assert {game.view(0).sample(seed).position()["tiles"][4][4] for seed in range(9)} == {"step-N"}


def test_turning_a_face_down_tile_looks_the_same_whatever_it_is():
    games = [after(field(row, hand=["rotate"]), "rotate b1 right") for row in ("..", ".*", ".⇘")]
    assert games[0].view(1) == games[1].view(1) == games[2].view(1)
    assert games[2].position()["tiles"][0][1] == "jump-SW"


def test_explore_reaches_any_face_down_tile_unless_the_option_says_otherwise():
    assert refusal_of(field(hand=["explore"]), "explore f6") is None
    near = after(field(hand=["explore"], options={"explore_adjacent": True}), "go E")
    assert near.legal_moves() == ["end", "explore c1", "explore b2", "explore a1"]


def test_a_stalemate_takes_five_quiet_turns_for_each_living_player():
    game = field(pawns=("a1", None, "f6"), face_up=CELLS, quiet=8)
    assert not after(game, "go E", "end").is_over
    assert after(game, "go W", "end").winners == [0, 2]


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ({"face_up": CELLS[:1]}, []),
        ({"hand": ["rotate"]}, ["rotate c3 left"]),
        ({"tokens": [1, 0]}, ["token c3"]),
        ({"hand": ["suit"], "mined": ["b1"]}, []),
        ({"deck": ["rotate"]}, []),
        ({"options": {"sudden_death": True}}, []),
    ],
)
def test_what_keeps_a_turn_from_being_quiet(keys, moves):
    game = after(field(**{"face_up": CELLS, "quiet": 9} | keys), *moves, "go E", "end")
    assert (game.is_over, game.position()["quiet"]) == (False, 0)


def test_sudden_death_drops_a_token_before_the_chain_once_the_deck_is_empty():
    options = {"sudden_death": True}
    assert after(field(".←", options=options), "go E").winners == [1]
    assert after(field(".←", options=options, deck=["rotate"]), "go E").position()["mined"] == []


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"face_up": ["g1"]}, "at face_up[0]: 'g1' is not a cell"),
        ({"forced": ["NE", None]}, "at forced[0]: 'NE' is not a direction"),
        ({"pawns": ("a1", None)}, "fewer than two players alive"),
        ({"pawns": (None, "a1", "b1")}, "the seat to move has no pawn"),
    ],
)
def test_a_bad_position_is_refused_with_its_place(keys, words):
    with pytest.raises(sobremesa.SobremesaError) as raised:
        field(**keys)
    assert words in str(raised.value)
