"""Links to a table, and their QR codes."""

import asyncio
import io
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Annotated, TypeVar

import segno
from fastapi import APIRouter, Depends, Request, Response

from sobremesa.server.addresses import is_local, reach_of, shared_url
from sobremesa.server.dependencies import HEAVY, Caller, OwnToken, Token
from sobremesa.server.models.replies import Invite, PrivateLink
from sobremesa.server.services import ServicesOf
from sobremesa.tables.commands.access import caller

router = APIRouter()

T = TypeVar("T")

_LONGEST_LINK = 1000
# A QR code takes from 10 to 300 ms. More threads would only take turns away from the tables.
_THREAD = ThreadPoolExecutor(1, "links")


async def _off_the_loop(job: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, job)


async def _site(request: Request, services: ServicesOf) -> str:
    return await _off_the_loop(partial(shared_url, services.settings, str(request.base_url)))


Site = Annotated[str, Depends(_site)]


async def _link(call: Caller, site: Site) -> str:
    return f"{site}/t/{call.table.code}"


Link = Annotated[str, Depends(_link)]


@router.get("/tables/{code}/invite")
async def get_invite(link: Link, services: ServicesOf) -> Invite:
    return {"url": link, "local_only": is_local(link), "reach": reach_of(services.settings, link)}


@router.get(
    "/tables/{code}/qr.svg",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}},
)
async def get_qr_code(link: Link) -> Response:
    picture = io.BytesIO()
    code = await _off_the_loop(partial(segno.make_qr, link[:_LONGEST_LINK], error="m"))
    look = {"dark": "#2b1a10", "light": "#fff", "omitsize": True}
    await _off_the_loop(lambda: code.save(picture, kind="svg", **look))
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/tables/{code}/seat-link")
async def get_seat_link(link: Link, call: Caller, token: Token) -> PrivateLink:
    caller(call.table, call.key)
    return await _private(link, token)


@router.get("/me/link", dependencies=HEAVY)
async def get_my_link(site: Site, token: OwnToken) -> PrivateLink:
    return await _private(f"{site}/", token)


async def _private(link: str, token: str | None) -> PrivateLink:
    """The token is in the fragment, which a browser never sends, so no log can hold it."""
    url = f"{link}#seat={token}"
    code = await _off_the_loop(partial(segno.make_qr, url[:_LONGEST_LINK], error="l"))
    return {"url": url, "qr": ["".join(map(str, row)) for row in code.matrix]}
