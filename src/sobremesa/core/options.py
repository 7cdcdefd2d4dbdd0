"""A game's options: what they are, and the check of what someone chose."""

import operator
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol, SupportsIndex

from sobremesa.core.errors import SobremesaError, nearest, quote, suggest
from sobremesa.core.files import first_bytes


def whole_number(value: object) -> int | None:
    """The value as an int, if it is one (NumPy's count, True and False don't)."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        return None
    return operator.index(value)


class Option(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def default(self) -> object: ...

    def checked(self, value: object) -> object: ...

    def describe(self) -> dict[str, Any]: ...


def _bad_value(option: str, wanted: str, value: object, advice: str = "") -> SobremesaError:
    message = f"The option {option!r} must be {wanted}, not {quote(value)}.{advice}"
    return SobremesaError("bad_option", message, option=option)


@dataclass(frozen=True)
class Switch:
    name: str
    about: str
    default: bool = False
    recommended_for: tuple[int, ...] = ()
    """The numbers of players with which a lobby suggests turning it on."""

    def checked(self, value: object) -> bool:
        if not isinstance(value, bool):
            near = nearest(value, {"true", "false"} - {str(value)})
            advice = f" Did you mean {near}?" if near else ""
            raise _bad_value(self.name, "true or false", value, advice)
        return value

    def describe(self) -> dict[str, Any]:
        advice = {"recommended_for": list(self.recommended_for)} if self.recommended_for else {}
        return {"type": "bool", "default": self.default, "about": self.about, **advice}


@dataclass(frozen=True)
class Number:
    name: str
    about: str
    default: int
    least: int
    most: int

    def checked(self, value: object) -> int:
        number = whole_number(value)
        if number is None or not self.least <= number <= self.most:
            raise _bad_value(self.name, f"a whole number from {self.least} to {self.most}", value)
        return number

    def describe(self) -> dict[str, Any]:
        limits = {"min": self.least, "max": self.most}
        return {"type": "int", "default": self.default, **limits, "about": self.about}


class Caution(NamedTuple):
    """A warning about a value that is accepted, with a code that a screen can translate."""

    code: str
    message: str
    params: dict[str, Any]


@dataclass(frozen=True)
class FileOption:
    """Its value is JSON data. Commands and the lobby take a file, which `read` turns into that."""

    name: str
    about: str
    default: dict[str, Any]
    most_bytes: int
    check: Callable[[object], dict[str, Any]]
    read: Callable[[bytes], dict[str, Any]]
    cautions: Callable[[dict[str, Any]], list[Caution]]

    def checked(self, value: object) -> dict[str, Any]:
        return self.check(value)

    def read_file(self, file: Path) -> dict[str, Any]:
        try:
            return self.read(first_bytes(file, self.most_bytes + 1))
        except SobremesaError as error:
            raise SobremesaError(error.code, f"{file}: {error.message}") from None

    def describe(self) -> dict[str, Any]:
        limits = {"max_bytes": self.most_bytes}
        return {"type": "file", "default": deepcopy(self.default), **limits, "about": self.about}


def resolve_options(options: Sequence[Option], chosen: object) -> dict[str, Any]:
    """Every option's value: the chosen ones, checked, and the defaults of the rest."""
    if not isinstance(chosen, (dict, Mapping)):
        message = f"Options must map names to values, not be {quote(chosen)}."
        raise SobremesaError("bad_option", message, option="options")
    values = {option.name: option.default for option in options}
    for name in chosen:
        if name not in values:
            message = f"There is no option {quote(name)}. {suggest(name, values)}"
            raise SobremesaError("unknown_option", message, option=quote(name))
    for option in options:
        if option.name in chosen:
            values[option.name] = option.checked(chosen[option.name])
    return values
