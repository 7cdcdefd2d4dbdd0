"""A view from its JSON data: `encoding.py` the other way round."""

from typing import Any, Final

from sobremesa.core.game import Rules, View
from sobremesa.core.reading import Field
from sobremesa.games.gus import actions, events
from sobremesa.games.gus.board import Board, face_named
from sobremesa.games.gus.board_reading import MOST_RECIPES
from sobremesa.games.gus.game import GusView
from sobremesa.games.gus.position import read_position

_SHARED_KEYS: Final = (
    *("phase", "active", "to_move", "rolled", "lucky", "visits", "turn", "idle", "pawns"),
    *("crystals", "healed", "recipes", "taken", "rotation", "morc", "bug"),
)


def options_shown(data: dict[str, Any]) -> dict[str, Any]:
    return {"board": data["board"], "patience": data["patience"]}


def read_view(rules: Rules, data: dict[str, Any]) -> View:
    view = Field(data, "view")
    public = read_position(
        rules, "", Field({key: data[key] for key in _SHARED_KEYS}, "view")
    ).public
    for event in data["events"]:
        kind, payload = _packed(public.board, event)
        public.announce(kind, event["seat"], payload)
    seat = None if data["seat"] is None else view.required("seat").number(0, rules.players - 1)
    deck_size = view.required("deck_size").number(0, MOST_RECIPES)
    return GusView(public.copy(), seat, deck_size)


def _packed(board: Board, event: dict[str, Any]) -> tuple[int, int]:
    name = event["type"]
    if name == "roll":
        return events.ROLLED, face_named(event["face"]) + 1
    if name == "walk":
        return events.WALKED, events.pair(event["path"][0], len(event["path"]))
    if name == "forest":
        return events.FOREST_TURNED, events.pair(event["spaces"], event["rotation"])
    if name == "morc":
        return events.MORC_MOVED, board.colours.index(event["from"])
    if name == "miss":
        return events.VISIT_DROPPED, events.CAUSE_NAMES.index(event["cause"])
    if name == "game_end":
        return events.GAME_ENDED, events.ENDING_NAMES.index(event["ending"])
    if name == "turn" or name == "release":
        return events.TURN_BEGAN if name == "turn" else events.BUG_WENT_BACK, 0
    if name == "recipe" or name == "heal":
        recipe = board.recipe_named(event["recipe"].split())
        if name == "recipe":
            return events.RECIPE_DRAWN, events.pair(recipe, event["slot"])
        move = " ".join([name, str(event["slot"]), *event["paid"]])
        return events.HEALED, events.pair(recipe, actions.parse(board, move))
    words = [str(event[key] or "nothing") for key in ("gave", "colour", "spaces") if key in event]
    return events.MOVED, actions.parse(board, " ".join([name, *words]))
