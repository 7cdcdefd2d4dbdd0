"""Turns every refusal into `{"error", "params", "message"}`, with the right status."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from sobremesa.core.errors import SobremesaError, quote
from sobremesa.server.models.bodies import BadJson, bad_field, unreadable
from sobremesa.server.models.replies import Refusal
from sobremesa.tables.errors import (
    Conflict,
    NotAllowed,
    NotFound,
    StorageError,
    TooLarge,
    TooOften,
    Unidentified,
)

REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": "A refusal"} for status in ("4XX", 422, 503)
}
_STATUS: Mapping[type[SobremesaError], int] = {
    BadJson: 400,
    Unidentified: 401,
    NotAllowed: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    TooOften: 429,
    StorageError: 503,
}
_BAD_INPUT = 422


def status_of(error: SobremesaError) -> int:
    return _STATUS.get(type(error), _BAD_INPUT)


def body_of(error: SobremesaError) -> Refusal:
    return {"error": error.code, "params": error.params, "message": error.message}


def refusal(error: SobremesaError, status: int | None = None) -> Response:
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, Unidentified) else {}
    if isinstance(error, TooOften) and "seconds" in error.params:
        headers["Retry-After"] = str(error.params["seconds"])
    # As ASCII, since it may quote text that UTF-8 can't hold
    body = json.dumps(body_of(error))
    return Response(body, status or status_of(error), headers, "application/json")


def _invalid(error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return refusal(BadJson(f"{fault['ctx']['error']} at character {fault['loc'][-1]}"))
    return refusal(bad_field(fault["loc"][1:], fault))


def no_such_route(request: Request, error: HTTPException) -> Response:
    if error.status_code == 400:
        return refusal(unreadable())
    message = f"There is no route {request.method} {quote(request.url.path)}."
    response = refusal(SobremesaError("no_such_route", message), error.status_code)
    response.headers.update(error.headers or {})
    return response


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(SobremesaError)
    async def refused(_request: Request, error: SobremesaError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> Response:
        return _invalid(error)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        return no_such_route(request, error)
