"""A group's games and standings, from its rows alone."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Row

from sobremesa.server.models.history import FinishedGame, GroupPage, Honour, Leaderboard, Standing
from sobremesa.server.models.states import Look
from sobremesa.tables.model.members import BOT_PREFIX, FORGOTTEN_NAME, Profile
from sobremesa.tables.model.names import NamesInUse
from sobremesa.tables.model.standings import EVENING_SECONDS, rating_of
from sobremesa.tables.storage import groups

GAMES_A_PAGE = 50
_NOBODY: Look = {"name": FORGOTTEN_NAME, "face": None, "colour": None}


def group_page(
    group: Row[Any], before: int | None, now: float, connection: Connection
) -> GroupPage:
    members = groups.members_of(group.id, connection)
    rows = groups.standings_of(group.id, connection)
    looks = _looks_of(members, {row.key for row in rows})
    is_tonight = group.played_at is not None and now - group.played_at <= EVENING_SECONDS
    boards = defaultdict(list)
    for row in rows:
        if is_tonight or row.period != "tonight":
            boards[row.period, row.game].append(row)
    leaderboards = [_leaderboard(rows, looks) for _, rows in sorted(boards.items())]
    games = groups.finished_games(group.id, before, GAMES_A_PAGE + 1, connection)
    page = games[:GAMES_A_PAGE]
    return {
        "current": group.current,
        "name": group.name,
        "members": [looks[each.key] for each in members if each.is_inside],
        "games_played": group.games,
        "games": [_game(row, looks) for row in page],
        "next": page[-1].number if len(games) > len(page) else None,
        # That of all time and all games sorts first.
        "standings": leaderboards[0]["standings"] if leaderboards else [],
        "leaderboards": leaderboards,
    }


def look_of(person: Row[Any] | Profile) -> Look:
    return {"name": person.name, "face": person.face, "colour": person.colour}


def _is_person(key: str) -> bool:
    return not key.startswith(BOT_PREFIX)


def _looks_of(members: Sequence[Row[Any]], players: set[str]) -> Mapping[str, Look]:
    """Returns each key's look, told apart: one who left may have had a newcomer's name."""
    looks: dict[str, Look] = defaultdict(_NOBODY.copy)
    names = NamesInUse()
    for member in members:
        if member.is_inside or member.key in players:
            looks[member.key] = {**look_of(member), "name": names.take(member.name)}
    return looks


def _leaderboard(rows: list[Row[Any]], looks: Mapping[str, Look]) -> Leaderboard:
    standings: list[Standing] = [
        {
            **looks[it.key],
            "person": _is_person(it.key),
            "games": it.games,
            "wins": it.wins,
            "rating": rating_of(it.mu),
        }
        for it in sorted(rows, key=lambda it: (-it.wins, -it.mu, looks[it.key]["name"]))
    ]
    honours: list[Honour] = []
    for feat in sorted({feat for row in rows for feat in row.feats}):
        most = max(row.feats.get(feat, 0) for row in rows)
        holders = [looks[row.key] for row in rows if row.feats.get(feat) == most]
        honours.append({"feat": feat, "count": most, "holders": holders})
    period, game = rows[0].period, rows[0].game or None
    return {"period": period, "game": game, "standings": standings, "honours": honours}


def _game(row: Row[Any], looks: Mapping[str, Look]) -> FinishedGame:
    return {
        "code": row.code,
        "game": row.game,
        "number": row.number,
        "ended_at": row.ended_at,
        "replay": row.has_log,
        "results": [
            {
                **looks[each["key"]],
                "person": _is_person(each["key"]),
                "score": each["score"],
                "won": each["won"],
            }
            for each in row.results
        ],
    }
