"""Coming to a table: for a seat, for a place in the queue, or to knock."""

from typing import Any, NamedTuple

from sobremesa.tables.commands.access import already_started, require_current, table_full
from sobremesa.tables.errors import Conflict, NotAllowed
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.members import Member, Place, Profile
from sobremesa.tables.model.names import NamesInUse
from sobremesa.tables.model.table import Table

MAX_MEMBERS = 30
MAX_KNOCKS = 10


class Visitor(NamedTuple):
    key: str
    profile: Profile
    wins: int = 0
    """In the group's earlier games."""
    is_program: bool = False


def join(table: Table, visitor: Visitor, fallback: Place | None = None) -> Entry | None:
    """With no place to fall back on, it is a seat or a refusal. Asking again does nothing."""
    require_current(table)
    known = table.roster.with_key(visitor.key)
    if known is not None and known.is_inside:
        return enter(table, as_visitor(known), fallback)
    obstacle = _obstacle_for(table, known)
    if obstacle is None:
        return enter(table, visitor, fallback)
    if fallback is None:
        raise obstacle
    if known is not None and known.place == "knocking":
        return None
    if sum(each.place == "knocking" for each in table.roster.everyone) >= MAX_KNOCKS:
        message = f"{MAX_KNOCKS} people are already waiting for the host to let them in."
        raise Conflict("too_many_knocks", message, max=MAX_KNOCKS)
    return _arrival(table, visitor, "knocking")


def enter(table: Table, visitor: Visitor, fallback: Place | None) -> Entry | None:
    """For someone who is past the door."""
    roster, known = table.roster, table.roster.with_key(visitor.key)
    if roster.seat_with(visitor.key) is not None:
        return None
    if known is not None and roster.seat_of(known) is not None:
        return move_to(table, visitor, "playing")
    free = [it for it in table.seats if table.is_on_offer(it) and may_take(table, known, it)]
    if free and table.status != "over" and fallback != "wants_next":
        return take_over(table, visitor, free[0])
    if table.status == "lobby" and len(table.seats) < table.spec.max_players:
        return move_to(table, visitor, "playing")
    if fallback is None:
        raise table_full(table) if table.status == "lobby" else already_started()
    return move_to(table, visitor, fallback)


def move_to(table: Table, visitor: Visitor, place: Place) -> Entry | None:
    known = table.roster.with_key(visitor.key)
    if known is not None and known.is_inside:
        return None if known.place == place else Entry("place", {"id": known.id, "place": place})
    _require_space(table, visitor)
    return _arrival(table, visitor, place)


def may_take(table: Table, taker: Member | None, owner: Member) -> bool:
    """Nobody sees the secrets of two seats in one game."""
    return taker is None or taker.lost_seat in (None, table.roster.seat_of(owner))


def take_over(table: Table, visitor: Visitor, owner: Member) -> Entry:
    _require_space(table, visitor)
    return Entry("take_over", {"id": owner.id, **introduction(table, visitor)})


def as_visitor(member: Member) -> Visitor:
    assert member.key is not None
    return Visitor(member.key, member.profile, member.wins, member.is_program)


def introduction(table: Table, visitor: Visitor) -> dict[str, Any]:
    taken = [each.name for each in table.roster.shown if each.key != visitor.key]
    profile = visitor.profile._replace(name=NamesInUse(taken).take(visitor.profile.name))
    program = {"program": True} if visitor.is_program else {}
    return {"token_hash": visitor.key, **profile._asdict(), "wins": visitor.wins, **program}


def _arrival(table: Table, visitor: Visitor, place: Place) -> Entry:
    known = table.roster.with_key(visitor.key)
    # The standings may already count this game, which the table adds by itself.
    wins = visitor.wins if known is None else known.wins
    return Entry("join", {**introduction(table, visitor._replace(wins=wins)), "place": place})


def _obstacle_for(table: Table, known: Member | None) -> NotAllowed | None:
    if known is not None and known.place == "removed":
        return NotAllowed("removed", "The host has removed you, and only a host can let you in.")
    # With nobody inside to open the door, those who left can.
    has_left_it_empty = known is not None and known.place == "left" and not table.roster.insiders
    is_knocking = known is not None and known.place == "knocking"
    if is_knocking or (table.settings.get("locked") and not has_left_it_empty):
        return NotAllowed(
            "table_locked", "This table is locked. Knock, and the host can let you in."
        )
    return None


def _require_space(table: Table, visitor: Visitor) -> None:
    if sum(each.key != visitor.key for each in table.roster.insiders) >= MAX_MEMBERS:
        message = f"A group has at most {MAX_MEMBERS} people. Someone must leave first."
        raise Conflict("group_full", message, max=MAX_MEMBERS)
