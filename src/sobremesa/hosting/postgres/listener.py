"""A server's own connection to PostgreSQL: it hears notifications, and shows that it is alive."""

import asyncio
import logging
import threading
from collections.abc import Callable
from typing import Any

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from sobremesa.tables.storage.database import LOCK_SPACE, cause_of

CHANNEL = "sobremesa"
_BEAT_SECONDS = 0.5
# PostgreSQL hangs up on a server that has frozen for this long, and so frees its lock.
_SILENCE_ALLOWED = "15s"

_logger = logging.getLogger(__name__)


class Listener:
    """Listens on a thread, and holds an advisory lock for as long as its connection lasts."""

    def __init__(
        self,
        engine: Engine,
        server_id: int,
        on_news: Callable[[str], None],
        on_connect: Callable[[], None],
    ) -> None:
        self._engine, self._server_id = engine, server_id
        self._on_news, self._on_connect = on_news, on_connect
        self._loop = asyncio.get_running_loop()
        self._stopping = threading.Event()
        self._complaints: set[str] = set()
        self._thread = threading.Thread(target=self._run, name="listener", daemon=True)
        self._thread.start()

    async def stop(self) -> None:
        self._stopping.set()
        await asyncio.to_thread(self._thread.join, 2 * _BEAT_SECONDS)

    def _run(self) -> None:
        engine = self._engine
        assert engine.dialect.dbapi is not None
        while not self._stopping.is_set():
            try:
                pooled = engine.raw_connection()
                connection = pooled.driver_connection
                pooled.detach()
                assert connection is not None
                with connection:
                    self._listen(connection)
            except (DBAPIError, engine.dialect.dbapi.Error) as error:
                self._complain(cause_of(error))
            self._stopping.wait(_BEAT_SECONDS)

    def _listen(self, connection: Any) -> None:
        connection.rollback()
        connection.autocommit = True
        connection.execute(f"SET idle_session_timeout = '{_SILENCE_ALLOWED}'")
        connection.execute(f"LISTEN {CHANNEL}")
        connection.execute(f"SELECT pg_advisory_lock_shared({LOCK_SPACE}, {self._server_id})")
        self._complaints.clear()
        self._tell(self._on_connect)
        while not self._stopping.is_set():
            for notification in connection.notifies(timeout=_BEAT_SECONDS):
                self._tell(self._on_news, notification.payload)
            connection.execute("SELECT 1")

    def _complain(self, cause: str) -> None:
        """Logs each cause once, since it tries again twice a second."""
        if cause not in self._complaints:
            self._complaints.add(cause)
            _logger.error("Can't listen to the database, and will keep trying: %s", cause)

    def _tell(self, callback: Callable[..., None], *arguments: str) -> None:
        if not self._stopping.is_set():
            self._loop.call_soon_threadsafe(callback, *arguments)
