"""Reads a group's rows."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from sobremesa.tables.storage.people import keys_of
from sobremesa.tables.storage.schema import GROUPS, KEYRINGS, MEMBERS, STANDINGS, SUMMARIES, TABLES
from sobremesa.tables.storage.summary_rows import ALL_GAMES

_GROUP_OF = (
    select(GROUPS)
    .join(SUMMARIES, SUMMARIES.c.group_id == GROUPS.c.id)
    .where(SUMMARIES.c.code == bindparam("code"))
)


def group_of(code: str, connection: Connection) -> Row[Any] | None:
    """Finds a group by any code that it has had."""
    return connection.execute(_GROUP_OF, {"code": code}).first()


def member_of(group: str, holder: str, connection: Connection) -> Row[Any] | None:
    """Finds that person as the group knows them, perhaps by a key that they hold."""
    theirs = MEMBERS.c.group_id == group, MEMBERS.c.key.in_(keys_of(holder, connection))
    likeliest = MEMBERS.c.is_inside.desc(), MEMBERS.c.key != holder, MEMBERS.c.key
    return connection.execute(select(MEMBERS).where(*theirs).order_by(*likeliest)).first()


def insider_keys(group: str, holders: Collection[str], connection: Connection) -> dict[str, str]:
    """Maps each holder who belongs to the group to their own key, or else one that they hold."""
    inside = select(MEMBERS.c.key).where(MEMBERS.c.group_id == group, MEMBERS.c.is_inside)
    held = select(KEYRINGS).where(KEYRINGS.c.holder.in_(holders), KEYRINGS.c.key.in_(inside))
    found = {
        row.holder: row.key for row in connection.execute(held.order_by(KEYRINGS.c.key.desc()))
    }
    return found | {key: key for key in connection.scalars(inside) if key in holders}


def members_of(group: str, connection: Connection) -> Sequence[Row[Any]]:
    """Returns everyone whom the group has had, bots included."""
    query = select(MEMBERS).filter_by(group_id=group)
    return connection.execute(query.order_by(MEMBERS.c.is_inside.desc(), MEMBERS.c.name)).all()


def insiders_of(groups: Collection[str], connection: Connection) -> Sequence[Row[Any]]:
    query = select(MEMBERS).where(MEMBERS.c.group_id.in_(groups), MEMBERS.c.is_inside)
    return connection.execute(query.order_by(MEMBERS.c.name)).all()


def groups_in(groups: Collection[str], connection: Connection) -> Sequence[Row[Any]]:
    return connection.execute(select(GROUPS).where(GROUPS.c.id.in_(groups))).all()


def standings_of(group: str, connection: Connection) -> Sequence[Row[Any]]:
    return connection.execute(select(STANDINGS).filter_by(group_id=group)).all()


def wins_in(group: str, connection: Connection) -> dict[str, int]:
    board = {"group_id": group, "period": "all_time", "game": ALL_GAMES}
    rows = connection.execute(select(STANDINGS.c.key, STANDINGS.c.wins).filter_by(**board))
    return {row.key: row.wins for row in rows}


def finished_games(
    group: str, before: int | None, most: int, connection: Connection
) -> Sequence[Row[Any]]:
    """Returns a page of the group's finished games, newest first."""
    query = (
        select(SUMMARIES, TABLES.c.code.is_not(None).label("has_log"))
        .outerjoin(TABLES, TABLES.c.code == SUMMARIES.c.code)
        .where(SUMMARIES.c.group_id == group, SUMMARIES.c.status == "over")
    )
    if before is not None:
        query = query.where(SUMMARIES.c.number < before)
    return connection.execute(query.order_by(SUMMARIES.c.number.desc()).limit(most)).all()
