"""What is stored beside a table's log, so that a home page or a standing replays no game."""

from typing import Literal, NamedTuple

from sobremesa.tables.model.members import Member, Profile
from sobremesa.tables.model.table import Status, Table

# The list on a member's home page that has their group's newest table. `alone` is not shown.
ListKind = Literal["unfinished", "group", "alone"]


class Attendee(NamedTuple):
    """Anyone whose name is in the log."""

    profile: Profile
    is_inside: bool
    is_listed: bool
    """The table is among their games."""
    list_kind: ListKind | None


class Result(NamedTuple):
    key: str
    """A person's, or one made from a bot's name."""
    profile: Profile
    score: int
    won: bool
    feats: dict[str, int]


class Summary(NamedTuple):
    code: str
    group: str
    group_name: str | None
    number: int
    is_current: bool
    game: str
    status: Status
    turn: str | None
    attendees: dict[str, Attendee]
    results: list[Result]
    is_practice: bool


def summary_of(table: Table) -> Summary:
    people = [each for each in table.roster.everyone if not each.is_forgotten]
    list_kind = _list_kind_of(table)
    return Summary(
        table.code,
        table.group.id,
        table.group.name,
        table.group.earlier_games + 1,
        table.group.next_table is None,
        table.spec.name,
        table.status,
        turn_of(table, table.to_move),
        {each.key: _attendee(table, each, list_kind) for each in people if each.key is not None},
        _results_of(table) if table.status == "over" else [],
        table.match is not None and table.match.is_practice,
    )


def turn_of(table: Table, seat: int | None) -> str | None:
    """Returns the key of the person whom the table waits for, when that seat is to move."""
    return None if seat is None or table.seats[seat].level else table.seats[seat].key


def _list_kind_of(table: Table) -> ListKind | None:
    if table.group.next_table is not None:
        return None
    if table.status != "over":
        return "unfinished"
    return "group" if table.group.name or len(table.roster.insiders) > 1 else "alone"


def _attendee(table: Table, member: Member, list_kind: ListKind | None) -> Attendee:
    has_played = table.roster.seat_of(member) is not None or member.lost_seat is not None
    own_list = list_kind if member.is_inside else None
    is_listed = own_list == "unfinished" or (has_played and table.status == "over")
    return Attendee(member.profile, member.is_inside, is_listed, own_list)


def _results_of(table: Table) -> list[Result]:
    """Returns each seat's result, which counts for whoever held it last."""
    match = table.started_match()
    return [
        Result(
            member.standings_key,
            member.profile,
            match.game.scores[seat],
            seat in match.game.winners,
            {feat: count for (key, feat), count in match.feats.items() if key == member.key},
        )
        for seat, member in enumerate(table.seats)
    ]
