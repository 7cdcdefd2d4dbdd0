"""Sends the stored notices, each device's in order. One is deleted only once it is answered."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from sqlalchemy import Row

from sobremesa.server.push import subscriptions
from sobremesa.server.push.wording import payload_of
from sobremesa.tables.errors import StorageError
from sobremesa.tables.model.notices import OF_THEIR_TURN
from sobremesa.tables.registry import TableRegistry
from sobremesa.tables.storage import push
from sobremesa.tables.storage.schema import SUBSCRIPTIONS
from sobremesa.tables.tasks import Tasks

if TYPE_CHECKING:
    from sobremesa.server.push.courier import Courier

POLL_SECONDS, PUSH_SECONDS = 1.0, 10.0
# It doubles with each failure in a row.
PUSH_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 5.0, 3600.0
_AT_A_TIME = 100
_GONE, _LATER = (404, 410), (408, 429)

_logger = logging.getLogger(__name__)


class Sender:
    def __init__(self, registry: TableRegistry, changing_site: Callable[[], str | None]) -> None:
        """The site is the server's address now, if that may change."""
        self._registry, self._transactions = registry, registry.store.transactions
        self._changing_site = changing_site
        self._tasks, self._loading = Tasks(), asyncio.Lock()
        self._courier: Courier | None = None
        self._sending: set[str] = set()

    def start(self) -> None:
        self._tasks.start(self._poll())

    async def close(self) -> None:
        await self._tasks.stop()

    async def courier(self) -> "Courier":
        async with self._loading:
            if self._courier is None:
                key = await self._transactions.write(push.signing_key)
                self._courier = await asyncio.to_thread(_courier_with, key)
        return self._courier

    async def _poll(self) -> None:
        while True:
            with suppress(StorageError):
                waiting = partial(push.with_mail, _AT_A_TIME - len(self._sending))
                for subscription in set(await self._transactions.read(waiting)) - self._sending:
                    self._sending.add(subscription)
                    self._tasks.start(self._send_to(subscription), ignoring=StorageError)
            await asyncio.sleep(POLL_SECONDS)

    async def _send_to(self, subscription: str) -> None:
        write = self._transactions.write
        try:
            courier = await self.courier()
            # If this server is killed, the claim runs out and the notice is sent again.
            notice = await write(partial(push.claim, subscription, 2 * PUSH_SECONDS))
            if notice is not None and await self._is_worth_sending(notice):
                await self._send(notice, courier)
            elif notice is not None:
                await write(partial(push.settle, notice))
        finally:
            self._sending.discard(subscription)

    async def _is_worth_sending(self, notice: Row[Any]) -> bool:
        is_over = notice.kind in OF_THEIR_TURN and notice.turn != notice.key
        if is_over or notice.game is None or notice.expires_at < time.time():
            return False
        is_known = subscriptions.is_known_service(notice.endpoint)
        return is_known and not await self._registry.is_looking(notice.key, notice.code)

    async def _send(self, notice: Row[Any], courier: "Courier") -> None:
        device = push.Subscription(*[notice._mapping[it] for it in push.Subscription._fields])
        payload, ttl = payload_of(notice, self._changing_site()), notice.expires_at - time.time()
        status, retry_after = await courier.post(device, payload, max(1, int(ttl)), PUSH_SECONDS)
        write = self._transactions.write
        if status in _GONE:
            await write(partial(push.drop, SUBSCRIPTIONS.c.id == notice.subscription))
        elif status is None or status in _LATER or status >= 500:
            wait = max(retry_after, PUSH_RETRY_SECONDS * 2 ** min(notice.failures, 20))
            await write(partial(push.retry, notice, min(wait, _LONGEST_RETRY_SECONDS)))
        else:
            await write(partial(push.settle, notice))
        if status not in _GONE and (status or 500) >= 300 and notice.failures == 0:
            _logger.warning("A push service gave %s.", status or "no answer")


def _courier_with(key: str) -> "Courier":
    from sobremesa.server.push.courier import Courier

    return Courier(key)
