"""An immutable list that grows at its end, so that clones and views share their past."""

from typing import Any, Final


class Trail:
    """Integers, oldest first. Adding one costs the same however many there are."""

    def __init__(self, before: "Trail | None", newest: int, length: int) -> None:
        self.before = before
        self.newest = newest
        self.length = length

    def then(self, value: int) -> "Trail":
        return Trail(self, value, self.length + 1)

    def since(self, start: int = 0) -> list[int]:
        """The values from that index on, in time proportional to their number."""
        values: list[int] = []
        link = self
        while link.length > start and link.before is not None:
            values.append(link.newest)
            link = link.before
        values.reverse()
        return values

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, since pickle would recurse once a link.
        return trail_of, (self.since(),)


EMPTY: Final = Trail(None, 0, 0)


def trail_of(values: list[int]) -> Trail:
    trail = EMPTY
    for value in values:
        trail = trail.then(value)
    return trail
