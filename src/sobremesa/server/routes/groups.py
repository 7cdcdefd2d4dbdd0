"""Who belongs to a group, and its page. Joining, leaving and the page take any of its codes."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json
from sqlalchemy import Row

from sobremesa.server.dependencies import (
    HEAVY,
    Caller,
    OwnToken,
    Token,
    guesses_counted,
    refuse_a_guesser,
)
from sobremesa.server.group_page import group_page
from sobremesa.server.long_json import written_response
from sobremesa.server.models.bodies import GroupName, NewPlayer, Tokens, Wish
from sobremesa.server.models.history import Done, GroupPage, Lookup, Redirect
from sobremesa.server.models.replies import Joined
from sobremesa.server.models.states import Progress
from sobremesa.server.services import ServicesOf, services_of
from sobremesa.tables.commands import lobby, membership
from sobremesa.tables.live.table_log import TableLog
from sobremesa.tables.storage.groups import insider_keys
from sobremesa.tables.tokens import checked_token, fresh_token, key_of, tidy_code

router = APIRouter(prefix="/tables/{code}")


async def _group_for(
    request: Request, code: str, tokens: Sequence[str]
) -> tuple[Row[Any], list[str]]:
    """Returns the group, and those of the tokens that belong to it, one for each person."""
    services = services_of(request)
    with guesses_counted(request):
        group = await services.groups.row_of(code)

    by_key = {key_of(token): token for token in tokens}
    known = (
        await services.transactions.read(partial(insider_keys, group.id, by_key)) if tokens else {}
    )
    first_tokens: dict[str, str] = {}
    for key in filter(known.__contains__, by_key):
        first_tokens.setdefault(known[key], by_key[key])
    inside = list(first_tokens.values())
    if not inside:
        refuse_a_guesser(request)
    return group, inside


@router.post("/players")
async def join_table(code: str, body: NewPlayer, request: Request, services: ServicesOf) -> Joined:
    token = fresh_token() if body.token is None else checked_token(body.token)
    group, _ = await _group_for(request, code, [] if body.token is None else [token])
    joining = partial(
        services.groups.join, key_of(token), body.profile(), body.program, body.otherwise
    )
    joined = await services.groups.at_newest(group.current, joining)
    services.passes.notice(key_of(token))
    return {"token": token} if joined == tidy_code(code) else {"token": token, "code": joined}


@router.post("/leave")
async def leave_group(code: str, token: OwnToken, request: Request, services: ServicesOf) -> Done:
    async def leave(log: TableLog) -> None:
        key = await services.groups.key_at(log.table, key_of(token))
        await log.submit(lambda table: membership.leave(table, key))

    group, _ = await _group_for(request, code, [token])
    await services.groups.at_newest(group.current, leave)
    return {}


@router.post("/lookup", dependencies=HEAVY)
async def look_up(code: str, body: Tokens, request: Request) -> Lookup:
    group, inside = await _group_for(request, code, body.tokens)
    return {"current": group.current, "tokens": inside}


@router.get("/group", response_model=GroupPage | Redirect)
async def get_group(
    code: str,
    token: Token,
    request: Request,
    services: ServicesOf,
    before: Annotated[int | None, Query(ge=0, lt=2**31)] = None,
) -> Response:
    """Gives the group's page. Anyone but a member is told only where the group is."""
    group, inside = await _group_for(request, code, [] if token is None else [token])
    if not inside:
        return written_response(to_json(Redirect(current=group.current)), services.runtime.pacer)
    page = partial(group_page, group, before, services.runtime.clock.now())
    written = await services.transactions.read(lambda connection: to_json(page(connection)))
    return written_response(written, services.runtime.pacer)


@router.post("/group")
async def name_group(body: GroupName, call: Caller) -> Progress:
    return await call.submit(lambda table: lobby.name_group(table, call.key, body.name))


@router.post("/members/{member_id}")
async def set_place(member_id: int, body: Wish, call: Caller) -> Progress:
    return await call.submit(lambda it: membership.set_place(it, call.key, member_id, body.place))


@router.delete("/members/{member_id}")
async def remove_member(member_id: int, call: Caller) -> Progress:
    return await call.submit(lambda table: membership.remove(table, call.key, member_id))


@router.post("/members/{member_id}/host")
async def hand_hosting(member_id: int, call: Caller) -> Progress:
    return await call.submit(lambda table: membership.hand_hosting(table, call.key, member_id))
