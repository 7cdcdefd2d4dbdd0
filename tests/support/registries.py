"""Tables with no server around them."""

import asyncio
from contextlib import asynccontextmanager

from sobremesa.tables.commands import lobby, play
from sobremesa.tables.groups import Groups
from sobremesa.tables.model.members import Profile
from sobremesa.tables.registry import TableRegistry
from sobremesa.tables.storage.database import open_database
from sobremesa.tables.storage.location import Location
from sobremesa.tables.storage.store import Store
from tests.support.server import PATIENCE


@asynccontextmanager
async def registry_at(database, keep_days=None):
    with open_database(Location(database)) as engine:
        registry = TableRegistry(Store(engine), bot_delay=0, keep_days=keep_days)
        try:
            async with asyncio.timeout(PATIENCE):
                await registry.start()
                yield registry
        finally:
            await registry.close()


async def new_lobby(registry, game="saboteur", **options):
    code = await Groups(registry).create(game, options, "token", Profile("Ana"))
    return (await registry.find(code)).log


async def table_with_bots(registry, level="normal"):
    log = await new_lobby(registry)
    for _ in range(2):
        await log.submit(lambda table: lobby.add_bot(table, "token", level, {}))
    await log.submit(lambda table: lobby.start(table, "token"))
    return log


async def first_move(log, choice=0):
    move = log.table.game.legal_moves()[choice]
    ply = log.table.ply
    await log.submit(lambda table: play.move(table, 0, ply, move))


async def reaches(log, ply):
    changed = asyncio.Event()
    log.listeners.append(lambda _: changed.set())
    while log.table.ply < ply:
        await changed.wait()
        changed.clear()
