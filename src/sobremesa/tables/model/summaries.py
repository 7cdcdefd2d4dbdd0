"""What is stored beside a table's log, so that a home page or a standing replays no game."""

from typing import Literal, NamedTuple

from sobremesa.tables.model.members import Member, Profile
from sobremesa.tables.model.table import Status, Table

# Where a group's newest table stands on a member's home page. `alone` is not shown.
Shelf = Literal["unfinished", "group", "alone"]


class Attendee(NamedTuple):
    """Anyone whose name is in the log."""

    profile: Profile
    is_inside: bool
    is_listed: bool
    """The table is among their games."""
    shelf: Shelf | None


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
    shelf = _shelf_of(table)
    return Summary(
        table.code,
        table.group,
        table.group_name,
        table.earlier_games + 1,
        table.rematch is None,
        table.spec.name,
        table.status,
        turn_of(table, table.to_move),
        {each.key: _attendee(table, each, shelf) for each in people if each.key is not None},
        _results_of(table) if table.status == "over" else [],
        table.is_practice,
    )


def turn_of(table: Table, seat: int | None) -> str | None:
    """The key of the person whom the table waits for, when that seat is to move."""
    return None if seat is None or table.seats[seat].level else table.seats[seat].key


def _shelf_of(table: Table) -> Shelf | None:
    if table.rematch is not None:
        return None
    if table.status != "over":
        return "unfinished"
    return "group" if table.group_name or len(table.roster.insiders) > 1 else "alone"


def _attendee(table: Table, member: Member, shelf: Shelf | None) -> Attendee:
    has_played = table.roster.seat_of(member) is not None or member.lost_seat is not None
    own_shelf = shelf if member.is_inside else None
    is_listed = own_shelf == "unfinished" or (has_played and table.status == "over")
    return Attendee(member.profile, member.is_inside, is_listed, own_shelf)


def _results_of(table: Table) -> list[Result]:
    """A seat's result is its last holder's."""
    game = table.started_game()
    return [
        Result(
            member.standings_key,
            member.profile,
            game.scores[seat],
            seat in game.winners,
            {feat: count for (key, feat), count in table.feats.items() if key == member.key},
        )
        for seat, member in enumerate(table.seats)
    ]
