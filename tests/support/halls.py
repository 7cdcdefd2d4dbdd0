"""Tables with no server around them."""

import asyncio
from contextlib import asynccontextmanager

from sobremesa.tables import requests
from sobremesa.tables.hall import Hall
from sobremesa.tables.storage.database import open_database
from sobremesa.tables.storage.places import Place
from sobremesa.tables.storage.store import Store
from tests.support.server import PATIENCE


@asynccontextmanager
async def hall_at(database, keep_days=None):
    with open_database(Place(database)) as engine:
        hall = Hall(Store(engine), bot_delay=0, keep_days=keep_days)
        try:
            async with asyncio.timeout(PATIENCE):
                await hall.start()
                yield hall
        finally:
            await hall.close()


async def table_with_bots(hall, level="normal"):
    table = await hall.create("saboteur", {}, "Ana", "token")
    room = (await hall.find(table.code)).room
    for _ in range(2):
        await room.submit(lambda table: requests.add_bot(table, "token", level))
    await room.submit(lambda table: requests.start(table, "token"))
    return room


async def first_move(room, choice=0):
    move = room.table.game.legal_moves()[choice]
    ply = room.table.ply
    await room.submit(lambda table: requests.move(table, 0, ply, move))


async def reaches(room, ply):
    changed = asyncio.Event()
    room.listeners.append(lambda _: changed.set())
    while room.table.ply < ply:
        await changed.wait()
        changed.clear()
