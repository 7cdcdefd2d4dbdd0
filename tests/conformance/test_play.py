"""Every game ends, keeps its pieces, and accepts just the moves that it lists."""

import copy
import json
import math
import pickle
import random

import pytest

import sobremesa
from sobremesa.bots import hint_for
from sobremesa.tables.replays.reviews import review_of
from tests.conformance.matches import HARNESS, every_game, every_match
from tests.support.play import finished, refusal_of


@every_match
def test_the_game_ends_with_winners_and_takes_no_more_moves(match):
    game = match.finished()
    assert (game.to_move, game.legal_moves(), game.legal_actions()) == (None, [], [])
    assert len(game.scores) == match.players
    assert game.winners
    assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}
    assert game.view(None).as_dict()["winners"] == game.winners
    assert refusal_of(game, game.record()["moves"][-1]) == "game_over"


@every_match
def test_pieces_are_conserved(match):
    for game in match.states():
        HARNESS[match.name].check_pieces(game.position())


@every_match
def test_actions_and_moves_are_the_same_list(match):
    for game in match.states(every=7):
        moves = game.legal_moves()
        assert len(set(moves)) == len(moves)
        assert bool(moves) != game.is_over
        pairs = list(zip(moves, game.legal_actions(), strict=True))
        for move, action in random.Random(0).sample(pairs, min(len(pairs), 8)):
            by_text, by_action = game.clone(), game.clone()
            by_text.play(move)
            by_action.apply(action)
            assert by_text.position() == by_action.position()


@every_match
def test_a_move_is_accepted_if_listed_and_otherwise_changes_nothing(match):
    known = sorted({move for game in match.states(every=3) for move in game.legal_moves()})
    chance = random.Random(match.seed)
    for game in match.states(every=9):
        legal, before = game.legal_moves(), pickle.dumps(game)
        for move in chance.sample(known, min(len(known), 40)):
            if move in legal:
                assert refusal_of(game, move) is None
            else:
                with pytest.raises(sobremesa.IllegalMove):
                    game.play(move)
        assert pickle.dumps(game) == before


@every_match
def test_positions_round_trip_in_every_phase(match):
    for game in match.states(every=3):
        position = json.loads(json.dumps(game.position()))
        twin = sobremesa.from_position(position, seed=1)
        assert twin.position() == game.position()
        assert twin.legal_moves() == game.legal_moves()
        assert (twin.to_move, twin.scores, twin.winners) == (
            game.to_move,
            game.scores,
            game.winners,
        )


@every_match
def test_records_round_trip(match):
    game = match.finished()
    twin = sobremesa.from_record(json.loads(json.dumps(game.record())))
    assert (twin.position(), twin.record()) == (game.position(), game.record())
    assert all(twin.view(seat) == game.view(seat) for seat in range(match.players))


@every_match
def test_a_game_from_a_position_has_a_record_too(match):
    for game in match.states(every=40):
        twin = sobremesa.from_position(game.position())
        for _ in range(30):
            if not twin.is_over:
                twin.play(twin.legal_moves()[0])
        assert sobremesa.from_record(twin.record()).position() == twin.position()


@every_match
@pytest.mark.parametrize(
    "duplicate",
    [lambda game: game.clone(), copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["clone", "deepcopy", "pickle"],
)
def test_copies_are_independent_and_share_the_future(match, duplicate):
    moves = match.finished().record()["moves"]
    for game in match.states(every=60):
        before, twin = pickle.dumps(game), duplicate(game)
        for move in moves[len(game.record()["moves"]) :]:
            twin.play(move)
        assert pickle.dumps(game) == before
        assert twin.position() == match.finished().position()
        assert twin.view(0) == match.finished().view(0)


@every_game
def test_what_a_caller_is_handed_is_its_own(spec):
    def wreck(value):
        for child in list(value.values() if isinstance(value, dict) else value):
            if isinstance(child, dict | list):
                wreck(child)
        value.clear()

    record = finished(spec.name, spec.suggested_players).record()
    game = sobremesa.from_record({**record, "moves": record["moves"][:-1]})
    view = game.view(game.to_move)
    calls = [game.position, game.record, game.legal_actions, view.as_dict, lambda: game.scores]
    calls.append(lambda: sobremesa.describe(spec.name))
    before = json.dumps([call() for call in calls])
    for call in calls:
        wreck(call())
    assert json.dumps([call() for call in calls]) == before


@every_game
def test_seeds_settle_the_deal(spec):
    def deal(seed):
        return sobremesa.new_game(spec.name, spec.suggested_players, seed).position()

    assert deal(7) == deal("7") != deal(8)
    assert deal(None) != deal(None)


@every_match
@pytest.mark.one_build
def test_hints_talk_and_the_review_work_at_any_table(match):
    bot = sobremesa.bot("normal", 1)
    for game in match.states(every=41):
        if not game.is_over:
            view = game.view(game.to_move)
            assert hint_for(view, (), "normal").move in view.legal_moves
            assert all(isinstance(it, sobremesa.Claim) for it in bot.speak(view, ()))
    if "box" in match.options:
        charts = review_of(match.finished().record())["charts"]
        values = [value for chart in charts for row in chart["values"] for value in row]
        assert values
        assert all(map(math.isfinite, values))
