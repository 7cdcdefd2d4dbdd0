"""The WebSocket that keeps a screen up to date."""

import asyncio
import contextlib
import json
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from sobremesa.core.errors import SobremesaError
from sobremesa.server.audience import Watcher, encode
from sobremesa.server.refusals import body_of, status_of
from sobremesa.server.services import Services, ServicesOf
from sobremesa.tables import seating
from sobremesa.tables.errors import StorageError
from sobremesa.tables.hall import OpenTable
from sobremesa.tables.identity import token_hash

router = APIRouter(prefix="/api")

_GREETING_SECONDS = 10
# A refusal closes the socket with this plus its HTTP status.
_REFUSAL_CODES = 4000


@router.websocket("/tables/{code}/live")
async def live(socket: WebSocket, code: str, services: ServicesOf) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            await _serve(socket, code, services)
        except SobremesaError as error:
            await socket.send_text(encode({"type": "error", "seq": 0, "ply": 0, **body_of(error)}))
            await socket.close(_REFUSAL_CODES + status_of(error))


async def _serve(socket: WebSocket, code: str, services: Services) -> None:
    token = await _greeting(socket)
    opened = await services.hall.find(code)
    here: contextlib.AbstractContextManager[None] = contextlib.nullcontext()
    if token is not None:
        with contextlib.suppress(StorageError):
            await opened.room.submit(lambda table: seating.come_back(table, token))
        here = opened.presence.connection(token_hash(token))
    watcher = Watcher(None if token is None else token_hash(token))
    with here, services.audiences.watching(opened.room, watcher):
        tasks = [
            asyncio.create_task(_write(socket, watcher)),
            asyncio.create_task(_read(socket, watcher, opened)),
            asyncio.create_task(watcher.fell_behind.wait()),
        ]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            opened.bots.stop_waiting_for(watcher)
            for task in tasks:
                task.cancel()


async def _greeting(socket: WebSocket) -> str | None:
    try:
        greeting = await asyncio.wait_for(_receive(socket), _GREETING_SECONDS)
    except TimeoutError:
        greeting = None
    if greeting is None or not isinstance(token := greeting.get("token"), str | None):
        message = 'First send {"token": TOKEN} as JSON, with null for a spectator.'
        raise SobremesaError("bad_json", message)
    return token


async def _receive(socket: WebSocket) -> dict[str, Any] | None:
    """The next message, or None if it isn't a JSON object."""
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        message = json.loads(frame.get("text") or frame.get("bytes") or "")
    except (ValueError, RecursionError):
        return None
    return message if isinstance(message, dict) else None


async def _write(socket: WebSocket, watcher: Watcher) -> None:
    # Starlette raises RuntimeError for a send that races with the close.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_text(await watcher.outbox.get())


async def _read(socket: WebSocket, watcher: Watcher, opened: OpenTable) -> None:
    table = opened.room.table
    with contextlib.suppress(WebSocketDisconnect):
        while True:
            kind = (await _receive(socket) or {}).get("type")
            if kind == "ping":
                watcher.post(encode({"type": "pong", "seq": table.seq, "ply": table.ply}))
            elif kind == "reading" and watcher.seat_at(table) is not None:
                opened.bots.wait_for(watcher)
            elif kind == "ready":
                opened.bots.stop_waiting_for(watcher)
