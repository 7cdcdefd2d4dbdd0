"""The HTTP routes. docs/http.md describes them."""

import io
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict

from sobremesa.bots import LEVELS
from sobremesa.core.errors import IllegalMove
from sobremesa.games import GAMES
from sobremesa.server.addresses import is_local, shared_url
from sobremesa.server.refusals import body_of
from sobremesa.server.services import ServicesOf
from sobremesa.tables import requests
from sobremesa.tables.errors import Unidentified
from sobremesa.tables.identity import fresh_token
from sobremesa.tables.room import Room

router = APIRouter(prefix="/api")


class _Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(_Body):
    game: str
    name: str
    options: dict[str, Any] = {}


class NewPlayer(_Body):
    name: str


class NewBot(_Body):
    level: str = "normal"


class OptionChanges(_Body):
    options: dict[str, Any]


class NewMove(_Body):
    ply: int
    move: str


async def _room(code: str, services: ServicesOf) -> Room:
    return (await services.hall.find(code)).room


async def _token(authorization: Annotated[str | None, Header()] = None) -> str | None:
    if authorization is None:
        return None
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() != "bearer":
        raise Unidentified("bad_token", "Send the token as `Authorization: Bearer TOKEN`.")
    return token.strip()


RoomOf = Annotated[Room, Depends(_room)]
Token = Annotated[str | None, Depends(_token)]


def _progress(room: Room) -> dict[str, int]:
    return {"seq": room.table.seq, "ply": room.table.ply}


@router.get("/games")
async def list_games() -> list[dict[str, Any]]:
    return [{**spec.describe(), "bots": LEVELS} for spec in GAMES.values()]


@router.post("/tables")
async def create_table(body: NewTable, request: Request, services: ServicesOf) -> dict[str, str]:
    services.rate_limits.count_new_table(request.client.host if request.client else "")
    token = fresh_token()
    options = {**services.settings.options.get(body.game, {}), **body.options}
    table = await services.hall.create(body.game, options, body.name, token)
    return {"code": table.code, "token": token}


@router.get("/tables/{code}")
async def get_table(room: RoomOf, token: Token) -> Response:
    return JSONResponse(room.table.state_for(None if token is None else room.table.seat_of(token)))


@router.post("/tables/{code}/players")
async def join_table(body: NewPlayer, room: RoomOf) -> dict[str, str]:
    token = fresh_token()
    await room.submit(lambda table: requests.join(table, body.name, token))
    return {"token": token}


@router.delete("/tables/{code}/players/{player_id}")
async def remove_player(player_id: int, room: RoomOf, token: Token) -> dict[str, int]:
    await room.submit(lambda table: requests.remove(table, token, player_id))
    return _progress(room)


@router.post("/tables/{code}/bots")
async def add_bot(body: NewBot, room: RoomOf, token: Token) -> dict[str, int]:
    await room.submit(lambda table: requests.add_bot(table, token, body.level))
    return _progress(room)


@router.post("/tables/{code}/options")
async def change_options(body: OptionChanges, room: RoomOf, token: Token) -> dict[str, int]:
    await room.submit(lambda table: requests.set_options(table, token, body.options))
    return _progress(room)


@router.post("/tables/{code}/options/{name}")
async def load_option(name: str, request: Request, room: RoomOf, token: Token) -> dict[str, int]:
    """The body is a file as it was saved, since only the game can tell its encoding and format."""
    file = await request.body()
    await room.submit(lambda table: requests.load_option(table, token, name, file))
    return _progress(room)


@router.post("/tables/{code}/start")
async def start_game(room: RoomOf, token: Token, _body: _Body | None = None) -> dict[str, int]:
    await room.submit(lambda table: requests.start(table, token))
    return _progress(room)


@router.post("/tables/{code}/moves")
async def make_move(body: NewMove, room: RoomOf, token: Token) -> dict[str, int]:
    await room.submit(lambda table: requests.move(table, table.seat_of(token), body.ply, body.move))
    return _progress(room)


@router.post("/tables/{code}/check")
async def check_move(body: NewMove, room: RoomOf, token: Token) -> dict[str, Any]:
    """Says why a move would be refused, and makes none. Clients know no rules."""
    try:
        requests.move(room.table, room.table.seat_of(token), body.ply, body.move)
    except IllegalMove as error:
        return {"refusal": body_of(error)}
    return {"refusal": None}


@router.get("/tables/{code}/record")
async def get_record(room: RoomOf) -> Response:
    return JSONResponse(room.table.record())


async def _link(room: RoomOf, request: Request, services: ServicesOf) -> str:
    return f"{shared_url(services.settings, str(request.base_url))}/t/{room.table.code}"


@router.get("/tables/{code}/invite")
async def get_invite(link: Annotated[str, Depends(_link)]) -> dict[str, Any]:
    return {"url": link, "local_only": is_local(link)}


@router.get("/tables/{code}/qr.svg")
async def get_qr_code(link: Annotated[str, Depends(_link)]) -> Response:
    picture = io.BytesIO()
    code = segno.make_qr(link[:1000], error="m")
    code.save(picture, kind="svg", dark="#2b1a10", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
