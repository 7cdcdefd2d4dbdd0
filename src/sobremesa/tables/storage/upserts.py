"""Inserts that allow for a row being there, which the two databases spell alike."""

from functools import cache
from typing import Any

from sqlalchemy import Connection, Insert, Table
from sqlalchemy.dialects import postgresql, sqlite


def upsert(connection: Connection, table: Table, rows: list[dict[str, Any]], *changed: str) -> None:
    """Inserts rows. One that is already there gets the columns named, and keeps the rest."""
    if rows:
        connection.execute(_statement(connection.dialect.name, table, changed), rows)


@cache
def _statement(dialect: str, table: Table, changed: tuple[str, ...]) -> Insert:
    insert = postgresql.insert(table) if dialect == "postgresql" else sqlite.insert(table)
    if not changed:
        return insert.on_conflict_do_nothing()
    new = {column: insert.excluded[column] for column in changed}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=new)
