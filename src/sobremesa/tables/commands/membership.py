"""What becomes of someone who is at a table: sitting out, leaving, being removed, hosting."""

from sobremesa.tables.commands import joining
from sobremesa.tables.commands.access import caller, require_current, require_host, require_lobby
from sobremesa.tables.errors import Conflict, NotAllowed
from sobremesa.tables.model.absences import gone_from, host_of
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.members import Member, Place, Profile
from sobremesa.tables.model.roster import no_such_player
from sobremesa.tables.model.table import Table


def set_place(table: Table, key: str | None, member_id: int, wish: Place) -> Entry | None:
    """Changes one's own place, or as the host anyone's, which lets in whoever is outside."""
    require_current(table)
    member = _person(table, member_id)
    if member.key != key or not member.is_inside:
        require_host(table, key)
    joiner = joining.as_joiner(member)
    if wish == "sitting_out":
        return joining.move_to(table, joiner, wish)
    if table.roster.seat_with(member.key) is not None:
        return joining.move_to(table, joiner, "playing")
    return joining.enter(table, joiner, wish)


def leave(table: Table, key: str | None) -> Entry | None:
    require_current(table)
    member = table.roster.with_key(key)
    return _departure(table, member, "left") if member is not None and member.is_inside else None


def remove(table: Table, key: str | None, member_id: int) -> Entry | None:
    """Puts someone out of the group. In a game, a bot plays their seat to the end."""
    host = require_host(table, key)
    require_current(table)
    member = _person(table, member_id)
    if member == host:
        raise _host_stays()
    if member.is_inside and member.rank < host.rank:
        raise NotAllowed(
            "outranked", "You host only until they are back, so you can't remove them."
        )
    return None if member.place == "removed" else _departure(table, member, "removed")


def unseat(table: Table, key: str | None, member_id: int) -> Entry | None:
    """Frees a seat in the lobby: one's own, or as the host a bot's or anyone else's."""
    asker = caller(table, key)
    if asker.id != member_id:
        require_host(table, key)
    require_lobby(table)
    member = table.roster.with_id(member_id)
    if table.roster.seat_of(member) is None:
        raise no_such_player()
    if member == host_of(table):
        raise _host_stays()
    if member.key is None:
        return Entry("remove", {"id": member_id})
    if member == asker:
        return _departure(table, member, "left")
    return _departure(table, member, "sitting_out" if member.rank < asker.rank else "removed")


def hand_hosting(table: Table, key: str | None, member_id: int) -> Entry | None:
    """Ranks someone just before the giver, so nobody rises above a host who is only away."""
    host = require_host(table, key)
    require_current(table)
    member = _person(table, member_id)
    if not member.is_inside or member.is_program:
        raise no_such_player()
    if member.key in gone_from(table):
        raise Conflict("not_here", "Only someone who is here can become the host.")
    return None if member == host else Entry("host", {"id": member_id, "before": host.id})


def set_profile(table: Table, key: str, profile: Profile) -> Entry | None:
    require_current(table)
    member = table.roster.with_key(key)
    if member is None or not member.is_inside:
        return None
    wanted = Profile(profile.name, profile.face or member.face, profile.colour or member.colour)
    entry = Entry("profile", joining.introduction(table, joining.Joiner(key, wanted)))
    del entry.body["wins"]
    return None if table.after(entry).roster.with_key(key) == member else entry


def forget(table: Table, key: str) -> Entry | None:
    member = table.roster.with_key(key)
    if member is None or member.is_forgotten:
        return None
    return Entry("forget", {"id": member.id, "seed": table.seed_for_next_entry()})


def _person(table: Table, member_id: int) -> Member:
    member = table.roster.with_id(member_id)
    if member.key is None or member.place == "left":
        raise no_such_player()
    return member


def _departure(table: Table, member: Member, place: Place) -> Entry:
    return Entry("place", {"id": member.id, "place": place, "seed": table.seed_for_next_entry()})


def _host_stays() -> Conflict:
    return Conflict("host_stays", "The host can't be removed.")
