"""Who is asking, and about which table or group."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from sobremesa.server.models.states import Progress
from sobremesa.server.rate_limits import HEAVY_REQUESTS, NEW_TABLES, WRONG_CODES, address_of
from sobremesa.server.services import Services, services_of
from sobremesa.server.snapshots import progress_of
from sobremesa.tables.commands import play
from sobremesa.tables.commands.access import own_seat
from sobremesa.tables.errors import Conflict, NotAllowed, NotFound, Unidentified
from sobremesa.tables.live.open_table import OpenTable
from sobremesa.tables.live.table_log import Command
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.table import Table
from sobremesa.tables.tokens import checked_token, key_of

# A host sets this in the ASGI scope of whoever comes through a tunnel.
IS_VISITOR = "is_visitor"


class Call(NamedTuple):
    """Someone at a table. A spectator may have no key."""

    opened: OpenTable
    key: str | None
    may_be_stale: bool
    """Whether another server may change the table during the call."""

    @property
    def table(self) -> Table:
        return self.opened.table

    @property
    def seat(self) -> int:
        return own_seat(self.table, self.key)

    async def submit(self, command: Command) -> Progress:
        await self.opened.log.submit(command)
        return progress_of(self.table)

    async def move(self, ply: int, text: str) -> bool:
        """Makes the caller's move, and returns whether it is new."""

        def command(table: Table) -> Entry | None:
            return play.move(table, own_seat(table, self.key), ply, text)

        log = self.opened.log
        if self.may_be_stale:
            # The log's unique row stops a move that is wrongly accepted, but not a wrong refusal.
            with suppress(Conflict, Unidentified, NotAllowed):
                return await log.submit(command)
            await log.refresh()
        return await log.submit(command)


async def token_in(request: Request) -> str | None:
    authorization = request.headers.get("authorization")
    if authorization is None:
        return None
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() != "bearer":
        raise Unidentified("bad_token", "Send the token as `Authorization: Bearer TOKEN`.")
    return token.strip()


async def _own_token(request: Request) -> str:
    token = await token_in(request)
    if token is None:
        raise Unidentified("token_missing", "Send your token as `Authorization: Bearer TOKEN`.")
    return checked_token(token, Unidentified)


@contextmanager
def guesses_counted(connection: HTTPConnection) -> Iterator[None]:
    """Counts a wrong code against the asker. A guesser is then told only of their own tables."""
    try:
        yield
    except NotFound as error:
        if error.code == "no_such_table":
            services_of(connection).rate_limits.count(WRONG_CODES, address_of(connection))
        raise


def refuse_a_guesser(connection: HTTPConnection) -> None:
    services_of(connection).rate_limits.check(WRONG_CODES, address_of(connection))


def count_a_new_group(request: Request, services: Services) -> None:
    if not may_start_a_group(request):
        message = "Visitors can only join a table, unless the server has --visitors-may-start."
        raise NotAllowed("visitors_only_join", message)
    services.rate_limits.count(NEW_TABLES, address_of(request))


def is_visitor(connection: HTTPConnection) -> bool:
    return bool(connection.scope.get(IS_VISITOR))


def may_start_a_group(connection: HTTPConnection) -> bool:
    return services_of(connection).settings.visitors_may_start or not is_visitor(connection)


async def call_at(connection: HTTPConnection, code: str, token: str | None) -> Call:
    services = services_of(connection)
    if token is None:
        refuse_a_guesser(connection)
    with guesses_counted(connection):
        opened = await services.registry.find(code)
    if token is None:
        return Call(opened, None, services.registry.peers.exist)
    key = await services.groups.key_at(opened.table, key_of(token))
    member = opened.table.roster.with_key(key)
    if member is None or not member.is_inside:
        refuse_a_guesser(connection)
    else:
        services.passes.notice(key)
    opened.presence.notice(key)
    return Call(opened, key, services.registry.peers.exist)


async def _call(code: str, request: Request) -> Call:
    return await call_at(request, code, await token_in(request))


async def _count_as_heavy(request: Request) -> None:
    services_of(request).rate_limits.count(HEAVY_REQUESTS, address_of(request))


Token = Annotated[str | None, Depends(token_in)]
OwnToken = Annotated[str, Depends(_own_token)]
Caller = Annotated[Call, Depends(_call)]
HEAVY = [Depends(_count_as_heavy)]
