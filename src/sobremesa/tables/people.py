"""What a person does at all their tables at once."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from sobremesa.tables.commands import membership
from sobremesa.tables.errors import Conflict, NotFound, StorageError
from sobremesa.tables.groups import Groups
from sobremesa.tables.live.table_log import TableLog
from sobremesa.tables.model.members import Profile
from sobremesa.tables.model.summaries import ListKind
from sobremesa.tables.registry import TableRegistry
from sobremesa.tables.storage import people
from sobremesa.tables.storage.erasing import chat_to_erase, erase, rewrite

_LIST_KINDS: tuple[ListKind, ...] = ("unfinished", "group", "alone")
# Moves wait for each commit.
_LINES_A_COMMIT = 100


class People:
    def __init__(self, registry: TableRegistry, groups: Groups) -> None:
        self._registry, self._groups = registry, groups
        self._transactions = registry.store.transactions

    async def set_profile(self, own_key: str, profile: Profile) -> None:
        """Changes their name and looks at each group's newest table. Older games keep theirs."""
        keys = await self._transactions.read(partial(people.keys_of, own_key))
        await self._transactions.write(partial(people.store_profile, keys, profile))
        for kind in _LIST_KINDS:
            for row in await self._transactions.read(partial(people.newest_tables, keys, kind)):
                with suppress(Conflict, NotFound), _unless_damaged():
                    await self._registry.visit(row.code)
                    await self._groups.at_newest(row.code, partial(_introduce, row.key, profile))

    async def forget(self, own_key: str) -> None:
        """Erases a person, even if the caller leaves. After a stop, asking again finishes it."""
        await asyncio.shield(self._forget(own_key))

    async def _forget(self, own_key: str) -> None:
        keys = await self._transactions.read(partial(people.keys_of, own_key))
        while attended := await self._transactions.read(partial(people.some_attended, keys)):
            for code, key in attended:
                await self._forget_at(code, key)
        await self._transactions.write(partial(people.drop_person, keys))
        await self._registry.store.flush_journal()

    async def _forget_at(self, code: str, key: str) -> None:
        lines, end = await self._transactions.read(partial(chat_to_erase, code, key))
        for start in range(0, len(lines), _LINES_A_COMMIT):
            await self._transactions.write(partial(rewrite, code, lines[start:][:_LINES_A_COMMIT]))
        the_rest = partial(erase, code, key, end)
        with suppress(NotFound), _unless_damaged():
            log = (await self._registry.visit(code)).log
            if await log.submit(partial(membership.forget, key=key), the_rest):
                return
        await self._transactions.write(the_rest)


async def _introduce(key: str, profile: Profile, log: TableLog) -> None:
    await log.submit(lambda table: membership.set_profile(table, key, profile))


@contextmanager
def _unless_damaged() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        if error.code != "table_damaged":
            raise
