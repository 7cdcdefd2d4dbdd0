"""How often a client may ask. docs/http.md states each limit."""

import ipaddress
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from starlette.requests import HTTPConnection

from sobremesa.runtime.clock import Clock
from sobremesa.tables.errors import TooOften


class Rate(NamedTuple):
    most: int
    seconds: int
    code: str
    message: str

    def refusal(self) -> TooOften:
        return TooOften(self.code, self.message, seconds=self.seconds)


NEW_TABLES = Rate(
    120,
    600,
    "too_many_tables",
    "Too many new tables from this address. Try again in a few minutes.",
)
WRONG_CODES = Rate(
    240,
    600,
    "too_many_wrong_codes",
    "Too many wrong table codes from this address. Try again in a few minutes.",
)
LINES_OF_TALK = Rate(40, 60, "too_much_talk", "That is a lot of talk. Wait a moment.")
# For what takes real work: a hint, a change of options, a record, a review
HEAVY_REQUESTS = Rate(300, 60, "too_often", "That is too often. Wait a moment.")
# Each may write to hundreds of tables.
PERSONAL_CHANGES = HEAVY_REQUESTS._replace(most=60)
# From one socket, besides the moves that it makes
SOCKET_MESSAGES = HEAVY_REQUESTS._replace(most=500, seconds=10)
RATES = (PERSONAL_CHANGES, SOCKET_MESSAGES, NEW_TABLES, WRONG_CODES, LINES_OF_TALK, HEAVY_REQUESTS)


@dataclass
class _Window:
    ends_at: float
    count: int = 0


class RateLimits:
    """Counts in a window that opens with a client's first request, by the app's own clock."""

    def __init__(self, clock: Clock, enabled: bool) -> None:
        self._clock, self._enabled = clock, enabled
        # Each rate's windows are equally long, so they end in the order in which they opened.
        self._windows = {rate: OrderedDict[Hashable, _Window]() for rate in RATES}

    def count(self, rate: Rate, who: Hashable) -> None:
        """Counts a request, or refuses it."""
        self.check(rate, who)
        if self._enabled:
            ends_at = self._clock.monotonic() + rate.seconds
            self._windows[rate].setdefault(who, _Window(ends_at)).count += 1

    def check(self, rate: Rate, who: Hashable) -> None:
        """Refuses whoever has used the rate up, and counts nothing."""
        windows, now = self._windows[rate], self._clock.monotonic()
        while windows and next(iter(windows.values())).ends_at <= now:
            windows.popitem(last=False)
        if who in windows and windows[who].count >= rate.most:
            raise rate.refusal()


def address_of(connection: HTTPConnection) -> str:
    """Returns whom to count a request against. One IPv6 customer has a whole network."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
