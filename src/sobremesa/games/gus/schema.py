"""The types of a view's JSON data. docs/gus.md describes each key."""

from typing import Annotated, Literal

from pydantic import Discriminator
from typing_extensions import TypeAliasType, TypedDict

Face = TypeAliasType("Face", int | Literal["morc", "forest"])


class Board(TypedDict):
    """`forest` has what each space faces at rotation 0: a colour, a creature, or `-`."""

    forest: list[str]
    homes: list[int]
    lucky_stones: list[int]
    gem_eaters: list[int]
    die: list[Face]
    crystals: dict[str, int]
    recipes: list[str]


class _Event(TypedDict):
    seat: int


class PlainEvent(_Event):
    type: Literal["turn", "home", "skip", "catch", "release", "end"]


class RollEvent(_Event):
    type: Literal["roll"]
    face: Face


class WalkEvent(_Event):
    type: Literal["walk"]
    path: list[int]


class SpinEvent(_Event):
    type: Literal["spin"]
    spaces: int


class ForestEvent(_Event):
    type: Literal["forest"]
    spaces: int
    rotation: int


# `from` is a keyword, so a class can't declare it.
MorcEvent = TypedDict("MorcEvent", {"seat": int, "type": Literal["morc"], "from": str, "to": str})


class GainEvent(_Event):
    type: Literal["take", "copy"]
    colour: str


class TradeEvent(_Event):
    type: Literal["trade"]
    gave: str
    colour: str


class FeedEvent(_Event):
    type: Literal["feed"]
    colour: str | None


class MissEvent(_Event):
    type: Literal["miss"]
    cause: Literal["guarded", "none_left", "empty_handed", "bug_away"]


class HealEvent(_Event):
    type: Literal["heal"]
    slot: int
    recipe: str
    paid: list[str]


class RecipeEvent(_Event):
    type: Literal["recipe"]
    slot: int
    recipe: str


class GameEndEvent(_Event):
    type: Literal["game_end"]
    ending: Literal["all_healed", "stalled"]


GusEvent = TypeAliasType(
    "GusEvent",
    PlainEvent
    | RollEvent
    | WalkEvent
    | SpinEvent
    | ForestEvent
    | MorcEvent
    | GainEvent
    | TradeEvent
    | FeedEvent
    | MissEvent
    | HealEvent
    | RecipeEvent
    | GameEndEvent,
)


class Facts(TypedDict):
    """A view's own keys. A pawn that is at home is null."""

    phase: Literal["turn", "over"]
    board: Board
    active: int
    turn: int
    rolled: bool
    lucky: Literal["stone", "eater"] | None
    visits: list[int]
    pawns: list[int | None]
    homes: list[int]
    crystals: list[list[str]]
    stock: dict[str, int]
    healed: list[int]
    recipes: list[str]
    taken: list[str]
    deck_size: int
    rotation: int
    morc: str
    bug: int | None
    idle: int
    patience: int
    scores: list[int]
    events: list[Annotated[GusEvent, Discriminator("type")]]


class Secrets(TypedDict):
    deck: list[str]
