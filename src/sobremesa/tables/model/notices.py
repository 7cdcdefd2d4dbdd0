"""Whom a change at a table should bring back to it. A notice holds only what everyone can see."""

from typing import Literal, NamedTuple

from sobremesa.tables.model.deadlines import deadline_of
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.summaries import turn_of
from sobremesa.tables.model.table import Table

# `first` is a game that has begun with their turn.
Kind = Literal["turn", "first", "deadline", "began", "over", "stand_in"]
OF_THEIR_TURN: tuple[Kind, ...] = ("turn", "first", "deadline")

# A phone that has gone silent seems to be looking for up to 17 seconds more.
SECOND_LOOK_SECONDS = 20.0
# How long a notice is worth having, unless it has a deadline
_LIVE_SECONDS, _SLOW_SECONDS = 15 * 60, 3 * 24 * 3600


class Notice(NamedTuple):
    code: str
    seq: int
    key: str
    kind: Kind
    due_at: float
    expires_at: float


def notices_of(before: Table, entry: Entry, after: Table) -> list[Notice]:
    awaited, kinds = _chooser_at(after), dict[str | None, Kind]()
    if before.status != after.status:
        news: Kind = "over" if after.status == "over" else "began"
        kinds = {member.key: news for member in after.roster.insiders}
        kinds[awaited] = "first"
    elif entry.kind == "move" and awaited != _chooser_at(before):
        kinds[awaited] = "turn"
    elif entry.kind == "reminder":
        kinds[awaited] = "deadline"
    elif entry.kind == "stand_in" and after.is_slow:
        kinds[after.roster.with_id(entry.body["id"]).key] = "stand_in"
    return [it for key, kind in kinds.items() for it in _notice(after, after.seq, entry, key, kind)]


def notices_of_a_live_move(before: Table, entry: Entry, turn: str | None) -> list[Notice]:
    """Returns what `notices_of` would, without the cost of copying the table."""
    if turn == before.seats[entry.body["seat"]].key:
        return []
    return _notice(before, before.seq + 1, entry, turn, "turn")


def _chooser_at(table: Table) -> str | None:
    has_no_choice = table.is_slow and deadline_of(table) is None
    return None if has_no_choice else turn_of(table, table.to_move)


def _notice(table: Table, seq: int, entry: Entry, key: str | None, kind: Kind) -> list[Notice]:
    is_looking = key in table.attendance.looking
    if key is None or (is_looking and not table.is_slow):
        return []
    deadline = deadline_of(table) if kind in OF_THEIR_TURN else None
    expires_at = deadline or entry.at + (_SLOW_SECONDS if table.is_slow else _LIVE_SECONDS)
    due_at = entry.at + is_looking * SECOND_LOOK_SECONDS
    return [Notice(table.code, seq, key, kind, due_at, expires_at)]
