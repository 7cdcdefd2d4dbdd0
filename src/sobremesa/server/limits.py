"""How much, and how often, a client may send."""

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sobremesa.core.errors import SobremesaError
from sobremesa.core.records import MAX_RECORD_BYTES

MAX_BODY_BYTES = 128 * 1024
MAX_SOCKET_MESSAGE_BYTES = 4 * 1024
NEW_TABLES = RateLimitItemPerMinute(120, 10)
LINES_OF_TALK = RateLimitItemPerMinute(40)


class TooLarge(SobremesaError):
    """A request past a size limit."""


class TooOften(SobremesaError):
    """A request past a rate limit."""


class BodyLimit:
    """Stops reading a body at the limit, whatever length it claims."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0
        most = MAX_RECORD_BYTES if scope.get("path") == "/api/records" else MAX_BODY_BYTES

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > most:
                text = f"A request's body has at most {most} bytes."
                raise TooLarge("too_large", text, max=most)
            return message

        await self._app(scope, counted, send)


class RateLimits:
    def __init__(self, enabled: bool) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage()) if enabled else None

    def count_new_table(self, address: str) -> None:
        if self._limiter is not None and not self._limiter.hit(NEW_TABLES, address):
            message = "Too many new tables from this address. Try again in a few minutes."
            raise TooOften("too_many_tables", message)

    def count_line_of_talk(self, speaker: str) -> None:
        if self._limiter is not None and not self._limiter.hit(LINES_OF_TALK, speaker):
            raise TooOften("too_much_talk", "That is a lot of talk. Wait a moment.")
