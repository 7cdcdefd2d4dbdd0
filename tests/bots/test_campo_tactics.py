import pytest

import sobremesa
from sobremesa.bots.campo.policy_features import decision_in
from sobremesa.bots.hard import SHIPPED
from tests.games.campo.sketch import CELLS, field
from tests.support.play import after, choices, finished, retraced


def knowing(*cells):
    return [{"tiles": list(cells)}, {}]


def test_it_peeks_at_a_tile_that_it_has_not_seen():
    assert choices(field(known=knowing("b1"))) == {"peek a2"}


def test_it_remembers_a_mine_through_a_swap():
    game = field("", "", "..*", known=knowing("c3"), hands=[[], ["swap-tiles"]], to_move=1)
    assert choices(after(game, "swap-tiles c3 b1", "go N", "end", "peek a2")) == {"go S"}


def test_it_follows_arrows_to_a_mine_across_the_edge():
    assert choices(field(".⇐...*", face_up=CELLS)) == {"go S"}


def test_it_escapes_a_forced_step_with_whatever_card_it_has():
    keys = {"face_up": CELLS, "forced": ["E", None]}
    assert choices(field(".*", "*", hand=["sabotage"], **keys)) <= {"sabotage 0 N", "sabotage 0 W"}
    assert all("b1" in move for move in choices(field(".*", hand=["swap-tiles"], **keys)))
    assert choices(field(".→*", ".*", hand=["rotate"], **keys)) == {"rotate b1 left"}


def test_it_forces_a_rival_onto_a_mine():
    game = field("", "", "", "", ".....*", hand=["sabotage"], face_up=CELLS, moved=True)
    assert choices(game) == {"sabotage 1 N"}


def test_it_lays_a_token_to_force_a_rival_onto():
    game = field(hand=["sabotage"], tokens=[1, 0], face_up=CELLS, moved=True)
    assert choices(game) <= {"token f5", "token e6", "token a6", "token f1"}
    assert choices(after(game, "token e6")) == {"sabotage 1 W"}


def test_it_keeps_its_cards_when_they_would_do_nothing():
    assert choices(field(hand=["sabotage", "rotate"], face_up=CELLS, moved=True)) == {"end"}


@pytest.mark.one_build
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_dying_bot_lays_every_mine_that_it_may(level):
    bot, wishes = sobremesa.bot(level, 1), 0
    for game in (
        it for seed in range(6) for it in retraced(finished("campo", 4, seed=seed).record())
    ):
        mines = [move for move in game.legal_moves() if move.startswith(("token", "mine"))]
        if mines and game.position()["phase"] == "dying":
            wishes += 1
            assert bot.choose(game.view(game.to_move)) != "end"
    assert wishes > 5


@pytest.mark.parametrize(("row", "verbs"), [(".*", {"go"}), (".→*", {"go", "rotate", "token"})])
def test_hard_weighs_no_idle_card_when_it_must_step_straight_onto_a_mine(row, verbs):
    keys = {"face_up": CELLS, "forced": ["E", None], "tokens": [1, 0]}
    game = field(row, "→", hand=["rotate"], **keys)
    assert {"rotate a2 left", "token f1"} <= set(game.legal_moves())
    decision = decision_in(game.view(0), (), SHIPPED)
    assert {game.move_text(action).split()[0] for action in decision.actions} == verbs
