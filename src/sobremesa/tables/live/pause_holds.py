"""The players who are reading a screen or watching a move, here or by way of another server."""

import time
from collections.abc import Callable, Iterable

# Someone who walks away from an open screen holds the table up for this long at most.
LONGEST_READ_SECONDS = 45.0


class Readers:
    """Its times are the wall clock's, since other servers read them."""

    def __init__(self, tell_peers: Callable[[], None]) -> None:
        self.longest = LONGEST_READ_SECONDS
        self.listeners: list[Callable[[], None]] = []
        self._tell_peers = tell_peers
        # For each socket, its person's key and when their time is up
        self._here: dict[object, tuple[str, float]] = {}
        self._elsewhere: list[tuple[str, float]] = []

    def begin(self, socket: object, key: str) -> None:
        self._here[socket] = key, time.time() + self.longest
        self._tell_peers()
        self._announce()

    def end(self, socket: object) -> None:
        if self._here.pop(socket, None) is not None:
            self._tell_peers()
            self._announce()

    def seconds_left(self, key: str | None = None) -> float:
        """Of that person's reading, or with no key of anyone's."""
        everyone = [*self._here.values(), *self._elsewhere]
        ends = [until for reader, until in everyone if key in (None, reader)]
        return max(0.0, max(ends, default=0.0) - time.time())

    def report(self) -> list[tuple[str, float]]:
        return list(self._here.values())

    def hear(self, reports: Iterable[list[tuple[str, float]]]) -> None:
        self._elsewhere = [reader for report in reports for reader in report]
        self._announce()

    def _announce(self) -> None:
        for listener in self.listeners:
            listener()
