"""A group is a chain of tables. This begins one, adds to it, and leads people to its newest."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, Row

from sobremesa.core.chance import fresh_seed
from sobremesa.core.spec import GameSpec
from sobremesa.tables.commands import joining, lobby
from sobremesa.tables.commands.practice import practice_entries
from sobremesa.tables.commands.rematch import opening_entries
from sobremesa.tables.errors import Conflict
from sobremesa.tables.live.table_log import TableLog, no_such_table
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.members import Place, Profile
from sobremesa.tables.model.table import Table
from sobremesa.tables.registry import TableRegistry
from sobremesa.tables.storage import groups
from sobremesa.tables.storage.changes import CodeTaken, creation_of
from sobremesa.tables.storage.people import enrol
from sobremesa.tables.tokens import could_be_code, fresh_code, tidy_code

T = TypeVar("T")


class Groups:
    def __init__(self, registry: TableRegistry) -> None:
        self._registry, self._transactions = registry, registry.store.transactions

    async def create(self, game: str, options: object, key: str, profile: Profile) -> str:
        """Gives the code of its first table."""

        def opening(blank: Table) -> list[Entry]:
            seated = joining.join(blank, joining.Visitor(key, profile))
            assert seated is not None
            return [Entry("options", {"options": blank.spec.playable(options)}), seated]

        return await self._begin(game, opening, key, profile)

    async def practise(
        self, position: dict[str, Any], seat: int, visitor: joining.Visitor, level: str
    ) -> str:
        opening = partial(practice_entries, position, seat, visitor, level)
        return await self._begin(position["game"], opening, visitor.key, visitor.profile)

    async def _begin(
        self, game: str, opening: Callable[[Table], list[Entry]], key: str, profile: Profile
    ) -> str:
        while True:
            entries = opening(blank := Table(fresh_code(), game, fresh_seed()))
            with suppress(CodeTaken):
                work = creation_of(blank, entries), partial(enrol, key, profile, blank.code)
                await self._transactions.write(partial(_each_of, work))
                await self._registry.find(blank.code)
                return blank.code

    async def row_of(self, typed_code: str) -> Row[Any]:
        """By any code that the group has had."""
        code, group = tidy_code(typed_code), None
        if could_be_code(code):
            group = await self._transactions.read(partial(groups.group_of, code))
        if group is None:
            raise no_such_table(code)
        return group

    async def key_at(self, table: Table, own_key: str) -> str:
        """The key by which that table's group knows a person: their own, or one that they hold."""
        member = table.roster.with_key(own_key)
        if member is not None and member.is_inside:
            return own_key
        known = await self._transactions.read(partial(groups.member_of, table.group, own_key))
        return own_key if known is None else str(known.key)

    async def wins_at(self, table: Table) -> dict[str, int]:
        if table.earlier_games == 0:
            return {}
        return await self._transactions.read(partial(groups.wins_in, table.group))

    async def at_newest(self, code: str, act: Callable[[TableLog], Awaitable[T]]) -> T:
        """Follows the group if it moves on meanwhile."""
        while True:
            try:
                return await act((await self._registry.find(code)).log)
            except Conflict as refusal:
                if refusal.code != "moved_on":
                    raise
                code = str(refusal.params["next"])

    async def join(
        self,
        own_key: str,
        profile: Profile,
        is_program: bool,
        fallback: Place | None,
        log: TableLog,
    ) -> str:
        """Gives the code of the table."""
        key, wins = await self.key_at(log.table, own_key), await self.wins_at(log.table)
        visitor, known = (
            joining.Visitor(key, profile, wins.get(key, 0), is_program),
            log.table.roster.with_key(key),
        )
        is_new = known is None or not known.is_inside
        also = partial(enrol, key, profile, log.table.code) if is_new else None
        await log.submit(lambda table: joining.join(table, visitor, fallback), also)
        return log.table.code

    async def rematch(
        self, log: TableLog, spec: GameSpec, defaults: dict[str, Any], starts: bool
    ) -> dict[str, str]:
        """The code and game of the group's next table. Asking twice gives the same one."""
        wins = await self._transactions.read(partial(groups.wins_in, log.table.group))
        while log.table.rematch is None:
            table, seq = log.table, log.table.seq
            blank = Table(fresh_code(), spec.name, fresh_seed(), table.group)
            # Those who are looking at this table follow by themselves, and need no notice.
            blank.attendance = table.attendance
            options = lobby.rules_for(table, spec, defaults)
            creation = creation_of(blank, opening_entries(table, blank, options, starts, wins))
            entry = Entry("rematch", {"code": blank.code, "game": spec.name})
            with suppress(CodeTaken):
                if await log.submit(partial(_unless_changed, seq, entry), creation):
                    # Opened, so that its bots begin
                    await self._registry.find(blank.code)
        return log.table.rematch


def _unless_changed(seq: int, entry: Entry, table: Table) -> Entry | None:
    """Someone who has just come or gone must not be missed by the next table."""
    return entry if table.seq == seq else None


def _each_of(work: tuple[Callable[[Connection], None], ...], connection: Connection) -> None:
    for each in work:
        each(connection)
