"""Reads untrusted JSON data, so that every fault is reported with its place."""

import operator
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import SupportsIndex

from sobremesa.core.errors import BadData, SobremesaError, nearest, quote, suggest


def whole_number(value: object) -> int | None:
    """Returns the value as an int, if it is one (NumPy's count, True and False don't)."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        return None
    return operator.index(value)


@dataclass(frozen=True)
class Field:
    """A value at some place in a document of some kind, such as `hands[2]` in a position."""

    value: object
    kind: str
    place: str = ""

    def fault(self, cause: str, fault: str = "", **values: object) -> BadData:
        """Makes an error at this place. `fault` is a code by which a screen can translate it."""
        return BadData(
            self.kind, self.place, cause, **({"fault": fault} if fault else {}), **values
        )

    def _expected(self, wanted: str, fault: str = "wrong_kind", **values: object) -> BadData:
        found = quote(self.value)
        return self.fault(f"expected {wanted}, found {found}.", fault, value=found, **values)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Reports whatever is refused inside the block as a fault at this place."""
        try:
            yield
        except SobremesaError as error:
            raise self.fault(error.message) from None

    def mapping(self) -> Mapping[object, object]:
        if not isinstance(self.value, Mapping):
            raise self._expected("an object")
        return self.value

    def _child(self, key: str, value: object) -> "Field":
        return Field(value, self.kind, f"{self.place}.{key}" if self.place else key)

    def has(self, key: str) -> bool:
        return key in self.mapping()

    def required(self, key: str) -> "Field":
        if not self.has(key):
            raise self.fault(f"the key {key!r} is missing.", "missing", value=quote(key))
        return self._child(key, self.mapping()[key])

    def optional(self, key: str, default: object) -> "Field":
        return self._child(key, self.mapping().get(key, default))

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.mapping():
            if key not in keys:
                raise self.fault(
                    f"there is no key {quote(key)}. {suggest(key, keys)}",
                    "unknown_key",
                    value=quote(key),
                    near=nearest(key, keys),
                )

    def entries(self, most: int) -> list[tuple["Field", "Field"]]:
        """Returns an object's keys, each with its value."""
        if len(self.mapping()) > most:
            raise self.fault(f"more than {most} entries.", "too_long")
        places = [
            (f"{self.place}[{quote(key)}]", key, item) for key, item in self.mapping().items()
        ]
        return [
            (Field(key, self.kind, place), Field(item, self.kind, place))
            for place, key, item in places
        ]

    def items(self, least: int, most: int) -> list["Field"]:
        if not isinstance(self.value, list | tuple):
            raise self._expected("a list")
        if not least <= len(self.value) <= most:
            wanted = str(most) if least == most else f"{least} to {most}"
            raise self.fault(
                f"expected {wanted} items, found {len(self.value)}.",
                "count",
                least=least,
                most=most,
                found=len(self.value),
            )
        return [
            Field(item, self.kind, f"{self.place}[{index}]")
            for index, item in enumerate(self.value)
        ]

    def number(self, least: int, most: int) -> int:
        number = whole_number(self.value)
        if number is None or not least <= number <= most:
            raise self._expected(
                f"a whole number from {least} to {most}", "number", least=least, most=most
            )
        return number

    def seats(self, players: int) -> list[int]:
        """Reads a list of different seats."""
        seats = [seat.number(0, players - 1) for seat in self.items(0, players)]
        if len(set(seats)) < len(seats):
            raise self.fault("a seat is listed twice.")
        return seats

    def per_seat(self, key: str, players: int, default: object) -> list["Field"]:
        """Reads an optional key that lists one item for each seat."""
        return self.optional(key, [default] * players).items(players, players)

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self._expected("true or false")
        return self.value

    def version(self, newest: int) -> int:
        """Reads a format or rules version, and refuses one that is too new for this release."""
        number = whole_number(self.value)
        if number is not None and number > newest:
            raise self.fault(
                f"version {quote(number)} is from a newer Sobremesa; this one reads 1 to {newest}.",
                "newer",
            )
        return self.number(1, newest)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._expected("a text")
        return self.value

    def word(self, choices: Collection[str], noun: str) -> str:
        if self.text() not in choices:
            raise self.fault(f"{quote(self.value)} is not {noun}. {suggest(self.value, choices)}")
        return self.text()

    def index_in(self, choices: Sequence[str], noun: str) -> int:
        return choices.index(self.word(choices, noun))
