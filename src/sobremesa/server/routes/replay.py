"""Records: saving one, opening one, reviewing one, and any moment of one, to see or to play."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response

from sobremesa.server import record_jobs
from sobremesa.server.body_limit import MAX_BODY_BYTES
from sobremesa.server.dependencies import HEAVY, Caller, count_a_new_group
from sobremesa.server.long_json import json_response
from sobremesa.server.models.bodies import (
    A_FILE,
    CoachAsked,
    MomentAsked,
    Recorded,
    Retry,
    described,
    not_an_object,
)
from sobremesa.server.models.replies import Coaching, Created, GameRecord, Moment, Review
from sobremesa.server.rate_limits import HEAVY_REQUESTS, address_of
from sobremesa.server.services import ServicesOf
from sobremesa.tables.commands.joining import Visitor
from sobremesa.tables.model.records import record_of
from sobremesa.tables.tokens import checked_token, fresh_token, key_of

router = APIRouter()


@router.get("/tables/{code}/record", response_model=GameRecord)
async def get_record(call: Caller) -> Response:
    return json_response(record_of(call.table))


@router.post("/records", dependencies=HEAVY, openapi_extra=A_FILE, response_model=GameRecord)
async def check_record(request: Request, services: ServicesOf) -> Response:
    """The body is a record's file."""
    return await services.replays.answer(request, partial(record_jobs.check, await request.body()))


@router.post("/moments", openapi_extra=described(MomentAsked), response_model=Moment)
async def get_moment(request: Request, services: ServicesOf) -> Response:
    body = await _json_body(request)
    if len(body) > MAX_BODY_BYTES:
        services.rate_limits.count(HEAVY_REQUESTS, address_of(request))
    return await services.replays.answer(request, partial(record_jobs.first_moment, body))


@router.get("/moments/{replay}", response_model=Moment)
async def get_another_moment(
    replay: str,
    request: Request,
    services: ServicesOf,
    ply: Annotated[int | None, Query(ge=0)] = None,
    seat: int | Literal["all"] | None = None,
    since: Annotated[int, Query(ge=0)] = 0,
) -> Response:
    job = partial(record_jobs.moment, replay, ply, seat, since)
    return await services.replays.answer(request, job)


@router.post(
    "/reviews", dependencies=HEAVY, openapi_extra=described(Recorded), response_model=Review
)
async def get_review(request: Request, services: ServicesOf) -> Response:
    job = partial(record_jobs.review, await _json_body(request))
    return await services.reviews.answer(request, job)


@router.post(
    "/coach", dependencies=HEAVY, openapi_extra=described(CoachAsked), response_model=Coaching
)
async def get_remarks(request: Request, services: ServicesOf) -> Response:
    job = partial(record_jobs.remarks, await _json_body(request))
    return await services.reviews.answer(request, job)


@router.post("/retries", dependencies=HEAVY, openapi_extra=described(Retry))
async def try_again(request: Request, services: ServicesOf) -> Created:
    count_a_new_group(request, services)
    job = partial(record_jobs.retry, await _json_body(request))
    asked, position, seat = await services.replays.result(request, job)
    token = fresh_token() if asked.token is None else checked_token(asked.token)
    visitor = Visitor(key_of(token), asked.profile())
    code = await services.groups.practise(position, seat, visitor, asked.level)
    return {"code": code, "token": token}


async def _json_body(request: Request) -> bytes:
    """Unparsed, since that would take as long as a table may wait."""
    if "json" not in request.headers.get("content-type", "json").lower():
        raise not_an_object()
    return await request.body()
