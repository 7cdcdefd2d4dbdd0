"""Sobremesa's public Python interface. Every other module is private and may change."""

import os as _os
import warnings as _warnings
from collections.abc import Callable as _Callable
from collections.abc import Mapping as _Mapping
from collections.abc import Sequence as _Sequence
from typing import Any as _Any

from sobremesa import native  # noqa: F401  (first, since it decides how the others are loaded)

# isort: split
from sobremesa import bots as _bots
from sobremesa import games as _games
from sobremesa.bots import Bot
from sobremesa.core.errors import IllegalMove, MalformedMove, SobremesaError
from sobremesa.core.game import Game, View
from sobremesa.core.reading import Field as _Field
from sobremesa.core.talk import Claim

__all__ = [
    "Bot",
    "Claim",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "SobremesaError",
    "View",
    "bot",
    "describe",
    "from_position",
    "from_record",
    "new_game",
    "simulate",
    "view_from_dict",
]


def new_game(name: str, players: int, seed: int | str | None = None, **options: _Any) -> Game:
    """Deals a game. The same seed, players and options always give the same deals."""
    spec = _games.spec_of(name)
    game = spec.new_game(players, seed, options)
    for caution in spec.warnings(game.rules.options, game.players) if options else ():
        _warnings.warn(caution.message, stacklevel=2)
    return game


def describe(name: str) -> dict[str, _Any]:
    """A game's player range and options, with their types, limits and defaults."""
    return _games.spec_of(name).describe()


def from_position(mapping: _Mapping[str, _Any], seed: int | str | None = None) -> Game:
    """A game with its pieces where the mapping says. The seed settles all later chance."""
    position = _Field(mapping, "position")
    return _games.spec_named_in(position).from_position(position, seed)


def from_record(mapping: _Mapping[str, _Any]) -> Game:
    """The game after the record's moves, each of them checked."""
    return _games.replay_of(mapping).finish()


def view_from_dict(data: _Mapping[str, _Any]) -> View:
    """The view whose `as_dict()` gave this data."""
    return _games.view_in(data)


def bot(level: str, seed: int | str | None = None) -> _bots.LevelBot:
    """A bot for any game: `random`, `easy`, `normal` or `hard`."""
    return _bots.make_bot(level, seed)


def simulate(
    name: str,
    players: int | _Sequence[int] | None = None,
    *,
    games: int = 1000,
    bots: str | type | _Sequence[str | type] = "normal",
    seed: int | str | None = None,
    options: _Mapping[str, _Any] | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    csv: str | _os.PathLike[str] | None = None,
    report: str | _os.PathLike[str] | None = None,
    progress: _Callable[[int, int], None] | None = None,
    talk: bool = False,
    records: str | _os.PathLike[str] | None = None,
    cards: bool = False,
    skill: bool = False,
    also_with: str | type | None = None,
) -> dict[str, _Any]:
    """Plays many games between bots, and returns what `sobremesa simulate --json` prints.

    A list of player counts, or of an option's values, is compared on the same deals. On Ctrl-C it
    returns the results so far.
    """
    # Imported here, since most programs want only the engines.
    from sobremesa.lab.running.run import Run
    from sobremesa.lab.simulation.follow_ups import follow_ups_of
    from sobremesa.lab.simulation.simulate import OutputPaths, run_study
    from sobremesa.lab.study import study_of

    study = study_of(name, players, games, bots, seed, {} if options is None else options, talk)
    follow_ups = follow_ups_of(cards, skill, also_with)
    for caution in dict.fromkeys(study.warnings()):
        _warnings.warn(caution, stacklevel=2)
    run = Run(workers, scheduler, progress)
    results, failure, _ = run_study(study, run, OutputPaths(csv, report, records), follow_ups)
    if failure is not None:
        failure.params["results"] = results
        raise failure
    return results
