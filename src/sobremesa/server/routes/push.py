"""Asking for Web Push, and stopping it."""

from functools import partial

from fastapi import APIRouter, Request

from sobremesa.server.dependencies import OwnToken
from sobremesa.server.models.bodies import Endpoint, NewSubscription
from sobremesa.server.models.history import Done
from sobremesa.server.models.replies import PushKey
from sobremesa.server.rate_limits import PERSONAL_CHANGES, address_of
from sobremesa.server.routes.links import Site
from sobremesa.server.services import Push, Services, ServicesOf
from sobremesa.tables.errors import NotFound
from sobremesa.tables.storage import push
from sobremesa.tables.tokens import key_of

router = APIRouter()


@router.get("/push-key")
async def get_push_key(services: ServicesOf) -> PushKey:
    return {"key": await _push_of(services).public_key()}


@router.post("/me/push")
async def subscribe(
    body: NewSubscription, token: OwnToken, site: Site, request: Request, services: ServicesOf
) -> Done:
    """Asks for notices on a device. Sending it again changes its person or its language."""
    services.rate_limits.count(PERSONAL_CHANGES, address_of(request))
    subscription = await _push_of(services).checked(body, site)
    may_have_moved = services.address.changing_site() is not None
    now = services.runtime.clock.now()
    storing = partial(push.subscribe, key_of(token), subscription, may_have_moved, now)
    await services.transactions.write(storing)
    return {}


@router.post("/me/push/stop")
async def unsubscribe(
    body: Endpoint, token: OwnToken, request: Request, services: ServicesOf
) -> Done:
    services.rate_limits.count(PERSONAL_CHANGES, address_of(request))
    await services.transactions.write(partial(push.unsubscribe, key_of(token), body.endpoint))
    return {}


def _push_of(services: Services) -> Push:
    if services.push is None:
        raise NotFound("no_such_route", "This server sends no notices.")
    return services.push
