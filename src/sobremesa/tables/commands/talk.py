"""What may be said at a table."""

from typing import Literal

from sobremesa.core.errors import SobremesaError, quote
from sobremesa.tables.errors import Conflict
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.names import checked_line
from sobremesa.tables.model.table import Table

MAX_CHAT_LENGTH = 300
MAX_LINES = 5000

Reaction = Literal["laugh", "gasp", "doubt", "anger", "cheer"]


def chat(table: Table, seat: int, typed: str) -> Entry:
    _require_space(table)
    return Entry("talk", {"seat": seat, "text": checked_line(typed, "chat", MAX_CHAT_LENGTH)})


def claim(table: Table, seat: int, subject: str, says: str, because: str | None = None) -> Entry:
    """Makes a claim that the game allows. Nobody checks that it is true."""
    _require_space(table)
    if says not in table.spec.claims(table.started_game().view(None)).get(subject, ()):
        message = f"Nobody can claim now that {quote(subject)} is {quote(says)}."
        raise SobremesaError("bad_claim", message)
    reason = {} if because is None else {"because": because}
    return Entry("talk", {"seat": seat, "subject": subject, "says": says, **reason})


def react(table: Table, seat: int, reaction: Reaction) -> Entry:
    """Shows a reaction. It is a note, so that it stays out of the record."""
    _require_space(table)
    return Entry("talk", {"seat": seat, "note": "reaction", "reaction": reaction})


def note(seat: int, news: str) -> Entry:
    """Tells the table some news of that seat, from the server."""
    return Entry("talk", {"seat": seat, "note": news})


def _require_space(table: Table) -> None:
    if len(table.talk.lines) >= MAX_LINES:
        raise Conflict("talk_full", f"A table holds {MAX_LINES} lines of talk.", max=MAX_LINES)
