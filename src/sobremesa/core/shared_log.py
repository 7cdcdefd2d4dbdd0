# Compiled by mypyc.
"""A list that grows at its end, so that clones and views can share their past."""

from typing import Any, Final

from librt.vecs import append, vec
from mypy_extensions import i64


class SharedLog:
    """A list of integers, oldest first. Adding one costs the same however many there are.

    A log with one holder grows in place. A second holder must take it from `shared()`, after
    which it never changes.
    """

    def __init__(self, before: "SharedLog | None") -> None:
        self._before = before
        self._values = vec[i64](capacity=16)
        self._is_shared = False
        self.length: i64 = 0 if before is None else before.length

    def shared(self) -> "SharedLog":
        self._is_shared = True
        return self

    def then(self, value: i64) -> "SharedLog":
        """Adds a value, and returns the log to hold from now on."""
        log = SharedLog(self) if self._is_shared else self
        log._values = append(log._values, value)
        log.length += 1
        return log

    def since(self, start: int = 0) -> list[int]:
        """Returns the values from that index on, in time proportional to their number."""
        values = [0] * max(0, int(self.length) - start)
        left: i64 = len(values)
        link: SharedLog | None = self
        while link is not None and left > 0:
            index = len(link._values)
            while index > 0 and left > 0:
                index, left = index - 1, left - 1
                values[left] = link._values[index]
            link = link._before
        return values

    def newest_run(self, least: int, mask: i64 = -1) -> list[int]:
        """Returns the values after the last one whose masked bits are below `least`."""
        start = self.length
        link: SharedLog | None = self
        while link is not None:
            for index in range(len(link._values) - 1, -1, -1):
                masked: int = link._values[index] & mask
                if masked < least:
                    return self.since(start)
                start -= 1
            link = link._before
        return self.since(0)

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, since pickle would recurse once a link.
        return log_of, (self.since(),)


EMPTY: Final = SharedLog(None).shared()


def log_of(values: list[int]) -> SharedLog:
    log = EMPTY
    for value in values:
        log = log.then(value)
    return log.shared()
