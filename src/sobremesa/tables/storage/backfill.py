"""Fills in people, groups and results from logs that were stored without them."""

import json
import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Row, Text, cast, select

from sobremesa.core.errors import SobremesaError
from sobremesa.tables.model.summaries import summary_of
from sobremesa.tables.model.table import Table
from sobremesa.tables.storage.schema import LOG, PEOPLE, SUMMARIES, TABLES
from sobremesa.tables.storage.stored_logs import log_of
from sobremesa.tables.storage.summary_rows import add_summary
from sobremesa.tables.storage.upserts import upsert

_TABLES_BETWEEN_NEWS = 1000

_logger = logging.getLogger(__name__)


def backfill(connection: Connection) -> None:
    """Sums up each table that has no summary, in the order of play, which ratings depend on."""
    lacking = select(TABLES).where(TABLES.c.code.not_in(select(SUMMARIES.c.code)))
    heads = {it.code: it for it in connection.execute(lacking.order_by(TABLES.c.created_at))}
    followers = dict(_rematches(connection))
    firsts = heads.keys() - set(followers.values())
    total = len(heads)
    for group in [code for code in heads if code in firsts] + list(heads):
        code = group
        while code in heads:
            _summarise(heads.pop(code), group, connection)
            code = followers.get(code, "")
            if (total - len(heads)) % _TABLES_BETWEEN_NEWS == 0:
                _logger.info("Upgrading the database: %d of %d tables.", total - len(heads), total)


def _rematches(connection: Connection) -> Iterator[tuple[str, str]]:
    query = select(LOG.c.table_code, cast(LOG.c.body, Text)).where(LOG.c.kind == "rematch")
    for code, text in connection.execute(query):
        with suppress(ValueError, LookupError, TypeError):
            yield code, str(json.loads(text)["code"])


def _summarise(head: Row[Any], group: str, connection: Connection) -> None:
    log = log_of(head, connection)
    try:
        table, played_at = Table(head.code, head.game, head.seed, group), head.created_at
    except SobremesaError:
        _logger.error("Table %s is of no game that we know.", head.code)
        return
    try:
        for entry in log.entries():
            table.apply(entry)
            played_at = entry.at if entry.kind == "move" else played_at
    except Exception as error:
        # It is summed up as far as it goes. The error's text could quote a seed or a hand.
        _logger.error("The log of table %s is damaged (%s).", head.code, type(error).__name__)
    summary = summary_of(table)
    add_summary(summary, head.created_at, played_at, connection)
    people = [{"key": key, "name": it.profile.name} for key, it in summary.attendees.items()]
    upsert(connection, PEOPLE, people, "name")
