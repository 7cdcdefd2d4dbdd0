"""What a table tells those who look at it."""

import itertools
from collections.abc import Iterator
from typing import Any, cast

from sobremesa.core.game import Game
from sobremesa.server.long_json import LINES_A_PAGE, Paged, paged_if_long
from sobremesa.server.models import states
from sobremesa.tables.commands.permissions import Permissions
from sobremesa.tables.live.open_table import OpenTable
from sobremesa.tables.model.absences import host_of, is_awaited, is_on_offer
from sobremesa.tables.model.members import Member
from sobremesa.tables.model.table import Cursor, Table


def snapshot_for(opened: OpenTable, key: str | None) -> dict[str, Any]:
    """Returns a `TableState` with all that has happened, whose long lists are `Paged`."""
    table = opened.table
    checkpoints = [] if table.match is None else table.match.checkpoints.copy()
    is_long = len(checkpoints) > 1
    since = Cursor(checkpoints[-1].event_count if is_long else 0)
    state: dict[str, Any] = {
        **setup_of(opened),
        **news_of(opened, since),
        **own_state(table, key, since),
    }
    state["talk"] = paged_if_long(state["talk"], LINES_A_PAGE)
    if is_long:
        older, newest = _events_up_to(checkpoints, state["seat"]), [state["view"]["events"]]
        state["view"]["events"] = Paged(itertools.chain(older, newest))
    return state


def own_state(table: Table, key: str | None, since: Cursor) -> states.OwnState:
    """Returns the part that is for one person alone. Secrets leave a table only here."""
    seat = table.roster.seat_with(key)
    member = table.roster.with_key(key) if seat is None else table.seats[seat]
    me = None if member is None or member.place == "left" else member.id
    if table.match is None:
        return {"me": me, "seat": seat, "view": None, "aids": {}, "forced_move": None}
    view, spec = table.match.game.view(seat), table.spec
    is_their_turn = seat is not None and seat == table.match.to_move
    return {
        "me": me,
        "seat": seat,
        "view": cast("states.View", view.as_dict(since.events)),
        "aids": spec.overlays(view),
        "forced_move": spec.forced_move(view) if is_their_turn else None,
    }


def setup_of(opened: OpenTable) -> states.Setup:
    table = opened.table
    warnings = opened.log.warnings if table.match is None else []
    return {
        "code": table.code,
        "game": table.spec.name,
        "status": table.status,
        "stopped": table.match is not None and table.match.is_stopped,
        "slow": table.is_slow,
        **_people_of(opened),
        "options": table.rules.options,
        "settings": cast("states.TableSettings", table.settings),
        "warnings": [cast("states.RuleWarning", each._asdict()) for each in warnings],
        "group_name": table.group.name,
        "games_played": table.group.earlier_games + (table.status == "over"),
        "rematch": cast("states.NextTable | None", table.group.next_table),
    }


def news_of(opened: OpenTable, since: Cursor) -> states.News:
    talk = cast("list[states.TalkLine]", opened.table.talk.lines[since.talk :])
    return {**progress_of(opened.table), "seconds_left": opened.seconds_left(), "talk": talk}


def attendance_of(opened: OpenTable) -> states.Attendance:
    progress, people = progress_of(opened.table), _people_of(opened)
    return {**progress, **people, "seconds_left": opened.seconds_left()}


def progress_of(table: Table) -> states.Progress:
    return {"seq": table.seq, "ply": table.ply}


def _people_of(opened: OpenTable) -> states.People:
    table, may = opened.table, opened.permissions()
    host, seats = host_of(table), zip(table.seats, table.tally, strict=True)
    return {
        "players": [_player(table, it, wins, host, may[it.id]) for it, wins in seats],
        "bench": [_player(table, it, it.wins, host, may[it.id]) for it in table.roster.bench],
        "has_screen": table.attendance.has_screen,
    }


def _player(
    table: Table, member: Member, wins: int, host: Member | None, permissions: Permissions
) -> states.Player:
    plays_itself = member.is_program and member.level is None
    return {
        "id": member.id,
        "name": member.name,
        "face": None if member.is_program else member.face,
        "colour": member.colour,
        "bot": "program" if plays_itself else member.level,
        "host": member is host,
        "person": member.key is not None and not plays_itself,
        "inside": member.is_inside,
        "connected": member.key in table.attendance.connected,
        "awaited": is_awaited(table, member),
        "offered": is_on_offer(table, member),
        "wins": wins,
        "place": member.place,
        "host_may": permissions.host_may,
        "own_may": permissions.own_may,
        "may_be_given": permissions.may_be_given,
    }


def _events_up_to(checkpoints: list[Game], seat: int | None) -> Iterator[list[dict[str, Any]]]:
    told = 0
    for game in checkpoints:
        yield game.view(seat).events_since(told)
        told = game.event_count
