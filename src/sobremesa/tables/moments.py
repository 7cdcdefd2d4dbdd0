"""One moment of a recorded game, as one seat saw it or with every secret shown."""

import json
from collections.abc import Callable
from itertools import islice
from typing import Any

from sobremesa.core.errors import SobremesaError
from sobremesa.core.files import json_in
from sobremesa.core.game import Game
from sobremesa.games import replay_of

ALL_SEATS = "all"


def moment_of(record: object, ply: int | None, seat: int | str | None) -> dict[str, Any]:
    """After `ply` moves, or else after all of them."""
    replay = replay_of(record)
    game, plies = replay.game, len(replay.moves)
    if ply is not None and ply > plies:
        raise SobremesaError("bad_field", f"The record has only {plies} moves.", field="ply")
    made = len(list(islice(replay.steps(), ply)))
    shows_all = seat == ALL_SEATS
    return {
        "ply": made,
        "plies": plies,
        "names": replay.names,
        "options": game.position()["options"],
        "view": _told_by_each_mover(game) if shows_all else game.view(seat).as_dict(),
        "position": game.position() if shows_all else None,
    }


def record_in(file: bytes) -> dict[str, Any]:
    """The record in the form that we write, once every move of it has been replayed."""
    replay = replay_of(json_in(file))
    names = {} if replay.names is None else {"names": replay.names}
    return {**replay.finish().record(), **names, "talk": replay.talk}


def as_json(job: Callable[[], object]) -> str | SobremesaError:
    """For a worker process, where a raised error would count as the worker's failure."""
    try:
        return json.dumps(job())
    except SobremesaError as error:
        return error


def _told_by_each_mover(game: Game) -> dict[str, Any]:
    """The public view, but with each event as the seat that caused it saw it."""
    public = game.view(None).as_dict()
    own = [game.view(seat).as_dict()["events"] for seat in range(game.players)]
    events = [own[event["seat"]][index] for index, event in enumerate(public["events"])]
    return {**public, "events": events}
