"""A view from its JSON data: `encoding.py` the other way round."""

from typing import Any, Final

from sobremesa.core.game import Rules, View
from sobremesa.core.piles import without
from sobremesa.core.reading import Field
from sobremesa.games.campo import cards, events
from sobremesa.games.campo.field import DIRECTION_NAMES
from sobremesa.games.campo.game import CampoView
from sobremesa.games.campo.knowledge import NOBODY, knowledge_of
from sobremesa.games.campo.position import MOST_CARDS, read_position
from sobremesa.games.campo.setup import Setup
from sobremesa.games.campo.state import State
from sobremesa.games.campo.tiles import TILE_NAMES
from sobremesa.games.campo.view_json import has_left

_SHARED_KEYS: Final = (
    *("phase", "to_move", "active", "face_up", "mined", "pawns", "tokens", "forced", "turn"),
    *("quiet", "peeked", "moved", "eventful", "dying", "played", "winners"),
)
_KINDS: Final = {
    "drop": events.TOKEN_DROPPED,
    "explosion": events.EXPLODED,
    "suit": events.SUIT_SPENT,
    "eliminated": events.ELIMINATED,
    "gone": events.GONE,
}
# These stand for what the seat can't see, and so never reach its view.
_ANY_TILE: Final = "blank"
_ANY_CARD: Final = "explore"


def read_view(rules: Rules, data: dict[str, Any]) -> View:
    setup, view = Setup(rules), Field(data, "view")
    seat = NOBODY if data["seat"] is None else view.required("seat").number(0, rules.players - 1)
    sizes = [it.number(0, MOST_CARDS) for it in view.per_seat("hand_sizes", rules.players, 0)]
    suits = [it.number(0, MOST_CARDS) for it in view.per_seat("suits", rules.players, 0)]
    position = {key: data[key] for key in _SHARED_KEYS}
    position["tiles"] = [[tile or _ANY_TILE for tile in row] for row in data["tiles"]]
    position["hands"] = [
        data["hand"] if at == seat else ["suit"] * suits[at] + [_ANY_CARD] * (size - suits[at])
        for at, size in enumerate(sizes)
    ]
    position["deck"] = [_ANY_CARD] * view.required("deck_size").number(0, MOST_CARDS)
    position["known"] = [{"tiles": cells} for cells in data["looked"]]
    state = read_position(setup, Field(position, "view"))
    for event in data["events"]:
        _add_event(state, event)
    for at in range(rules.players):
        if has_left(state.public, at):
            state.hands[at] = _lost_hand(state, at, seat, data["events"])
    return CampoView(knowledge_of(state, seat))


def _lost_hand(state: State, holder: int, viewer: int, told: list[dict[str, Any]]) -> list[int]:
    """Rebuilds the hand of a seat that has left, which views omit and samples must allow for."""
    draws = [it for it in told if it["seat"] == holder and it.get("drew")]
    had = state.public.setup.pieces.first_hand + [
        cards.CARD_NAMES.index(it.get("card", _ANY_CARD)) for it in draws
    ]
    played = state.public.played_by(holder)
    return without(had, played) if holder == viewer else [cards.EXPLORE] * (len(had) - len(played))


def _add_event(state: State, event: dict[str, Any]) -> None:
    public, name, seat = state.public, event["type"], event["seat"]
    cells = public.setup.grid.names
    if name == "turn":
        public.announce(events.TURN_BEGAN, seat, int(event["drew"]))
    elif name == "land":
        start, way = cells.index(event["path"][0]), DIRECTION_NAMES.index(event["direction"])
        steps, tile = len(event["path"]) - 1, TILE_NAMES.index(event["tile"])
        public.announce(
            events.LANDED, seat, events.landing(start, way, steps, tile, event["turned_up"])
        )
    elif name == "game_end":
        public.announce(events.GAME_ENDED, seat, events.ENDING_NAMES.index(event["ending"]))
    elif name in _KINDS:
        public.announce(_KINDS[name], seat, cells.index(event["cell"]) if "cell" in event else 0)
    else:
        aims = [str(event[key]) for key in ("target", "direction", "cell", "way") if key in event]
        move = " ".join([name, *event.get("cells", []), *aims])
        public.announce(events.MOVED, seat, public.setup.moves.parse(move))
    if "saw" in event:
        state.confide(seat, TILE_NAMES.index(event["saw"]))
    elif "card" in event:
        state.confide(seat, cards.CARD_NAMES.index(event["card"]))
