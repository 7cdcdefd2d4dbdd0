"""A table's state, as one person or a spectator is told it."""

from typing import Any, NotRequired

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from sobremesa.tables.commands.permissions import MemberAction
from sobremesa.tables.commands.talk import Reaction
from sobremesa.tables.model.looks import Colour, Face
from sobremesa.tables.model.members import Place
from sobremesa.tables.model.table import Status


@with_config(ConfigDict(extra="allow"))
class GameEvent(TypedDict):
    """Each game adds keys of its own."""

    type: str
    seat: int


@with_config(ConfigDict(extra="allow"))
class View(TypedDict):
    """Each game adds keys of its own."""

    game: str
    players: int
    seat: int | None
    variant: NotRequired[dict[str, Any]]
    to_move: int | None
    winners: list[int]
    legal_moves: list[str]
    event_count: int
    events: list[GameEvent]


class Look(TypedDict):
    name: str
    face: Face | None
    colour: Colour | None


class Player(Look):
    """A bot has no face. A person with a `bot` has a stand-in. A slow table keeps the seat of
    whoever is `awaited`, though they are away."""

    id: int
    bot: str | None
    host: bool
    person: bool
    inside: bool
    connected: bool
    awaited: bool
    offered: bool
    wins: int
    place: Place
    host_may: list[MemberAction]
    own_may: list[MemberAction]
    may_be_given: list[int]


class TalkLine(TypedDict):
    """A chat line has `text`, a claim `subject` and `says`, and news of the table a `note`."""

    seat: int
    name: str
    ply: int
    at: int
    text: NotRequired[str]
    subject: NotRequired[str]
    says: NotRequired[str]
    because: NotRequired[str]
    note: NotRequired[str]
    other: NotRequired[str]
    reaction: NotRequired[Reaction]


class TableSettings(TypedDict):
    clock: int
    hints: bool
    locked: NotRequired[bool]
    rotate: NotRequired[bool]
    auto_stand_in: NotRequired[bool]


class RuleWarning(TypedDict):
    code: str
    message: str
    params: dict[str, Any]


class NextTable(TypedDict):
    code: str
    game: str


class Progress(TypedDict):
    seq: int
    ply: int


class People(TypedDict):
    players: list[Player]
    bench: list[Player]
    has_screen: bool


class Attendance(Progress, People):
    """The part of the state that can change with no entry in the log."""

    seconds_left: float | None


class News(Progress):
    seconds_left: float | None
    talk: list[TalkLine]


class Setup(People):
    """The part of the state that only a game's last move changes."""

    code: str
    game: str
    status: Status
    stopped: bool
    slow: bool
    options: dict[str, Any]
    settings: TableSettings
    warnings: list[RuleWarning]
    group_name: str | None
    games_played: int
    rematch: NextTable | None


class CommonState(Setup, News):
    pass


class OwnState(TypedDict):
    me: int | None
    seat: int | None
    view: View | None
    aids: dict[str, Any]
    forced_move: str | None


class TableState(CommonState, OwnState):
    pass
