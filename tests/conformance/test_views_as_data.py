"""A view goes through JSON and comes back the same, and draws itself."""

import json
import random

import pytest

import sobremesa
from sobremesa import SobremesaError
from tests.conformance.matches import every_game, every_match
from tests.support.play import finished, retraced

pytestmark = pytest.mark.one_build


def through_json(view):
    return sobremesa.view_from_dict(json.loads(json.dumps(view.as_dict(), sort_keys=True)))


def midway(spec):
    games = retraced(finished(spec.name, spec.suggested_players).record())
    return next(game for ply, game in enumerate(games) if ply == 12)


@every_match
def test_a_view_comes_back_with_the_same_samples_and_the_same_moves_by_our_bots(match):
    bots = [sobremesa.bot(level, 1) for level in ("easy", "normal")]
    for game in match.states(every=97):
        for seat in match.viewers(game):
            view = game.view(seat)
            twin = through_json(view)
            assert twin == view
            assert twin.sample(3).position() == view.sample(3).position()
            for bot in bots if view.legal_moves else ():
                assert (bot.choose(twin), bot.speak(twin)) == (bot.choose(view), bot.speak(view))


@every_game
def test_hard_makes_the_same_moves_too(spec):
    bot, record = sobremesa.bot("hard", 1), finished(spec.name, spec.suggested_players).record()
    for ply, game in enumerate(retraced(record)):
        if ply % (len(record["moves"]) // 4) == 3 and not game.is_over:
            view = game.view(game.to_move)
            assert bot.choose(through_json(view)) == bot.choose(view)


@every_game
def test_a_view_of_a_game_that_was_laid_out_comes_back(spec):
    view = sobremesa.from_position(midway(spec).position()).view(0)
    assert through_json(view) == view


@every_game
def test_other_data_is_refused_or_is_a_true_view(spec):
    view, luck = midway(spec).view(0), random.Random(0)
    with pytest.raises(SobremesaError, match="all of them are needed"):
        sobremesa.view_from_dict(view.as_dict(3))
    for junk in (None, [], {}, {"game": spec.name}):
        with pytest.raises(SobremesaError, match="view"):
            sobremesa.view_from_dict(junk)
    refusals = 0
    for _ in range(300):
        data = view.as_dict()
        holder = luck.choice([data, luck.choice(data["events"])])
        holder[luck.choice(list(holder))] = luck.choice([None, -1, 10**30, "x", [], {}, [[]], 1.5])
        try:
            assert sobremesa.view_from_dict(data).as_dict() == data
        except SobremesaError:
            refusals += 1
    assert refusals > 250


@every_game
def test_a_game_and_a_view_print_as_a_board_and_a_game_shows_no_secret(spec):
    game = midway(spec)
    assert str(game) == str(game.view(None)) == str(game.view(None).sample(1))
    text, html = str(game.view(1)), game.view(1)._repr_html_()
    assert (len(text.splitlines()) > 5, "Seat 1" in text, "\x1b" in text) == (True, True, False)
    assert (html.startswith("<pre"), "Seat 1" in html, "color:" in html) == (True, True, True)
    assert game._repr_html_() == game.view(None)._repr_html_()
