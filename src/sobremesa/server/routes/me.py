"""A person, at all their tables."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json

from sobremesa.server.dependencies import HEAVY, OwnToken, may_start_a_group
from sobremesa.server.home_page import home_page
from sobremesa.server.long_json import written_response
from sobremesa.server.models.bodies import Named, Tokens
from sobremesa.server.models.history import Done, HomePage
from sobremesa.server.rate_limits import PERSONAL_CHANGES, address_of
from sobremesa.server.services import ServicesOf
from sobremesa.tables.storage.people import hold
from sobremesa.tables.tokens import key_of

router = APIRouter(prefix="/me")

Cursor = Annotated[str | None, Query(pattern=r"^[0-9]{1,12}\.[0-9]{1,20}_[A-Z]{5}$")]


@router.get("", response_model=HomePage)
async def get_me(
    token: OwnToken, request: Request, services: ServicesOf, before: Cursor = None
) -> Response:
    opened_at, _, code = (before or "").partition("_")
    cursor = (float(opened_at), code) if before else None
    page = partial(home_page, key_of(token), cursor, may_start_a_group(request))
    written = await services.transactions.read(lambda connection: to_json(page(connection)))
    return written_response(written, services.runtime.pacer)


@router.post("")
async def change_me(body: Named, token: OwnToken, request: Request, services: ServicesOf) -> Done:
    services.rate_limits.count(PERSONAL_CHANGES, address_of(request))
    await services.people.set_profile(key_of(token), body.profile())
    return {}


@router.delete("", dependencies=HEAVY)
async def forget_me(token: OwnToken, services: ServicesOf) -> Done:
    await services.people.forget(key_of(token))
    return {}


@router.post("/tokens")
async def add_tokens(body: Tokens, token: OwnToken, request: Request, services: ServicesOf) -> Done:
    """Makes the bearer's token work wherever these do."""
    services.rate_limits.count(PERSONAL_CHANGES, address_of(request))
    holding = partial(hold, key_of(token), [key_of(each) for each in body.tokens])
    await services.transactions.write(holding)
    return {}
