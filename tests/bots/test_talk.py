"""What bots say, what they make of others' words, and what is played or hinted for a person."""

from collections import Counter

import pytest

import sobremesa
from benchmarks.styles import take_a_turn
from sobremesa import Claim
from sobremesa.bots import TACTICS, hint_for, timed_out_move
from tests.games.saboteur.sketch import expanded, position
from tests.support.play import after, events_of

FAR = {"distance": 8}


def words(game, seat=0, talk=(), level="normal"):
    """How often each thing is said, over many bots."""
    said = [sobremesa.bot(level, seed).speak(game.view(seat), talk) for seed in range(40)]
    return Counter((claim.subject, claim.says) for claims in said for claim in claims)


def moves(game, *talk):
    view = game.view(game.to_move)
    heard = [Claim(seat, view.event_count, subject, says) for seat, subject, says in talk]
    return {sobremesa.bot("normal", seed).choose(view, heard) for seed in range(8)}


@pytest.mark.parametrize(
    ("cell", "truth", "lie"), [("4,0", "gold", "stone"), ("4,2", "stone", "gold")]
)
def test_a_miner_tells_the_truth_and_a_saboteur_often_lies(cell, truth, lie):
    def said_by(roles):
        return words(after(position(hand=["map", "EW"], roles=roles), f"map {cell}"))

    assert said_by("msm") == {(f"goal {cell}", truth): 40}
    assert said_by("smm").total() == 40 > said_by("smm")[f"goal {cell}", lie] > 8


def mapped(roles, *cells):
    """Seat 2 and then seat 0 have looked, and so on, with the gold in the middle."""
    game = position(roles=roles, hands=[["map", "map", "EW"]] * 3, to_move=2)
    for turn, cell in enumerate(cells):
        after(game, *["discard EW"] * (turn == 2), f"map {cell}")
    return game


def said(*talk):
    return [Claim(seat, 0, subject, says) for seat, subject, says in talk]


def test_a_miner_calls_out_a_liar_but_not_a_wrong_guess():
    game = mapped("mms", "4,2", "4,0")
    heard = said((2, "goal 4,2", "gold"), (1, "goal 4,-2", "gold"))
    goals = {("goal 4,0", "gold"), ("goal 4,2", "stone"), ("goal 4,-2", "stone")}
    assert set(words(game, talk=heard)) == goals | {("player 2", "suspect")}


def test_a_saboteur_keeps_one_story():
    game = mapped("smm", "4,-2", "4,2", "4,-2", "4,0")
    assert set(words(game, talk=said((0, "goal 4,2", "gold")))) == {("goal 4,0", "stone")}


@pytest.mark.parametrize("witnessed", [("goal 4,0", "gold"), ("goal 4,2", "stone")])
def test_a_saboteur_invents_no_gold_that_a_witness_has_ruled_out(witnessed):
    game = mapped("smm", witnessed[0].split()[1], "4,2")
    assert set(words(game, talk=said((2, *witnessed)))) == {("goal 4,2", "stone")}


@pytest.mark.parametrize("roles", ["mms", "smm"])
def test_any_role_answers_an_accusation_alike_and_only_once(roles):
    game = after(position(roles=roles, hand=["EW", "NS"]), "discard NS")
    heard = said((1, "player 0", "suspect"))
    assert words(game, talk=heard) == {("player 0", "trusted"): 40}
    assert words(game, talk=heard + said((0, "player 0", "trusted"))) == {}


@pytest.mark.parametrize(("move", "reason"), [("W 5,0", "blocked"), ("EW 5,0", None)])
def test_it_accuses_only_with_a_reason_that_all_have_seen(move, reason):
    hands = [["break-pick", "NS"], ["NS"], ["W", "EW", "NS"]]
    game = position("S────", roles="mms", hands=hands, options=FAR, to_move=2)
    after(game, move, "break-pick 2")
    assert set(words(game)) == ({("player 2", "suspect")} if reason else set())
    (claim,) = said((0, "player 2", "suspect"))
    assert TACTICS["saboteur"].reason_for(game.view(None), claim, []) == reason


def test_it_believes_someone_who_says_that_they_are_a_saboteur():
    game = position(roles="msmms", hands=[["break-pick", "W"], *[["EW"]] * 4])
    assert (moves(game), moves(game, (1, "player 1", "saboteur"))) == (
        {"discard W"},
        {"break-pick 1"},
    )


@pytest.mark.strength
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_miner_repairs_its_tool_before_it_maps_what_two_have_called_gold(level):
    hands = [["repair-pick", "map", "EW"], ["map", "EW"], ["map", "EW"], ["EW"] * 2, ["EW"] * 2]
    keys = {"effects": [["break-pick"], [], [], [], []], "options": FAR, "deck": ["EW", "NEW"] * 9}
    game = position("S───", roles="mmmss", hands=hands, to_move=1, **keys)
    view = after(game, "map 8,0", "map 8,0", "discard EW", "discard EW").view(0)
    heard = said((1, "goal 8,0", "gold"), (2, "goal 8,0", "gold"))
    assert not sobremesa.bot(level, 1).choose(view, heard).startswith("map")
    assert moves(game, *[claim[:1] + claim[2:] for claim in heard]) == {"repair-pick 0"}


