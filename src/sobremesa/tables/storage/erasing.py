"""Takes a person's name and chat out of a stored log. Its game replays as before."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, Text, bindparam, cast, func, or_, select

from sobremesa.core.errors import SobremesaError
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.members import FORGOTTEN_NAME
from sobremesa.tables.model.table import Table
from sobremesa.tables.storage.schema import ATTENDEES, LOG, TABLES

_REWRITE = LOG.update().where(
    LOG.c.table_code == bindparam("code"), LOG.c.seq == bindparam("its_seq")
)


class Rewrite(NamedTuple):
    seq: int
    entry: Entry


def chat_to_erase(code: str, key: str, connection: Connection) -> tuple[list[Rewrite], int]:
    """Returns a person's chat, blanked, and how far the log was read. It may need many commits."""
    end = connection.scalar(select(func.max(LOG.c.seq)).filter_by(table_code=code)) or 0
    return [it for it in _readable(code, key, 0, connection) if it.entry.kind == "erased"], end


def erase(code: str, key: str, chat_after: int, connection: Connection) -> None:
    rewrite(code, _readable(code, key, chat_after, connection), connection)
    connection.execute(ATTENDEES.delete().filter_by(code=code, key=key))


def rewrite(code: str, rewrites: list[Rewrite], connection: Connection) -> None:
    if rewrites:
        rows = [
            {"code": code, "its_seq": seq, "kind": entry.kind, "body": entry.body}
            for seq, entry in rewrites
        ]
        connection.execute(_REWRITE, rows)


def _readable(code: str, key: str, chat_after: int, connection: Connection) -> list[Rewrite]:
    """Returns the rewrites, and of a damaged log those up to the damage."""
    found: list[Rewrite] = []
    with suppress(ValueError, LookupError, TypeError, AttributeError, SobremesaError):
        found.extend(_rewrites(code, key, chat_after, connection))
    return found


def _rewrites(code: str, key: str, chat_after: int, connection: Connection) -> Iterator[Rewrite]:
    """Yields their entries, erased. Chat names only a seat, so the seating is replayed."""
    head = connection.execute(select(TABLES).filter_by(code=code)).first()
    if head is None:
        return
    table = Table(code, head.game, head.seed)
    is_new = or_(LOG.c.kind != "talk", LOG.c.seq > chat_after)
    wanted = LOG.c.table_code == code, LOG.c.kind.not_in(["move", "options", "erased"]), is_new
    rows = select(LOG.c.seq, LOG.c.kind, cast(LOG.c.body, Text)).where(*wanted).order_by(LOG.c.seq)
    for seq, kind, text in connection.execute(rows).all():
        body = json.loads(text)
        if body.get("token_hash") == key:
            yield Rewrite(seq, Entry(kind, body | {"name": FORGOTTEN_NAME}))
        if kind != "talk":
            table.seq = seq - 1
            table.apply(Entry(kind, body))
        elif "text" in body and table.seats[body["seat"]].key == key:
            yield Rewrite(seq, Entry("erased", {}))
