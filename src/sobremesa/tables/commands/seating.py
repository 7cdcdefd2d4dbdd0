"""Changes of who plays a seat."""

from sobremesa.bots import checked_level
from sobremesa.tables.commands import joining
from sobremesa.tables.commands.access import own_seat, require_host
from sobremesa.tables.errors import Conflict, NotAllowed
from sobremesa.tables.model.absences import MOST_MISSED, host_of, is_awaited
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.members import WAITING, Member
from sobremesa.tables.model.roster import no_such_player
from sobremesa.tables.model.table import Table


def stand_in(table: Table, key: str | None, member_id: int, level: str) -> Entry | None:
    """Has a bot play for a person, who may be the one asking, until they return."""
    member = _seated(table, member_id)
    if not _is_own(member, key):
        require_host(table, key)
        _require_more_than_away(table, member)
    body = {"id": member_id, "level": checked_level(level), "seed": table.seed_for_next_entry()}
    return Entry("stand_in", body) if member.level is None else None


def come_back(table: Table, key: str | None, member_id: int | None = None) -> Entry | None:
    member = table.seats[own_seat(table, key)]
    if member_id is not None and member_id != member.id:
        raise NotAllowed("not_your_seat", "Only its own player can take a seat back.")
    return None if member.level is None else Entry("return", {"id": member.id})


def offer(table: Table, key: str | None, member_id: int, offered: bool) -> Entry | None:
    """Offers a seat to any newcomer, or stops. Its own player may, even while connected."""
    is_own = any(each.id == member_id and _is_own(each, key) for each in table.seats)
    if not is_own:
        require_host(table, key)
    member = _seated(table, member_id)
    if member.level is None or member == host_of(table):
        raise Conflict("not_a_bot", "Only a seat that a bot is playing can be offered.")
    if offered and not is_own:
        _require_absent(table, member)
    by = "owner" if is_own else "host"
    is_so_already = member.offered_by in (("owner", by) if offered else (None,))
    return (
        None if is_so_already else Entry("offer", {"id": member_id, "offered": offered, "by": by})
    )


def give(table: Table, key: str | None, member_id: int, taker_id: int) -> Entry:
    """Gives a bot's seat, or an absent person's, to someone who has asked for one."""
    host = require_host(table, key)
    owner, taker = _seated(table, member_id), table.roster.with_id(taker_id)
    if table.started_game() and table.status == "over":
        raise Conflict("game_over", "The game is over.")
    if taker.place not in WAITING or table.roster.seat_of(taker) is not None:
        raise no_such_player()
    if owner == host:
        raise _seat_in_use()
    if owner.offered_by != "owner":
        _require_absent(table, owner)
    if not joining.may_take(table, taker, owner):
        raise Conflict("seen_a_seat", "They have played another seat, and know its secrets.")
    return joining.take_over(table, joining.as_joiner(taker), owner)


def _is_own(member: Member, key: str | None) -> bool:
    return member.is_inside and member.key == key


def _seated(table: Table, member_id: int) -> Member:
    member = table.roster.with_id(member_id)
    if table.roster.seat_of(member) is None:
        raise no_such_player()
    return member


def _require_absent(table: Table, member: Member) -> None:
    """Refuses a member who is here. So too one who was removed, or that would open their hand."""
    if member.key in table.attendance.connected or member.place in ("removed", "knocking"):
        raise _seat_in_use()
    _require_more_than_away(table, member)


def _require_more_than_away(table: Table, member: Member) -> None:
    if table.status == "playing" and is_awaited(table, member):
        message = f"At this pace a seat is kept until it misses {MOST_MISSED} deadlines in a row."
        raise Conflict("only_away", message, missed=MOST_MISSED)


def _seat_in_use() -> Conflict:
    message = "The seat of someone who is connected, or was removed, can't be given away."
    return Conflict("seat_in_use", message)
