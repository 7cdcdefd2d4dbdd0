"""What the routes of people and groups give. Times are seconds since 1970."""

from typing import Literal

from typing_extensions import TypedDict

from sobremesa.server.models.states import Look
from sobremesa.tables.model.table import Status


class MyTable(TypedDict):
    code: str
    game: str
    status: Status
    my_turn: bool
    opened_at: float
    group_name: str | None


class MyGroup(MyTable):
    """Its newest table, and the first few of its other people."""

    games: int
    others: list[Look]
    size: int


class HomePage(TypedDict):
    """`next` is the `before` of the next page of tables. Only the first has the groups."""

    profile: Look | None
    tables: list[MyTable]
    next: str | None
    groups: list[MyGroup]
    may_start: bool


class Standing(Look):
    person: bool
    games: int
    wins: int
    rating: int


class Honour(TypedDict):
    feat: str
    count: int
    holders: list[Look]


class Leaderboard(TypedDict):
    """With no game, it is of all games together."""

    period: Literal["tonight", "all_time"]
    game: str | None
    standings: list[Standing]
    honours: list[Honour]


class Result(Look):
    person: bool
    score: int
    won: bool


class FinishedGame(TypedDict):
    """`replay` is false once its log has expired."""

    code: str
    game: str
    number: int
    ended_at: float
    replay: bool
    results: list[Result]


class Redirect(TypedDict):
    current: str


class GroupPage(Redirect):
    """`next` is the `before` of the next page of games."""

    name: str | None
    members: list[Look]
    games_played: int
    games: list[FinishedGame]
    next: int | None
    standings: list[Standing]
    leaderboards: list[Leaderboard]


class Lookup(Redirect):
    """Those of the tokens that belong to the group, one for each person."""

    tokens: list[str]


class Done(TypedDict):
    pass
