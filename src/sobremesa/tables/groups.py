"""A group is a chain of tables. This begins one, adds to it, and leads people to its newest."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, Row

from sobremesa.core.spec import GameSpec
from sobremesa.tables.commands import joining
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
        self._clock, self._new_seed = registry.runtime.clock, registry.runtime.new_seed

    async def create(self, game: str, options: object, key: str, profile: Profile) -> str:
        """Begins a group, with its maker seated. Returns the code of its first table."""

        def opening(blank: Table) -> list[Entry]:
            seated = joining.join(blank, joining.Joiner(key, profile))
            assert seated is not None
            return [Entry("options", {"options": blank.spec.playable(options)}), seated]

        return await self._begin(game, opening, key, profile)

    async def practise(
        self, position: dict[str, Any], seat: int, joiner: joining.Joiner, level: str
    ) -> str:
        opening = partial(practice_entries, position, seat, joiner, level)
        return await self._begin(position["game"], opening, joiner.key, joiner.profile)

    async def _begin(
        self, game: str, opening: Callable[[Table], list[Entry]], key: str, profile: Profile
    ) -> str:
        while True:
            entries = opening(blank := Table(fresh_code(), game, self._new_seed()))
            with suppress(CodeTaken):
                creation = creation_of(blank, entries, self._clock.now())
                work = creation, partial(enrol, key, profile, blank.code)
                await self._transactions.write(partial(_each_of, work))
                await self._registry.find(blank.code)
                return blank.code

    async def row_of(self, typed_code: str) -> Row[Any]:
        """Returns the group's row, found by any code that it has had."""
        code, group = tidy_code(typed_code), None
        if could_be_code(code):
            group = await self._transactions.read(partial(groups.group_of, code))
        if group is None:
            raise no_such_table(code)
        return group

    async def key_at(self, table: Table, own_key: str) -> str:
        """Returns the key by which the group knows a person: their own, or one that they hold."""
        member = table.roster.with_key(own_key)
        if member is not None and member.is_inside:
            return own_key
        known = await self._transactions.read(partial(groups.member_of, table.group.id, own_key))
        return own_key if known is None else str(known.key)

    async def wins_at(self, table: Table) -> dict[str, int]:
        if table.group.earlier_games == 0:
            return {}
        return await self._transactions.read(partial(groups.wins_in, table.group.id))

    async def at_newest(self, code: str, act: Callable[[TableLog], Awaitable[T]]) -> T:
        """Acts at that table, or at the group's newest if it has moved on meanwhile."""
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
        """Has a person join that table, and returns its code."""
        key, wins = await self.key_at(log.table, own_key), await self.wins_at(log.table)
        joiner = joining.Joiner(key, profile, wins.get(key, 0), is_program)
        known = log.table.roster.with_key(key)
        is_new = known is None or not known.is_inside
        also = partial(enrol, key, profile, log.table.code) if is_new else None
        await log.submit(lambda table: joining.join(table, joiner, fallback), also)
        return log.table.code

    async def rematch(
        self, log: TableLog, spec: GameSpec, defaults: dict[str, Any], starts: bool
    ) -> dict[str, str]:
        """Opens the group's next table, and returns its code and game. Asking twice opens one."""
        wins = await self._transactions.read(partial(groups.wins_in, log.table.group.id))
        while log.table.group.next_table is None:
            table, seq = log.table, log.table.seq
            blank = Table(fresh_code(), spec.name, self._new_seed(), table.group.id)
            # Those who are looking at this table follow by themselves, and need no notice.
            blank.attendance = table.attendance
            options = table.rules.options_for(spec, defaults)
            entries = opening_entries(table, blank, options, starts, wins)
            creation = creation_of(blank, entries, self._clock.now())
            entry = Entry("rematch", {"code": blank.code, "game": spec.name})
            with suppress(CodeTaken):
                if await log.submit(partial(_unless_changed, seq, entry), creation):
                    # Opened, so that its bots begin
                    await self._registry.find(blank.code)
        return log.table.group.next_table


def _unless_changed(seq: int, entry: Entry, table: Table) -> Entry | None:
    """Gives up if the table has changed, so that the next misses nobody who came or went."""
    return entry if table.seq == seq else None


def _each_of(work: tuple[Callable[[Connection], None], ...], connection: Connection) -> None:
    for each in work:
        each(connection)
