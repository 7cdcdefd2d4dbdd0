"""What a table tells those who look at it."""

import itertools
import time
from collections.abc import Iterator
from typing import Any, cast

from sobremesa.core.game import Game
from sobremesa.server.models import states
from sobremesa.tables.model.deadlines import deadline_of
from sobremesa.tables.model.members import Member
from sobremesa.tables.model.records import LINES_A_PAGE
from sobremesa.tables.model.table import Cursor, Table
from sobremesa.tables.pacing import Paged, paged_if_long


def snapshot_for(table: Table, key: str | None) -> dict[str, Any]:
    """A `TableState` with all that has happened, whose long lists are `Paged`."""
    copies = table.copies.copy()
    is_long = len(copies) > 1
    since = Cursor(copies[-1].view(None).event_count if is_long else 0)
    state: dict[str, Any] = {**common_state(table, since), **own_state(table, key, since)}
    state["talk"] = paged_if_long(state["talk"], LINES_A_PAGE)
    if is_long:
        older, newest = _events_up_to(copies, state["seat"]), [state["view"]["events"]]
        state["view"]["events"] = Paged(itertools.chain(older, newest))
    return state


def own_state(table: Table, key: str | None, since: Cursor) -> states.OwnState:
    seat = table.roster.seat_with(key)
    member = table.roster.with_key(key) if seat is None else table.seats[seat]
    me = None if member is None or member.place == "left" else member.id
    if table.game is None:
        return {"me": me, "seat": seat, "view": None, "aids": {}}
    view = table.game.view(seat)
    written = cast("states.View", view.as_dict(since.events))
    return {"me": me, "seat": seat, "view": written, "aids": table.spec.overlays(view)}


def common_state(table: Table, since: Cursor) -> states.CommonState:
    return {**setup_of(table), **news_of(table, since)}


def setup_of(table: Table) -> states.Setup:
    cautions, status = table.warnings if table.game is None else [], table.status
    return {
        "code": table.code,
        "game": table.spec.name,
        "status": status,
        "stopped": table.is_stopped,
        **_people_of(table),
        "options": table.options,
        "settings": cast("states.TableSettings", table.settings),
        "warnings": [cast("states.RuleWarning", caution._asdict()) for caution in cautions],
        "group_name": table.group_name,
        "games_played": table.earlier_games + (status == "over"),
        "rematch": cast("states.NextTable | None", table.rematch),
    }


def news_of(table: Table, since: Cursor) -> states.News:
    talk = cast("list[states.TalkLine]", table.talk[since.talk :])
    return {**progress_of(table), "seconds_left": _seconds_left(table), "talk": talk}


def attendance_of(table: Table) -> states.Attendance:
    return {**progress_of(table), **_people_of(table), "seconds_left": _seconds_left(table)}


def progress_of(table: Table) -> states.Progress:
    return {"seq": table.seq, "ply": table.ply}


def _seconds_left(table: Table) -> float | None:
    if (slow_deadline := deadline_of(table)) is not None:
        return round(max(0.0, slow_deadline - time.time()), 1)
    deadline = table.deadline
    return None if deadline is None else round(max(0.0, deadline - time.monotonic()), 1)


def _people_of(table: Table) -> states.People:
    host, seats = table.host, zip(table.seats, table.tally, strict=True)
    bench = [each for each in table.roster.unseated if each.place != "left"]
    return {
        "players": [_player(table, each, wins, host) for each, wins in seats],
        "bench": [_player(table, each, each.wins, host) for each in bench],
        "has_screen": table.attendance.has_screen,
    }


def _player(table: Table, member: Member, wins: int, host: Member | None) -> states.Player:
    plays_itself = member.is_program and member.level is None
    return {
        "id": member.id,
        "name": member.name,
        "face": None if member.is_program else member.face,
        "colour": member.colour,
        "bot": "program" if plays_itself else member.level,
        "host": member is host,
        "person": member.key is not None and not plays_itself,
        "connected": member.key in table.attendance.connected,
        "awaited": table.awaits(member),
        "offered": table.is_on_offer(member),
        "wins": wins,
        "place": member.place,
    }


def _events_up_to(copies: list[Game], seat: int | None) -> Iterator[list[dict[str, Any]]]:
    told = 0
    for game in copies:
        view = game.view(seat)
        yield view.events_since(told)
        told = view.event_count
