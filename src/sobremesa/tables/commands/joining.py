"""Coming to a table: for a seat, for a place in the queue, or to knock."""

from typing import Any, NamedTuple

from sobremesa.tables.commands.access import already_started, require_current, table_full
from sobremesa.tables.errors import Conflict, NotAllowed
from sobremesa.tables.model.absences import is_on_offer
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.members import Member, Place, Profile
from sobremesa.tables.model.names import NamesInUse
from sobremesa.tables.model.table import Table

MAX_MEMBERS = 30
MAX_KNOCKS = 10


class Joiner(NamedTuple):
    key: str
    profile: Profile
    wins: int = 0
    """Their wins in the group's earlier games."""
    is_program: bool = False


def join(table: Table, joiner: Joiner, fallback: Place | None = None) -> Entry | None:
    """Seats a newcomer, or else puts them in the fallback place. Asking again does nothing."""
    require_current(table)
    known = table.roster.with_key(joiner.key)
    if known is not None and known.is_inside:
        return enter(table, as_joiner(known), fallback)
    obstacle = _obstacle_for(table, known)
    if obstacle is None:
        return enter(table, joiner, fallback)
    if fallback is None:
        raise obstacle
    if known is not None and known.place == "knocking":
        return None
    if sum(each.place == "knocking" for each in table.roster.everyone) >= MAX_KNOCKS:
        message = f"{MAX_KNOCKS} people are already waiting for the host to let them in."
        raise Conflict("too_many_knocks", message, max=MAX_KNOCKS)
    return _arrival(table, joiner, "knocking")


def enter(table: Table, joiner: Joiner, fallback: Place | None) -> Entry | None:
    """Finds a place for someone who has been let in."""
    roster, known = table.roster, table.roster.with_key(joiner.key)
    if roster.seat_with(joiner.key) is not None:
        return None
    if known is not None and roster.seat_of(known) is not None:
        return move_to(table, joiner, "playing")
    free = [it for it in table.seats if is_on_offer(table, it) and may_take(table, known, it)]
    if free and table.status != "over" and fallback != "wants_next":
        return take_over(table, joiner, free[0])
    if table.status == "lobby" and len(table.seats) < table.spec.max_players:
        return move_to(table, joiner, "playing")
    if fallback is None:
        raise table_full(table) if table.status == "lobby" else already_started()
    return move_to(table, joiner, fallback)


def move_to(table: Table, joiner: Joiner, place: Place) -> Entry | None:
    known = table.roster.with_key(joiner.key)
    if known is not None and known.is_inside:
        return None if known.place == place else Entry("place", {"id": known.id, "place": place})
    _require_space(table, joiner)
    return _arrival(table, joiner, place)


def may_take(table: Table, taker: Member | None, owner: Member) -> bool:
    """Whether they may have that seat. Nobody sees the secrets of two seats in one game."""
    return taker is None or taker.lost_seat in (None, table.roster.seat_of(owner))


def take_over(table: Table, joiner: Joiner, owner: Member) -> Entry:
    _require_space(table, joiner)
    return Entry("take_over", {"id": owner.id, **introduction(table, joiner)})


def as_joiner(member: Member) -> Joiner:
    assert member.key is not None
    return Joiner(member.key, member.profile, member.wins, member.is_program)


def introduction(table: Table, joiner: Joiner) -> dict[str, Any]:
    """Returns what an entry says of a person, with a name that is theirs alone."""
    taken = [each.name for each in table.roster.shown if each.key != joiner.key]
    profile = joiner.profile._replace(name=NamesInUse(taken).take(joiner.profile.name))
    program = {"program": True} if joiner.is_program else {}
    return {"token_hash": joiner.key, **profile._asdict(), "wins": joiner.wins, **program}


def _arrival(table: Table, joiner: Joiner, place: Place) -> Entry:
    known = table.roster.with_key(joiner.key)
    # The standings may already count this game, which the table adds by itself.
    wins = joiner.wins if known is None else known.wins
    return Entry("join", {**introduction(table, joiner._replace(wins=wins)), "place": place})


def _obstacle_for(table: Table, known: Member | None) -> NotAllowed | None:
    if known is not None and known.place == "removed":
        return NotAllowed("removed", "The host has removed you, and only a host can let you in.")
    # With nobody inside to open the door, those who left can.
    has_left_it_empty = known is not None and known.place == "left" and not table.roster.insiders
    is_knocking = known is not None and known.place == "knocking"
    if is_knocking or (table.settings["locked"] and not has_left_it_empty):
        return NotAllowed(
            "table_locked", "This table is locked. Knock, and the host can let you in."
        )
    return None


def _require_space(table: Table, joiner: Joiner) -> None:
    if sum(each.key != joiner.key for each in table.roster.insiders) >= MAX_MEMBERS:
        message = f"A group has at most {MAX_MEMBERS} people. Someone must leave first."
        raise Conflict("group_full", message, max=MAX_MEMBERS)
