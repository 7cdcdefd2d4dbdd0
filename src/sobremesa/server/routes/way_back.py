"""Bringing people back to their seats after a shared server's address has changed."""

from functools import partial

from fastapi import APIRouter, Request

from sobremesa.server.dependencies import HEAVY, Call, Caller, OwnToken, is_visitor
from sobremesa.server.models.bodies import UsedPass
from sobremesa.server.models.history import Done
from sobremesa.server.models.replies import Stranded, WayBack
from sobremesa.server.rate_limits import PERSONAL_CHANGES, address_of
from sobremesa.server.routes.links import Link
from sobremesa.server.services import ServicesOf, services_of
from sobremesa.tables.commands import membership, talk
from sobremesa.tables.commands.access import require_current, require_host
from sobremesa.tables.errors import NotAllowed
from sobremesa.tables.live.table_log import TableLog
from sobremesa.tables.model.absences import host_of
from sobremesa.tables.model.members import Member
from sobremesa.tables.model.table import Table
from sobremesa.tables.storage.people import hold
from sobremesa.tables.tokens import key_of

router = APIRouter()


def _stranded(call: Call, request: Request) -> list[Member]:
    """Returns who may be given a pass. One opens all their games, so a visitor gets none."""
    table, passes = call.table, services_of(request).passes
    host = require_host(table, call.key)
    return [
        each
        for each in table.roster.insiders
        if not is_visitor(request) and each.rank > host.rank and passes.may_be_stranded(each)
        if each.key not in table.attendance.connected
    ]


@router.get("/tables/{code}/stranded")
async def list_stranded(call: Caller, request: Request) -> Stranded:
    return {"ids": [each.id for each in _stranded(call, request)]}


@router.post("/tables/{code}/members/{member_id}/pass", dependencies=HEAVY)
async def make_pass(
    member_id: int, link: Link, call: Caller, request: Request, services: ServicesOf
) -> WayBack:
    key = next((each.key for each in _stranded(call, request) if each.id == member_id), None)
    if key is None:
        message = "Only a host at home can do that, for someone not seen since the address changed."
        raise NotAllowed("not_stranded", message)
    return {"url": f"{link}#back={services.passes.issue(key, call.table.code)}"}


@router.post("/me/pass")
async def use_pass(body: UsedPass, token: OwnToken, request: Request, services: ServicesOf) -> Done:
    services.rate_limits.count(PERSONAL_CHANGES, address_of(request))
    own, passes = key_of(token), services.passes

    async def come_back(log: TableLog) -> None:
        require_current(log.table)
        _require_no_place_of_their_own(log.table, own)
        found = passes.redeem(body.secret, own)
        await services.transactions.write(partial(hold, own, [found.key]))
        # They may have joined as a newcomer meanwhile, and a token's own place would come first.
        await log.submit(lambda table: membership.leave(table, own))
        seat = log.table.roster.seat_with(found.key)
        if seat is not None and not found.is_announced:
            found.is_announced = await log.submit(lambda _: talk.note(seat, "way_back"))

    found = passes.find(body.secret, own)
    if found.key != own:
        await services.groups.at_newest(found.code, come_back)
    return {}


def _require_no_place_of_their_own(table: Table, key: str) -> None:
    """Refuses a player, who would see two hands, and a host, who would lose the table."""
    has_played = table.status == "playing" and any(each.key == key for each in table.seats)
    host = host_of(table)
    if has_played or (host is not None and host.key == key):
        raise NotAllowed("not_your_pass", "That link is for someone else at this table.")
