"""What a table tells those who look at it. docs/http.md lists the keys."""

import time
from typing import Any

from sobremesa.tables.table import Mark, Table

_FROM_THE_START = Mark()


def attendance_of(table: Table) -> dict[str, Any]:
    """The part of the state that can change with no entry in the log."""
    host, deadline = table.host, table.deadline
    players = [
        {
            "id": each.id,
            "name": each.name,
            "bot": each.level,
            "host": each is host,
            "person": each.token_hash is not None,
            "connected": each.token_hash in table.attendance.connected,
            "offered": each.is_offered,
            "wins": wins,
        }
        for each, wins in zip(table.members, table.tally, strict=True)
    ]
    left = None if deadline is None else round(max(0.0, deadline - time.monotonic()), 1)
    return {"seq": table.seq, "ply": table.ply, "players": players, "seconds_left": left}


def state_for(table: Table, seat: int | None) -> dict[str, Any]:
    """All that one seat, or a spectator, is told."""
    return common_state(table, _FROM_THE_START) | own_state(table, seat, _FROM_THE_START)


def own_state(table: Table, seat: int | None, since: Mark) -> dict[str, Any]:
    view = None if table.game is None else table.game.view(seat).as_dict(since.events)
    return {"seat": seat, "view": view}


def common_state(table: Table, since: Mark) -> dict[str, Any]:
    cautions = table.spec.cautions(table.options) if table.game is None else []
    return {
        "code": table.code,
        "game": table.spec.name,
        "status": table.status,
        **attendance_of(table),
        "options": table.options,
        "settings": table.settings,
        "warnings": [caution._asdict() for caution in cautions],
        "games_played": table.earlier_games + (table.status == "over"),
        "rematch": table.rematch,
        "talk": table.talk[since.talk :],
    }
