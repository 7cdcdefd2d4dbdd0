"""A person's own rows: their profile, the keys that they hold, and their tables."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, and_, func, or_, select, true

from sobremesa.tables.errors import Conflict
from sobremesa.tables.model.members import FORGOTTEN_NAME, Profile
from sobremesa.tables.model.summaries import ListKind
from sobremesa.tables.storage import push
from sobremesa.tables.storage.schema import (
    ATTENDEES,
    KEYRINGS,
    MEMBERS,
    NOTICES,
    PEOPLE,
    SUBSCRIPTIONS,
    SUMMARIES,
)
from sobremesa.tables.storage.upserts import upsert

MAX_UNFINISHED = 100
MAX_HELD_KEYS = 500

_TABLES = (
    select(SUMMARIES, ATTENDEES.c.key, ATTENDEES.c.opened_at)
    .join(ATTENDEES, ATTENDEES.c.code == SUMMARIES.c.code)
    .order_by(ATTENDEES.c.opened_at.desc(), ATTENDEES.c.code.desc())
)


def keys_of(holder: str, connection: Connection) -> list[str]:
    """Returns a person's own key, and then the keys that they hold."""
    return [holder, *connection.scalars(select(KEYRINGS.c.key).filter_by(holder=holder))]


def enrol(key: str, profile: Profile, code: str, connection: Connection) -> None:
    """Stores a person who is coming to that table, or refuses one who is at too many."""
    upsert(connection, PEOPLE, [{"key": key, **profile._asdict()}])
    # So that two servers can't each give them their last table
    connection.execute(select(PEOPLE.c.key).filter_by(key=key).with_for_update())
    others = select(func.count()).where(ATTENDEES.c.code != code)
    unfinished = others.where(ATTENDEES.c.key == key, ATTENDEES.c.shelf == "unfinished")
    if connection.execute(unfinished).scalar_one() >= MAX_UNFINISHED:
        message = f"You are at {MAX_UNFINISHED} unfinished tables. Finish or leave one first."
        raise Conflict("too_many_unfinished", message, max=MAX_UNFINISHED)


def hold(holder: str, others: Sequence[str], connection: Connection) -> None:
    """Lets the holder act as those keys, and as any that they hold. Unknown keys are left out."""
    theirs = select(KEYRINGS.c.key).where(KEYRINGS.c.holder.in_(others))
    known = select(PEOPLE.c.key).where(or_(PEOPLE.c.key.in_(others), PEOPLE.c.key.in_(theirs)))
    held = keys_of(holder, connection)
    new = set(connection.scalars(known)) - set(held)
    if len(held) - 1 + len(new) > MAX_HELD_KEYS:
        message = f"One token can hold {MAX_HELD_KEYS} others."
        raise Conflict("too_many_tokens", message, max=MAX_HELD_KEYS)
    upsert(connection, KEYRINGS, [{"holder": holder, "key": key} for key in sorted(new)])


def profile_of(keys: Sequence[str], connection: Connection) -> Profile | None:
    found = select(PEOPLE).where(PEOPLE.c.key.in_(keys)).order_by(PEOPLE.c.key != keys[0])
    row = connection.execute(found.limit(1)).first()
    return None if row is None else Profile(row.name, row.face, row.colour)


def store_profile(keys: Sequence[str], profile: Profile, connection: Connection) -> None:
    given = {column: value for column, value in profile._asdict().items() if value is not None}
    connection.execute(PEOPLE.update().where(PEOPLE.c.key.in_(keys)).values(given))


def listed_tables(
    keys: Sequence[str], before: tuple[float, str] | None, most: int, connection: Connection
) -> Sequence[Row[Any]]:
    query = _TABLES.where(ATTENDEES.c.key.in_(keys), ATTENDEES.c.is_listed == true())
    if before is not None:
        opened_at, code = before
        is_older = or_(ATTENDEES.c.opened_at < opened_at, ATTENDEES.c.code < code)
        query = query.where(and_(ATTENDEES.c.opened_at <= opened_at, is_older))
    return connection.execute(query.limit(most)).all()


def newest_tables(
    keys: Sequence[str], kind: ListKind, connection: Connection
) -> Sequence[Row[Any]]:
    """Returns the newest table of each of their groups that is in that list."""
    query = _TABLES.where(ATTENDEES.c.key.in_(keys), ATTENDEES.c.shelf == kind)
    return connection.execute(query.limit(MAX_UNFINISHED)).all()


def some_attended(keys: Sequence[str], connection: Connection) -> list[tuple[str, str]]:
    """Returns some of the tables that name them, each as its code and their key there."""
    query = select(ATTENDEES).where(ATTENDEES.c.key.in_(keys)).limit(MAX_UNFINISHED)
    return [(row.code, row.key) for row in connection.execute(query)]


def drop_person(keys: Sequence[str], connection: Connection) -> None:
    """Deletes a person. Their results stay with no name, since others' ratings came from them."""
    nameless = {"name": FORGOTTEN_NAME, "is_inside": False}
    connection.execute(MEMBERS.update().where(MEMBERS.c.key.in_(keys)).values(nameless))
    connection.execute(NOTICES.delete().where(NOTICES.c.key.in_(keys)))
    push.drop(SUBSCRIPTIONS.c.key.in_(keys), connection)
    connection.execute(PEOPLE.delete().where(PEOPLE.c.key.in_(keys)))
    connection.execute(KEYRINGS.delete().where(KEYRINGS.c.key.in_(keys)))
