"""Who sits where."""

from fastapi import APIRouter

from sobremesa.server.bodies import NewBot, NewPlayer
from sobremesa.server.dependencies import RoomOf, Token, progress
from sobremesa.tables import requests, seating
from sobremesa.tables.identity import fresh_token

router = APIRouter(prefix="/tables/{code}")


@router.post("/players")
async def join_table(body: NewPlayer, room: RoomOf) -> dict[str, str]:
    token, name = fresh_token(), body.name
    await room.submit(
        lambda it: seating.take_over(it, name, token) or requests.join(it, name, token)
    )
    return {"token": token}


@router.delete("/players/{player_id}")
async def remove_player(player_id: int, room: RoomOf, token: Token) -> dict[str, int]:
    await room.submit(lambda table: requests.remove(table, token, player_id))
    return progress(room)


@router.post("/bots")
async def add_bot(body: NewBot, room: RoomOf, token: Token) -> dict[str, int]:
    await room.submit(lambda table: requests.add_bot(table, token, body.level))
    return progress(room)


@router.post("/players/{player_id}/stand-in")
async def hand_to_bot(player_id: int, body: NewBot, room: RoomOf, token: Token) -> dict[str, int]:
    await room.submit(lambda table: seating.stand_in(table, token, player_id, body.level))
    return progress(room)


@router.delete("/players/{player_id}/stand-in")
async def take_seat_back(player_id: int, room: RoomOf, token: Token) -> dict[str, int]:
    await room.submit(lambda table: seating.come_back(table, token, player_id))
    return progress(room)


@router.post("/players/{player_id}/offer")
async def offer_seat(player_id: int, room: RoomOf, token: Token) -> dict[str, int]:
    await room.submit(lambda table: seating.offer(table, token, player_id, offered=True))
    return progress(room)


@router.delete("/players/{player_id}/offer")
async def withdraw_offer(player_id: int, room: RoomOf, token: Token) -> dict[str, int]:
    await room.submit(lambda table: seating.offer(table, token, player_id, offered=False))
    return progress(room)
