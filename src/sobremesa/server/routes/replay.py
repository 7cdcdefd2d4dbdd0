"""Records: saving one, opening one, reviewing one, and any moment of one. Lessons run on these."""

from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from sobremesa.server.bodies import A_FILE, Moment, Recorded
from sobremesa.server.dependencies import HEAVY, RoomOf
from sobremesa.server.services import ServicesOf
from sobremesa.tables.moments import moment_of, record_in
from sobremesa.tables.reviews import review_of

router = APIRouter()

# A record up to this size is read in less time than a worker takes to start.
_SHORT_BYTES = 30_000
_JSON = "application/json"


@router.get("/tables/{code}/record")
async def get_record(room: RoomOf) -> Response:
    return JSONResponse(room.table.record())


@router.post("/records", dependencies=HEAVY, openapi_extra=A_FILE)
async def check_record(request: Request, services: ServicesOf) -> Response:
    """The body is a record's file, in any encoding."""
    file = await request.body()
    checked = await services.replays.answer(partial(record_in, file), len(file) > _SHORT_BYTES)
    return Response(checked, media_type=_JSON)


@router.post("/moments")
async def get_moment(body: Moment, request: Request, services: ServicesOf) -> Response:
    job, size = partial(moment_of, body.record, body.ply, body.seat), len(await request.body())
    return Response(await services.replays.answer(job, size > _SHORT_BYTES), media_type=_JSON)


@router.post("/reviews", dependencies=HEAVY)
async def get_review(body: Recorded, services: ServicesOf) -> Response:
    review = await services.replays.answer(partial(review_of, body.record), is_long=True)
    return Response(review, media_type=_JSON)
