"""Turns every refusal into `{"error", "params", "message"}`, with the right status."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from sobremesa.core.errors import SobremesaError, quote
from sobremesa.server.limits import TooLarge, TooOften
from sobremesa.tables.errors import Conflict, NotAllowed, NotFound, StorageError, Unidentified

_STATUS: Mapping[type[SobremesaError], int] = {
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


def body_of(error: SobremesaError) -> dict[str, Any]:
    return {"error": error.code, "params": error.params, "message": error.message}


def refusal(error: SobremesaError, status: int | None = None) -> JSONResponse:
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, Unidentified) else None
    return JSONResponse(body_of(error), status or status_of(error), headers)


def _bad_json(cause: str) -> JSONResponse:
    return refusal(SobremesaError("bad_json", f"The body is not valid JSON: {cause}."), 400)


def _invalid(error: RequestValidationError) -> JSONResponse:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return _bad_json(f"{fault['ctx']['error']} at character {fault['loc'][-1]}")
    if len(fault["loc"]) == 1:
        message = "The body must be a JSON object, sent as Content-Type: application/json."
        return refusal(SobremesaError("bad_json", message), 400)
    field = quote(fault["loc"][1])
    message = f"The field {field} is wrong: {fault['msg']}."
    return refusal(SobremesaError("bad_field", message, field=field.strip("'")))


def _unrouted(request: Request, error: HTTPException) -> JSONResponse:
    if isinstance(error.__cause__, TooLarge):
        return refusal(error.__cause__)
    if error.status_code == 400:
        return _bad_json("it is not UTF-8, or is nested too deeply")
    message = f"There is no route {request.method} {quote(request.url.path)}."
    response = refusal(SobremesaError("no_such_route", message), error.status_code)
    response.headers.update(error.headers or {})
    return response


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(SobremesaError)
    async def refused(_request: Request, error: SobremesaError) -> JSONResponse:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> JSONResponse:
        return _invalid(error)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> JSONResponse:
        return _unrouted(request, error)
