"""Plays games, for tests that need one in progress."""

import random
from functools import cache

import sobremesa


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
    game = sobremesa.new_game(name, players, seed, **dict(options))
    for _ in states(game, level, seed):
        pass
    return game


def finished(name, players, level="normal", seed=0, **options):
    return _finished(name, players, level, seed, tuple(options.items())).clone()


def retraced(record):
    """Yields the game before each of the record's moves, and after the last."""
    game = sobremesa.from_record({**record, "moves": []})
    for move in record["moves"]:
        yield game
        game.play(move)
    yield game


def events_of(game, seat=None):
    return game.view(seat).as_dict()["events"]


def refusal_of(game, move):
    """The reason why the move is refused, or None if it is legal."""
    try:
        game.clone().play(move)
    except sobremesa.IllegalMove as error:
        return error.reason
    return None
