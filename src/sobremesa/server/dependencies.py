"""What the routes of a table have in common."""

from typing import Annotated

from fastapi import Depends, Header

from sobremesa.server.services import ServicesOf
from sobremesa.tables.errors import Unidentified
from sobremesa.tables.identity import token_hash
from sobremesa.tables.room import Room


async def _token(authorization: Annotated[str | None, Header()] = None) -> str | None:
    if authorization is None:
        return None
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() != "bearer":
        raise Unidentified("bad_token", "Send the token as `Authorization: Bearer TOKEN`.")
    return token.strip()


Token = Annotated[str | None, Depends(_token)]


async def _room(code: str, token: Token, services: ServicesOf) -> Room:
    opened = await services.hall.find(code)
    if token is not None:
        opened.presence.notice(token_hash(token))
    return opened.room


RoomOf = Annotated[Room, Depends(_room)]


def progress(room: Room) -> dict[str, int]:
    return {"seq": room.table.seq, "ply": room.table.ply}