@pytest.mark.one_build
@pytest.mark.parametrize(("name", "players"), [("saboteur", 5), ("saboteur2", 6)])
def test_nobody_names_two_goals_as_gold_or_changes_their_word_on_one(name, players):
    for seed in range(60):
        game, talk = sobremesa.new_game(name, players, seed, rounds=1), []
        while game.to_move is not None:
            take_a_turn(game, "normal", str(game.to_move), talk)
        swapped = {it.get("target") for it in events_of(game) if it["type"] == "swap-roles"}
        for seat in set(range(players)) - swapped:
            story = [it[2:] for it in talk if it.seat == seat and it.subject.startswith("goal")]
            assert len(story) == len(dict(story)), seed
            assert [says for _, says in story].count("gold") <= 1, seed


def test_a_saboteur_covers_for_another_and_others_report_what_they_saw():
    def report(role):
        return words(after(expanded(f"{role} saboteur", ["inspect", "EW"]), "inspect 1"))

    assert report("boss") == {("player 1", "saboteur"): 40}
    assert set(report("saboteur")) == {("player 1", "blue"), ("player 1", "green")}


def fork_after_maps(*cells):
    """Seats 1 and 2 have looked at these goals, and seat 0 may dig north or south."""
    hands = [["NS"], ["map"], ["map"], ["EW"], ["EW"]]
    game = position(roles="mmmss", hands=hands, to_move=1, maze={"1,0": "EW", "2,0": "NESW"})
    return after(game, *(f"map {cell}" for cell in cells), "discard EW", "discard EW")


@pytest.mark.parametrize(("cell", "move"), [("4,-2", "NS 2,-1"), ("4,2", "NS 2,1")])
def test_it_digs_toward_the_goal_that_a_witness_calls_gold(cell, move):
    assert moves(fork_after_maps(cell, "4,0"), (1, f"goal {cell}", "gold")) == {move}


def test_it_ignores_a_claim_from_someone_who_never_looked():
    game = fork_after_maps("4,2", "4,0")
    assert moves(game, (3, "goal 4,-2", "gold"), (1, "goal 4,2", "gold")) == {"NS 2,1"}


def test_it_breaks_the_tool_of_someone_caught_lying():
    hands = [["break-pick", "W"], ["map", "EW"], ["EW", "EW"], ["EW", "EW"], ["EW", "EW"]]
    known = [{"goals": ["8,0"]}, {}, {}, {}, {}]
    game = position(roles="msmms", hands=hands, to_move=1, known=known, options=FAR)
    after(game, "map 8,0", "EW 1,0", "EW 2,0", "EW 3,0")
    assert moves(game, (1, "goal 8,0", "stone")) == {"break-pick 1"}
    assert moves(game, (1, "goal 8,0", "gold")) == {"discard W"}


def test_claims_of_an_earlier_round_are_forgotten():
    game = sobremesa.new_game("saboteur", 5, seed=1)
    while game.position()["round"] == 1:
        game.play(game.legal_moves()[-1])
    view, bot = game.view(game.to_move), sobremesa.bot("normal", 1)
    stale = [Claim(seat, 5, f"player {other}", "saboteur") for seat in range(5) for other in (1, 2)]
    assert bot.choose(view, stale) == bot.choose(view)


def test_talk_that_is_not_claims_is_refused():
    with pytest.raises(sobremesa.SobremesaError, match="sequence of `Claim`"):
        sobremesa.bot("normal").choose(position(hand=["EW"]).view(0), ["hello"])


@pytest.mark.parametrize("seed", range(12))
def test_a_timed_out_move_is_the_same_whatever_the_role(seed):
    hand = ["EW", "W", "break-pick", "rockfall", "map"]
    games = [position("S──", hand=hand, roles=roles) for roles in ("msm", "smm")]
    games += [expanded(f"{role} blue", hand) for role in ("saboteur", "geologist")]
    played = [timed_out_move(game.view(0), str(seed)) for game in games]
    assert (played[0], played[2]) == (played[1], played[3])
    assert {move.split()[0] for move in played} == {"discard"}
    assert {len(move.split()) for move in played} == {2}


def test_a_hint_gives_the_reason_of_the_player_s_own_side():
    keys = {"hand": ["EW", "W"], "known": [{"goals": ["4,0"]}, {}, {}]}
    assert hint_for(position("S──", roles="msm", **keys).view(0), ()) == ("EW 3,0", "dig_on")
    assert hint_for(position("S──", roles="smm", **keys).view(0), ()) == ("W 3,0", "block")


@pytest.mark.parametrize(
    ("roles", "move", "reason"),
    [
        ("msmmm", "break-pick 1", "in_the_long_run"),
        ("smmmm", "break-pick 1", "break_digger"),
        ("smmmm", "repair-lamp 2", "cover"),
        ("msmmm", "repair-lamp 2", "repair_friend"),
    ],
)
def test_a_hint_never_calls_a_friend_a_rival(roles, move, reason):
    hands, effects = (
        [["break-pick", "repair-lamp"], *[["NS"]] * 4],
        [[], [], ["break-lamp"], [], []],
    )
    view = position("S", roles=roles, hands=hands, effects=effects).view(0)
    assert TACTICS["saboteur"].why(view, move) == reason
