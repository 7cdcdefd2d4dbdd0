"""All that one entry, or one new table, writes in its transaction."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.match import MAX_PLIES
from sobremesa.tables.model.notices import Notice, notices_of, notices_of_a_live_move
from sobremesa.tables.model.summaries import summary_of, turn_of
from sobremesa.tables.model.table import Table
from sobremesa.tables.storage.alarms import alarm_of, set_alarm
from sobremesa.tables.storage.push import add_notices
from sobremesa.tables.storage.schema import LOG, TABLES
from sobremesa.tables.storage.summary_rows import add_summary, update_summary
from sobremesa.tables.storage.transactions import Work


class CodeTaken(Exception):
    pass


class Change(NamedTuple):
    code: str
    row: dict[str, Any]
    """The entry's row of the log."""
    turn: dict[str, str | None] | None = None
    """Whose turn it now is, if nothing else in the summary changes."""
    work: Sequence[Work[None]] = ()
    notices: Sequence[Notice] = ()


def change_of(table: Table, entry: Entry, also: Work[None] | None = None) -> Change:
    change = Change(table.code, _row_of(table.code, table.seq + 1, entry))
    if entry.kind == "talk":
        return change
    if entry.kind == "move" and table.ply + 1 < MAX_PLIES and not table.is_slow:
        game = table.started_match().game_after(entry.body["move"])
        if not game.is_over:
            turn = turn_of(table, game.to_move)
            notices = notices_of_a_live_move(table, entry, turn)
            return change._replace(turn={"turn": turn}, notices=notices)
    work: list[Work[None]] = []
    later = table.after(entry)
    before, after = summary_of(table), summary_of(later)
    if before != after:
        work.append(partial(update_summary, before, after, entry.at))
    if table.is_slow or later.is_slow:
        work.append(partial(set_alarm, table.code, alarm_of(later)))
    if also is not None:
        work.append(also)
    return change._replace(work=work, notices=notices_of(table, entry, later))


def creation_of(blank: Table, entries: list[Entry], now: float) -> Work[None]:
    """Returns the work that stores a new table. That raises CodeTaken if its code is in use."""
    entries = [entry._replace(at=now) for entry in entries]
    head = {"code": blank.code, "game": blank.spec.name, "seed": blank.seed}
    rows = [_row_of(blank.code, seq, entry) for seq, entry in enumerate(entries, start=1)]
    table = blank.after(*entries)
    summary, alarm = summary_of(table), alarm_of(table)
    notices = notices_of(blank, entries[-1], table)

    def write(connection: Connection) -> None:
        try:
            connection.execute(TABLES.insert(), {**head, "created_at": now})
            # An expired table of a living group still has its code here.
            add_summary(summary, now, now, connection)
        except IntegrityError:
            raise CodeTaken from None
        connection.execute(LOG.insert(), rows)
        if alarm is not None:
            set_alarm(blank.code, alarm, connection)
        add_notices(notices, connection)

    return write


def _row_of(code: str, seq: int, entry: Entry) -> dict[str, Any]:
    return {"table_code": code, "seq": seq, **entry._asdict()}
