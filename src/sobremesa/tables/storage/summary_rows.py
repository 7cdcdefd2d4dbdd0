"""Writes a table's summary, and what follows from it for its group."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, bindparam, select

from sobremesa.tables.model.members import BOT_PREFIX, Profile
from sobremesa.tables.model.standings import EVENING_SECONDS, Standing, after_game
from sobremesa.tables.model.summaries import Attendee, Summary
from sobremesa.tables.storage.schema import ATTENDEES, GROUPS, MEMBERS, STANDINGS, SUMMARIES, TABLES
from sobremesa.tables.storage.upserts import upsert

ALL_GAMES = ""

_UPDATE = SUMMARIES.update().where(SUMMARIES.c.code == bindparam("its_code"))
_UPDATE_GROUP = GROUPS.update().where(GROUPS.c.id == bindparam("its_id"))
_ALL_OUTSIDE = (
    MEMBERS.update()
    .where(MEMBERS.c.group_id == bindparam("its_id"), MEMBERS.c.is_inside)
    .values(is_inside=False)
)
_PROGRESS = select(GROUPS.c.games, GROUPS.c.played_at).where(GROUPS.c.id == bindparam("its_id"))
_OPENED_AT = select(TABLES.c.created_at).where(TABLES.c.code == bindparam("code"))
_STANDINGS = select(STANDINGS).where(
    STANDINGS.c.group_id == bindparam("its_id"), STANDINGS.c.key.in_(bindparam("keys"))
)
_END_THE_EVENING = STANDINGS.delete().where(
    STANDINGS.c.group_id == bindparam("its_id"), STANDINGS.c.period == "tonight"
)


def add_summary(summary: Summary, opened_at: float, at: float, connection: Connection) -> None:
    """Stores a new table's summary, and makes the table the newest of its group."""
    fixed = {"code": summary.code, "group_id": summary.group, "number": summary.number}
    connection.execute(SUMMARIES.insert(), fixed | _columns_of(summary, at))
    group = {"id": summary.group, "current": summary.code, "name": summary.group_name, "games": 0}
    upsert(connection, GROUPS, [group], "current", "name")
    if summary.code != summary.group:
        connection.execute(_ALL_OUTSIDE, {"its_id": summary.group})
    _write_attendees(summary, summary.attendees, opened_at, connection)
    _write_members(summary, summary.attendees.items(), connection)
    if summary.status == "over":
        _count_game(summary, at, connection)


def update_summary(before: Summary, after: Summary, at: float, connection: Connection) -> None:
    if before.status != "over":
        connection.execute(_UPDATE, {"its_code": after.code, **_columns_of(after, at)})
    if before.group_name != after.group_name:
        connection.execute(_UPDATE_GROUP, {"its_id": after.group, "name": after.group_name})
    changed = {key: it for key, it in after.attendees.items() if it != before.attendees.get(key)}
    if changed:
        opened_at = connection.execute(_OPENED_AT, {"code": after.code}).scalar_one()
        _write_attendees(after, changed, opened_at, connection)
    if after.is_current:
        _write_members(after, changed.items(), connection)
    if before.status != "over" and after.status == "over":
        _count_game(after, at, connection)


def _columns_of(summary: Summary, at: float) -> dict[str, Any]:
    return {
        "game": summary.game,
        "status": summary.status,
        "turn": summary.turn,
        "ended_at": at if summary.status == "over" else None,
        # No name is here, so that forgetting someone leaves these as they are.
        "results": [{"key": it.key, "score": it.score, "won": it.won} for it in summary.results],
    }


def _write_attendees(
    summary: Summary, attendees: dict[str, Attendee], opened_at: float, connection: Connection
) -> None:
    table = {"code": summary.code, "opened_at": opened_at}
    rows = [
        table | {"key": key, "is_listed": each.is_listed, "shelf": each.list_kind}
        for key, each in attendees.items()
    ]
    upsert(connection, ATTENDEES, rows, "is_listed", "shelf")


def _write_members(
    summary: Summary, attendees: Iterable[tuple[str, Attendee]], connection: Connection
) -> None:
    rows = [_member(summary, key, each.profile, each.is_inside) for key, each in attendees]
    upsert(connection, MEMBERS, rows, *Profile._fields, "is_inside")


def _member(summary: Summary, key: str, profile: Profile, is_inside: bool) -> dict[str, Any]:
    return {"group_id": summary.group, "key": key, **profile._asdict(), "is_inside": is_inside}


def _count_game(summary: Summary, at: float, connection: Connection) -> None:
    """Adds a game to the standings. A group's games end one by one, so this races nothing."""
    if summary.is_practice:
        return
    group, results = {"its_id": summary.group}, summary.results
    games, played_at = connection.execute(_PROGRESS, group).first() or (0, None)
    connection.execute(_UPDATE_GROUP, group | {"games": games + 1, "played_at": at})
    if played_at is not None and at - played_at > EVENING_SECONDS:
        connection.execute(_END_THE_EVENING, group)
    bots = [each for each in results if each.key.startswith(BOT_PREFIX)]
    upsert(
        connection, MEMBERS, [_member(summary, it.key, it.profile, False) for it in bots], "colour"
    )
    found = connection.execute(_STANDINGS, group | {"keys": [each.key for each in results]})
    known = {(it.period, it.game, it.key): Standing(*it[4:]) for it in found}
    rows = []
    for period in ("all_time", "tonight"):
        for game in (ALL_GAMES, summary.game):
            before = [known.get((period, game, each.key), Standing()) for each in results]
            board = {"group_id": summary.group, "period": period, "game": game}
            for result, standing in zip(results, after_game(before, results), strict=True):
                rows.append(board | {"key": result.key, **standing._asdict()})
    upsert(connection, STANDINGS, rows, *Standing._fields)
