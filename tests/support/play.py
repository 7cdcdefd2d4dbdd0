"""Plays games, for tests that need one in progress."""

import json
import random
from functools import cache

import sobremesa

# Playouts for a move of `hard`: enough to sway it, and quick even when interpreted
BRIEF_SEARCH = 0.04


def states(game, level, seed):
    """Plays the game to its end, and yields it before each move and after the last."""
    choose, bot = random.Random(seed).choice, sobremesa.bot(level, seed)
    while not game.is_over:
        yield game
        if level == "random":
            game.apply(choose(game.legal_actions()))
        else:
            game.play(bot.choose(game.view(game.to_move)))
    yield game


@cache
def _finished(name, players, level, seed, options):
    game = sobremesa.new_game(name, players, seed, **json.loads(options))
    for _ in states(game, level, seed):
        pass
    return game


def finished(name, players, level="normal", seed=0, **options):
    return _finished(name, players, level, seed, json.dumps(options)).clone()


def retraced(record):
    """Yields the game before each of the record's moves, and after the last."""
    game = sobremesa.from_record({**record, "moves": []})
    for move in record["moves"]:
        yield game
        game.play(move)
    yield game


def after(game, *moves):
    for move in moves:
        game.play(move)
    return game


def choices(game, level="normal"):
    """All that a bot of that level plays here, over several seeds."""
    view = game.view(game.to_move)
    return {sobremesa.bot(level, seed).choose(view) for seed in range(8)}


def facts_of(game, seat=None):
    return game.view(seat).as_dict()


def events_of(game, seat=None):
    return facts_of(game, seat)["events"]


def refusal_of(game, move):
    """The reason why the move is refused, or None if it is legal."""
    try:
        game.clone().play(move)
    except sobremesa.IllegalMove as error:
        return error.reason
    return None
