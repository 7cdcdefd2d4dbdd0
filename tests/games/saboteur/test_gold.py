import pytest

from tests.games.saboteur.sketch import position
from tests.support.play import after, events_of, refusal_of


def gold_reached(roles, **keys):
    return after(position("S──", hand=["EW"], roles=roles, **keys), "EW 3,0")


def cards_run_out(roles, **keys):
    hands = [["EW"], *([] for _ in roles[1:])]
    return after(position(hands=hands, roles=roles, **keys), "discard EW")


def draft_order(game):
    order = []
    while game.position()["phase"] == "draft":
        order.append(game.to_move)
        game.play(game.legal_moves()[0])
    return order


@pytest.mark.parametrize(
    ("roles", "options", "order"),
    [
        ("mmsms", {}, [0, 3, 1, 0, 3]),
        ("smmms", {}, [3, 2, 1, 3, 2]),
        ("mmmmmmssss", {}, [0, 5, 4, 3, 2, 1, 0, 5, 4]),
        ("mmsms", {"gold_per_miner": True}, [0, 3, 1]),
        ("mesms", {"selfish": True}, [0, 3, 0, 3]),
        ("mesms", {"selfish": True, "gold_per_miner": True}, [0, 3]),
        ("mmsms", {"selfish": True}, [0, 3, 1, 0, 3]),
    ],
)
def test_the_draft_goes_counter_clockwise_among_the_miners(roles, options, order):
    assert draft_order(gold_reached(roles, options=options)) == order


def test_competitive_miners_with_a_broken_tool_get_nothing():
    keys = {"effects": [[], ["break-pick"], []], "options": {"competitive": True}}
    assert draft_order(gold_reached("mms", **keys)) == [0, 0, 0]
    nobody_left = gold_reached("sms", **keys).position()
    assert (nobody_left["round"], len(nobody_left["gold_deck"])) == (2, 28)


def test_the_selfish_dwarf_who_finishes_is_paid_alone():
    assert gold_reached("ems", options={"selfish": True}).scores == [4, 0, 0]


def test_only_the_taker_sees_the_offer_and_the_card_taken():
    game = gold_reached("mms", gold_deck=[1, 3, 2, 3])
    assert game.legal_moves() == ["take 3", "take 2", "take 1"]
    assert [game.view(seat).as_dict()["offer"] for seat in (0, 1, None)] == [[3, 2, 1], [], []]
    assert refusal_of(game, "discard map") == "must_take_gold"
    game.play("take 3")
    assert refusal_of(game, "take 3") == "not_on_offer"
    assert events_of(game, 1)[-1] == {"type": "take", "seat": 0}
    after(game, "take 2", "take 1")
    assert events_of(game, 1)[-2]["pay"] == [None, 2, 0]
    assert game.view(1).as_dict()["scores"] is None


@pytest.mark.parametrize(
    ("roles", "each"), [("smm", 4), ("ssmmm", 3), ("sssmmmm", 3), ("ssssmmmmmm", 2)]
)
def test_saboteurs_pay(roles, each):
    assert cards_run_out(roles).scores == [each if role == "s" else 0 for role in roles]


def test_with_no_saboteur_nobody_is_paid():
    game = cards_run_out("mmm", options={"rounds": 1})
    assert events_of(game)[-1]["won_by"] == "nobody"
    assert (game.scores, game.winners) == ([0, 0, 0], [0, 1, 2])


def test_saboteurs_take_the_highest_cards_that_they_are_owed():
    assert cards_run_out("smm", gold_deck=[2, 1, 3, 2, 1, 3]).position()["gold_deck"] == [
        2,
        2,
        1,
        3,
    ]


def test_what_the_gold_deck_cannot_pay_is_credited():
    ended = cards_run_out("smm", gold_deck=[3, 3]).position()
    assert (ended["gold"], ended["gold_deck"]) == ([4, 0, 0], [3])
