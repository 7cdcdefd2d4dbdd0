"""Whatever a game is given, it works or raises a SobremesaError."""

import copy
import random

import pytest

import sobremesa
from tests.conformance.matches import every_game
from tests.support.play import finished, retraced

JUNK = [None, True, -1, 0, 1, 2, 99, 10**30, 1.5, "", "x", "\ud800", [], [[]], [None], {}, {"": 1}]


def places_in(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places_in(data[key])


def damaged(data, chance):
    data = copy.deepcopy(data)
    # The top-level key is picked first, or long lists would draw nearly all the damage.
    key = chance.choice(list(data))
    inner = list(places_in(data[key])) if isinstance(data[key], dict | list) else []
    holder, key = chance.choice(inner) if inner and chance.random() < 0.7 else (data, key)
    if chance.random() < 0.2:
        del holder[key]
    elif chance.random() < 0.3:
        other, other_key = chance.choice(list(places_in(data)))
        holder[key] = copy.deepcopy(other[other_key])
    else:
        holder[key] = chance.choice(JUNK)
    return data


@every_game
@pytest.mark.one_build
def test_a_damaged_position_is_refused_or_plays(spec):
    record = finished(spec.name, spec.suggested_players).record()
    by_phase = {}
    for game in retraced(record):
        by_phase.setdefault(game.position()["phase"], []).append(game.position())
    chance, bot, accepted = random.Random(0), sobremesa.bot("normal", 0), 0
    for _ in range(800):
        position = chance.choice(chance.choice(list(by_phase.values())))
        try:
            game = sobremesa.from_position(damaged(position, chance), seed=0)
        except sobremesa.SobremesaError:
            continue
        accepted += 1
        assert sobremesa.from_position(game.position()).position() == game.position()
        for _ in range(3):
            view = game.view(game.to_move)
            assert view.sample(0).view(game.to_move) == view
            if not game.is_over:
                game.play(bot.choose(view))
    assert 0 < accepted < 800


@every_game
def test_a_damaged_record_is_refused_or_replays(spec):
    record = finished(spec.name, spec.suggested_players).record()
    chance, messages = random.Random(0), set()
    for _ in range(300):
        try:
            sobremesa.from_record(damaged(record, chance))
        except sobremesa.SobremesaError as error:
            messages.add(error.message)
    assert len(messages) > 20
    assert all(message.startswith("Bad record") for message in messages)
