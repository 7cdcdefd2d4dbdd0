import pytest

import sobremesa
from sobremesa.games.saboteur.pieces.cards import CARD_NAMED
from tests.conformance.games.saboteur import BOX
from tests.support.play import events_of, finished


@pytest.mark.parametrize("players", range(3, 11))
@pytest.mark.one_build
def test_both_sides_win_at_every_player_count(players):
    winners = set()
    for seed in range(30):
        events = events_of(finished("saboteur", players, seed=seed))
        winners |= {event["won_by"] for event in events if event["type"] == "round_end"}
        if winners >= {"miners", "saboteurs"}:
            break
    assert winners >= {"miners", "saboteurs"}


def test_every_card_gets_played():
    games = [finished("saboteur", 5, "random", seed) for seed in range(10)]
    played = [move.split()[0] for game in games for move in game.record()["moves"]]
    assert {CARD_NAMED[name].name for name in played if name in CARD_NAMED} == set(BOX)


def test_one_seed_gives_the_same_deals_whoever_plays():
    def deals(level):
        game = finished("saboteur", 5, level, seed=4)
        dealt = [each for seat in range(5) for each in events_of(game, seat) if "hand" in each]
        return [(event["role"], event["hand"]) for event in dealt]

    assert len(deals("random")) == 15
    assert deals("random") == deals("easy") == deals("normal")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"hands": [["EW"], ["mapp"], []]}, "at hands[1][0]: 'mapp' is not a card. Did you mean"),
        ({"maze": {"0,0": "EW"}}, "at maze['0,0']: the start"),
        ({"goals": ["gold", "gold", "ES"]}, "at goals: the goals are one each"),
        ({"to_move": 2}, "at to_move: seat 2 has no card"),
        ({"deks": []}, "there is no key 'deks'. Did you mean 'deck'?"),
        ({"format": 2}, "at format: version 2 is from a newer Sobremesa"),
        ({"deck": ["EW"] * 301}, "at deck: expected 0 to 300 items"),
    ],
)
def test_a_bad_position_is_refused_with_its_place(change, words):
    good = {"game": "saboteur", "roles": ["miner"] * 3, "hands": [["EW"], ["map"], []]}
    with pytest.raises(sobremesa.SobremesaError) as raised:
        sobremesa.from_position(good | change)
    assert words in str(raised.value)


@pytest.mark.parametrize("name", ["saboteur", "saboteur2"])
def test_the_end_of_a_round_shows_everyone_where_the_gold_was(name):
    game = sobremesa.new_game(name, 3, seed=1, rounds=1)
    place = game.position()["goals"].index("gold")
    while game.position()["phase"] == "dig":
        assert "gold_cell" not in str(game.view(None).as_dict())
        game.play(next(move for move in game.legal_moves() if move.startswith("discard")))
    events = game.view(None).as_dict()["events"]
    reveal = next(event for event in events if event["type"] == "reveal")
    assert reveal["gold_cell"] == reveal["goal_cells"][place]
