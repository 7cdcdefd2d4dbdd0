"""Links to a table, and their QR codes."""

import io
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Depends, Request, Response

from sobremesa.server.addresses import is_local, shared_url
from sobremesa.server.dependencies import RoomOf, Token
from sobremesa.server.services import ServicesOf

router = APIRouter(prefix="/tables/{code}")

_LONGEST_LINK = 1000


async def _link(room: RoomOf, request: Request, services: ServicesOf) -> str:
    return f"{shared_url(services.settings, str(request.base_url))}/t/{room.table.code}"


Link = Annotated[str, Depends(_link)]


@router.get("/invite")
async def get_invite(link: Link) -> dict[str, Any]:
    return {"url": link, "local_only": is_local(link)}


@router.get("/qr.svg", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}})
async def get_qr_code(link: Link) -> Response:
    picture = io.BytesIO()
    code = segno.make_qr(link[:_LONGEST_LINK], error="m")
    code.save(picture, kind="svg", dark="#2b1a10", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/seat-link")
async def get_seat_link(link: Link, room: RoomOf, token: Token) -> dict[str, Any]:
    """The token is in the fragment, which a browser never sends, so no log can hold it."""
    room.table.seat_of(token)
    url = f"{link}#seat={token}"
    rows = segno.make_qr(url[:_LONGEST_LINK], error="l").matrix
    return {"url": url, "qr": ["".join(map(str, row)) for row in rows]}
