"""Records: saving one, opening one, reviewing one, and any moment of one. Lessons run on these."""

import asyncio
import json

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from sobremesa.core.files import json_in
from sobremesa.server.bodies import Moment, Recorded
from sobremesa.server.dependencies import RoomOf
from sobremesa.tables.moments import checked_record, moment_of
from sobremesa.tables.reviews import review_of

router = APIRouter()


@router.get("/tables/{code}/record")
async def get_record(room: RoomOf) -> Response:
    return JSONResponse(room.table.record())


@router.post("/records")
async def check_record(request: Request) -> Response:
    """The body is a record's file, in any encoding."""
    file = await request.body()
    return _as_ascii(await asyncio.to_thread(lambda: checked_record(json_in(file))))


@router.post("/moments")
async def get_moment(body: Moment) -> Response:
    return _as_ascii(await asyncio.to_thread(moment_of, body.record, body.ply, body.seat))


@router.post("/reviews")
async def get_review(body: Recorded) -> Response:
    return _as_ascii(await asyncio.to_thread(review_of, body.record))


def _as_ascii(data: object) -> Response:
    """A record's names are anyone's text, which UTF-8 may not be able to hold."""
    return Response(json.dumps(data), media_type="application/json")
