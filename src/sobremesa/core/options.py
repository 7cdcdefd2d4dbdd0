"""A game's options: what they are, and the check of what someone chose."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from sobremesa.core.errors import SobremesaError, nearest, quote, suggest
from sobremesa.core.lenient_toml import MOST_BYTES
from sobremesa.core.reading import whole_number
from sobremesa.core.words import folded

# No file's keys go deeper.
_DEEPEST = 3
_MOST_NAMES = 200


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


class RuleWarning(NamedTuple):
    """A warning about a value that is accepted, with a code that a screen can translate."""

    code: str
    message: str
    params: dict[str, Any]


@dataclass(frozen=True)
class FileOption:
    """An option whose value is JSON data. Commands and the lobby take a TOML file for it."""

    name: str
    about: str
    default: dict[str, Any]
    check: Callable[[object], dict[str, Any]]
    warnings: Callable[[dict[str, Any]], list[RuleWarning]] = lambda _value: []
    sample: str = ""
    """The default, as a file with comments."""

    def checked(self, value: object) -> dict[str, Any]:
        return self.check(value)

    def describe(self) -> dict[str, Any]:
        limits = {"max_bytes": MOST_BYTES}
        return {"type": "file", "default": deepcopy(self.default), **limits, "about": self.about}


def resolve_options(options: Sequence[Option], chosen: object) -> dict[str, Any]:
    """Checks the chosen values, and adds the defaults of the rest.

    A name such as `box.tiles.mine` reaches into a file option.
    """
    if not isinstance(chosen, (dict, Mapping)):
        message = f"Options must map names to values, not be {quote(chosen)}."
        raise SobremesaError("bad_option", message, option="options")
    if len(chosen) > _MOST_NAMES:
        message = f"At most {_MOST_NAMES} options can be given."
        raise SobremesaError("unknown_option", message, option=quote(list(chosen)[-1]))
    named = {option.name: option for option in options}
    values = {option.name: option.default for option in options}
    inner = [name for name in chosen if _reaches_into_a_file(named, name)]
    for name in chosen:
        if name not in named and name not in inner:
            typed = name.partition(".")[0] if isinstance(name, str) else name
            advice = "It has no parts." if typed in named else suggest(typed, named)
            message = f"There is no option {quote(name)}. {advice}"
            raise SobremesaError("unknown_option", message, option=quote(name))
    for option in options:
        if option.name in chosen:
            values[option.name] = option.checked(chosen[option.name])
        paths = {name: name.split(".", _DEEPEST) for name in inner}
        changes = [(path[1:], chosen[it]) for it, path in paths.items() if path[0] == option.name]
        for path, value in changes:
            values[option.name] = _with_value(values[option.name], path, value)
        if changes:
            values[option.name] = option.checked(values[option.name])
    return values


def _reaches_into_a_file(named: Mapping[str, Option], name: object) -> bool:
    is_dotted = isinstance(name, str) and "." in name
    return is_dotted and isinstance(named.get(str(name).partition(".")[0]), FileOption)


def _with_value(table: object, path: list[str], value: object) -> object:
    if not path:
        return value
    entries = dict(table) if isinstance(table, dict) else {}
    key = next((it for it in entries if _plain(it) == _plain(path[0])), path[0])
    return entries | {key: _with_value(entries.get(key), path[1:], value)}


def _plain(key: object) -> str:
    return folded(str(key)).replace("-", "_")
