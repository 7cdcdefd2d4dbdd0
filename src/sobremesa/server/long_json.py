"""Writes JSON that may be megabytes long, in pieces, so that no other table waits for it."""

from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from pydantic_core import to_json
from starlette.responses import Response, StreamingResponse

from sobremesa.runtime.pacing import Pacer

T = TypeVar("T")

LINES_A_PAGE, MOVES_A_PAGE = 100, 2000
_JSON = "application/json"
_PIECE_BYTES = 64 * 1024


class Paged(NamedTuple):
    """Stands in JSON data for a long list, whose pages are made only as they are written."""

    pages: Iterable[Sequence[Any]]


def paged_if_long(items: list[T], page: int) -> list[T] | Paged:
    if len(items) <= page:
        return items
    return Paged(items[start : start + page] for start in range(0, len(items), page))


def json_response(data: dict[str, Any], pacer: Pacer) -> Response:
    if not _is_long(data):
        return Response(to_json(data), media_type=_JSON)
    return StreamingResponse(_one_by_one(_pieces_of(data), pacer), media_type=_JSON)


def written_response(written: bytes, pacer: Pacer) -> Response:
    """Sends JSON that is already written. It goes in pieces, since compressing it takes long."""
    if len(written) <= _PIECE_BYTES:
        return Response(written, media_type=_JSON)
    pieces = (written[at : at + _PIECE_BYTES] for at in range(0, len(written), _PIECE_BYTES))
    return StreamingResponse(_one_by_one(pieces, pacer), media_type=_JSON)


async def json_text(data: dict[str, Any], pacer: Pacer) -> str:
    if not _is_long(data):
        return to_json(data).decode()
    pieces = [piece.decode() async for piece in _one_by_one(_pieces_of(data), pacer)]
    # One emoji makes a whole text take four bytes a letter, so few may be in memory at once.
    async with pacer.large_step:
        await pacer.give_way()
        text = "".join(pieces)
        await pacer.give_way()
    return text


def _is_long(data: object) -> bool:
    return isinstance(data, Paged) or (isinstance(data, dict) and any(map(_is_long, data.values())))


def _pieces_of(data: object) -> Iterator[bytes]:
    if isinstance(data, Paged):
        before = b"["
        for page in filter(None, data.pages):
            yield before + to_json(page)[1:-1]
            before = b","
        yield b"[]" if before == b"[" else b"]"
    elif isinstance(data, dict) and _is_long(data):
        yield to_json({key: it for key, it in data.items() if not _is_long(it)})[:-1]
        for key, value in data.items():
            if _is_long(value):
                yield b"," + to_json(key) + b":"
                yield from _pieces_of(value)
        yield b"}"


async def _one_by_one(pieces: Iterable[bytes], pacer: Pacer) -> AsyncIterator[bytes]:
    await pacer.give_way()
    for piece in pieces:
        yield piece
        await pacer.give_way()
