"""What follows from who is away: who hosts, and whose seat is kept for them."""

from sobremesa.tables.model.members import Member
from sobremesa.tables.model.table import Table

# At a slow table, whoever misses so many deadlines in a row counts as gone.
MOST_MISSED = 3


def gone_from(table: Table) -> frozenset[str | None]:
    """Returns the keys of those whom the table need not wait for."""
    if not table.is_slow:
        return table.attendance.gone
    late = (seat for seat, count in table.missed.items() if count >= MOST_MISSED)
    return frozenset(table.seats[seat].key for seat in late) - table.attendance.looking


def host_of(table: Table) -> Member | None:
    """Returns the most senior person who isn't gone. So hosting passes on, and comes back."""
    gone, is_playing = gone_from(table), table.status == "playing"
    # A stranger who walks in on a paused game must not be able to give its seats away.
    able = [it for it in table.roster.insiders if not (is_playing and it.is_latecomer)]
    return min(able, key=lambda it: (it.is_program, it.key in gone, it.rank), default=None)


def is_awaited(table: Table, member: Member) -> bool:
    """Whether a slow table keeps their place, since being away is normal there."""
    return table.is_slow and member.is_inside and member.key not in gone_from(table)


def is_on_offer(table: Table, member: Member) -> bool:
    """Whether a newcomer may take their seat. The host's offer lapses while they are connected."""
    is_guarded = member.offered_by == "host" and member.key in table.attendance.connected
    return member.offered_by is not None and not is_guarded
