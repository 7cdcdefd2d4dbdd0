"""The types of a view's JSON data. docs/campo.md describes each key."""

from typing import Annotated, Literal, NotRequired

from pydantic import Discriminator
from typing_extensions import TypeAliasType, TypedDict

# Such as `a1`, in the north-west
Cell = TypeAliasType("Cell", str)
# `blank`, `mine`, or an arrow such as `jump-SE`
Tile = TypeAliasType("Tile", str)
Direction = TypeAliasType("Direction", Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW"])
Card = TypeAliasType(
    "Card", Literal["mine", "suit", "explore", "swap-tiles", "rotate", "swap-places", "sabotage"]
)


class _Event(TypedDict):
    seat: int


class PlainEvent(_Event):
    type: Literal["suit", "eliminated", "gone", "end"]


class CellEvent(_Event):
    type: Literal["place", "token", "mine", "drop", "explosion"]
    cell: Cell


class TurnEvent(_Event):
    type: Literal["turn"]
    drew: bool
    card: NotRequired[Card]


class LookEvent(_Event):
    type: Literal["peek", "explore"]
    cell: Cell
    saw: NotRequired[Tile]


class GoEvent(_Event):
    type: Literal["go"]
    direction: Direction


class Hop(TypedDict):
    path: list[Cell]
    direction: Direction


class LandEvent(_Event, Hop):
    type: Literal["land"]
    cell: Cell
    tile: Tile
    turned_up: bool


class SwapTilesEvent(_Event):
    type: Literal["swap-tiles"]
    cells: tuple[Cell, Cell]


class RotateEvent(_Event):
    type: Literal["rotate"]
    cell: Cell
    way: Literal["left", "right"]


class SwapPlacesEvent(_Event):
    type: Literal["swap-places"]
    target: int


class SabotageEvent(_Event):
    type: Literal["sabotage"]
    target: int
    direction: Direction


class GameEndEvent(_Event):
    type: Literal["game_end"]
    ending: Literal["last_alive", "died_together", "stalemate"]


CampoEvent = TypeAliasType(
    "CampoEvent",
    PlainEvent
    | CellEvent
    | TurnEvent
    | LookEvent
    | GoEvent
    | LandEvent
    | SwapTilesEvent
    | RotateEvent
    | SwapPlacesEvent
    | SabotageEvent
    | GameEndEvent,
)


class Facts(TypedDict):
    """A view's own keys. `tiles` has rows from north to south, with null for a tile not seen."""

    phase: Literal["place", "turn", "dying", "over"]
    active: int
    turn: int
    tiles: list[list[Tile | None]]
    face_up: list[Cell]
    mined: list[Cell]
    looked: list[list[Cell]]
    pawns: list[Cell | None]
    steps: dict[Direction, Cell]
    forced: list[Direction | None]
    peeked: bool
    moved: bool
    eventful: bool
    dying: list[int]
    hand: list[Card]
    hand_sizes: list[int]
    played: list[list[Card]]
    suits: list[int]
    tokens: list[int]
    deck_size: int
    quiet: int
    stalemate_at: int
    scores: list[int]
    events: list[Annotated[CampoEvent, Discriminator("type")]]


class Secrets(TypedDict):
    tiles: list[list[Tile]]
    hands: list[list[Card]]


class Forecast(TypedDict):
    """Where a step would lead, by the tiles that one seat has seen."""

    hops: list[Hop]
    cell: Cell
    ends: Literal["safe", "mine", "unseen"]


class Overlays(TypedDict):
    forecasts: dict[Direction, Forecast]
