"""The rulings for boxes that the rule sheet doesn't foresee, and saboteurs who know each other."""

from collections import Counter

import pytest

import sobremesa
from sobremesa.bots.saboteur.normal import by_rules_of_thumb
from sobremesa.games.saboteur.game import knowledge_in
from tests.games.saboteur.sketch import expanded, position
from tests.support.play import after, choices, facts_of

KNOWN = {"saboteurs_know_each_other": True}
OLD_MINE = sobremesa.describe("saboteur")["presets"]["old_mine"]


def buried(roles, box, **keys):
    game = position(roles=roles, hand=["map"], options={"box": box, "rounds": 1}, **keys)
    return after(game, *["discard map"] * len(roles))


def test_the_old_mine_has_six_empty_gold_cards():
    gold = sobremesa.new_game("saboteur", 5, 1, **OLD_MINE).position()["gold_deck"]
    assert Counter(gold) == {0: 6, 1: 10, 2: 8, 3: 4}


def test_five_or_more_saboteurs_are_paid_two_each():
    assert buried("ssssssm", {"roles": {"saboteur": 6}}).scores == [2] * 6 + [0]


def test_a_saboteur_is_never_paid_with_an_empty_card():
    game = buried("smm", OLD_MINE["box"], gold_deck=[0, 0, 3, 0, 1, 2])
    assert (game.scores, sorted(game.position()["gold_deck"])) == ([4, 0, 0], [0, 0, 0, 2])


def test_a_draft_takes_what_gold_is_left_and_bots_leave_the_empty_card():
    options = OLD_MINE | {"rounds": 1}
    game = position(
        "S──", hand=["EW"], options=options, goals=["ES", "gold", "SW"], gold_deck=[0, 2]
    )
    game.play("EW 3,0")
    assert (game.legal_moves(), choices(game)) == (["take 2", "take 0"], {"take 2"})
    assert after(game, "take 2", "take 0").scores == [2, 0, 0]


@pytest.mark.parametrize("name", ["saboteur", "saboteur2"])
def test_only_a_saboteur_is_shown_the_others_and_bots_and_samples_know_it(name):
    game = sobremesa.new_game(name, 10, 3, **KNOWN)
    roles = game.position()["roles"]
    guilty = [seat for seat, role in enumerate(roles) if role == "saboteur"]
    assert len(guilty) > 1
    for seat in [*range(10), None]:
        others = [it for it in guilty if it != seat] if seat in guilty else None
        assert facts_of(game, seat)["fellow_saboteurs"] == others
    view = game.view(guilty[0])
    for seed in range(20):
        drawn = view.sample(seed).position()["roles"]
        assert [seat for seat, role in enumerate(drawn) if role == "saboteur"] == guilty
    suspicion = list(by_rules_of_thumb(knowledge_in(view), ()).belief.suspicion)
    assert suspicion == pytest.approx([float(it in guilty) for it in range(10)], abs=0.01)
    assert "fellow_saboteurs" not in facts_of(sobremesa.new_game(name, 10, 3), guilty[0])


def test_a_saboteur_learns_nothing_of_a_later_swap():
    def view_after_swapping(seat, spare):
        keys = {"options": KNOWN, "spare_roles": [spare]}
        game = expanded("blue saboteur saboteur green", ["swap-roles"], **keys)
        return after(game, f"swap-roles {seat}").view(1)

    for seat in (2, 3):
        view = view_after_swapping(seat, "saboteur")
        assert view == view_after_swapping(seat, "boss")
        assert view.as_dict()["fellow_saboteurs"] == [2]
