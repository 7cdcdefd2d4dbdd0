"""The games, by name."""

from typing import Any, cast

from sobremesa.core.errors import SobremesaError, quote, suggest
from sobremesa.core.game import View
from sobremesa.core.reading import Field
from sobremesa.core.records import MAX_MOVES, Replay, open_record
from sobremesa.core.spec import GameSpec
from sobremesa.games.campo.spec import CAMPO
from sobremesa.games.gus.spec import GUS
from sobremesa.games.saboteur.expansion.spec import SABOTEUR_2
from sobremesa.games.saboteur.spec import SABOTEUR

GAMES: dict[str, GameSpec] = {spec.name: spec for spec in (SABOTEUR, SABOTEUR_2, CAMPO, GUS)}
_MISREADINGS = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, AssertionError)


def spec_of(name: object) -> GameSpec:
    if not isinstance(name, str) or name not in GAMES:
        message = f"There is no game {quote(name)}. {suggest(name, GAMES)}"
        raise SobremesaError("unknown_game", message, game=quote(name))
    return GAMES[name]


def spec_named_in(document: Field) -> GameSpec:
    return GAMES[document.required("game").word(GAMES, "a game")]


def view_in(data: object) -> View:
    """Reads a view from its JSON data, and checks that the view gives the same data again."""
    document = Field(data, "view")
    spec = spec_named_in(document)
    given = cast("dict[str, Any]", data)
    players = document.required("players").number(spec.min_players, spec.max_players)
    count = document.required("event_count").number(0, 100 * MAX_MOVES)
    if len(document.required("events").items(0, count)) < count:
        raise document.required("events").fault("all of them are needed: use `as_dict()`.")
    try:
        options = {**given.get("variant", {}), **spec.options_shown(given)}
        view = spec.read_view(spec.rules_for(players, options), given)
        wrong = [key for key, value in view.as_dict().items() if given[key] != value]
    except _MISREADINGS as error:
        cause = f"it is not what a view's `as_dict()` gives ({type(error).__name__}: {error})."
        raise document.fault(cause) from None
    if wrong:
        raise document.required(wrong[0]).fault("it disagrees with the rest of the view.")
    return view


def replay_of(record: object) -> Replay:
    document = Field(record, "record")
    return open_record(spec_named_in(document), document)
