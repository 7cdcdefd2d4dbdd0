"""What the routes of a table have in common."""

from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from sobremesa.server.limits import HEAVY_REQUESTS, WRONG_CODES, address_of
from sobremesa.server.services import services_of
from sobremesa.tables.errors import NotFound, Unidentified
from sobremesa.tables.identity import token_hash
from sobremesa.tables.open_table import OpenTable
from sobremesa.tables.room import Room


async def token_in(request: Request) -> str | None:
    authorization = request.headers.get("authorization")
    if authorization is None:
        return None
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() != "bearer":
        raise Unidentified("bad_token", "Send the token as `Authorization: Bearer TOKEN`.")
    return token.strip()


Token = Annotated[str | None, Depends(token_in)]


async def table_for(
    connection: HTTPConnection, code: str, token: str | None, may_be_stale: bool = False
) -> OpenTable:
    """An address that guesses codes is told of no table, right or wrong, unless it has a seat."""
    services, address = services_of(connection), address_of(connection)
    if token is None:
        services.rate_limits.check(WRONG_CODES, address)
    try:
        opened = await services.hall.find(code, may_be_stale)
    except NotFound:
        services.rate_limits.count(WRONG_CODES, address)
        raise
    if token is not None:
        hashed = token_hash(token)
        if opened.room.table.seat_with(hashed) is None:
            services.rate_limits.check(WRONG_CODES, address)
        opened.presence.notice(hashed)
    return opened


async def _room(code: str, request: Request) -> Room:
    return (await table_for(request, code, await token_in(request))).room


RoomOf = Annotated[Room, Depends(_room)]


async def _count_as_heavy(request: Request) -> None:
    services_of(request).rate_limits.count(HEAVY_REQUESTS, address_of(request))


HEAVY = [Depends(_count_as_heavy)]


def progress(room: Room) -> dict[str, int]:
    return {"seq": room.table.seq, "ply": room.table.ply}
