"""What is in a game's box. The option `box` names only what differs from the printed game."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import tomli_w

from sobremesa.core.errors import BadData, nearest, quote, suggest
from sobremesa.core.lenient_toml import as_key, as_number, with_keys
from sobremesa.core.options import FileOption, RuleWarning
from sobremesa.core.reading import Field

BOX = "box"
# Each key's number, or its count for each name
Contents = dict[str, Any]

_MOST_KEYS = 200


@dataclass(frozen=True)
class Part:
    """One key of a box. A printed value of None depends on the players or the other options."""

    key: str
    about: str
    printed: int | Mapping[str, int | None] | None
    least: int
    most: int
    aliases: Mapping[str, str] = field(default_factory=dict)

    def read(self, typed: Field) -> int | dict[str, int]:
        if not isinstance(self.printed, Mapping):
            return as_number(typed).number(self.least, self.most)
        counts = with_keys(typed, _MOST_KEYS, lambda name: self._name_in(typed, name))
        named = [name for name in self.printed if counts.has(name)]
        read = {it: as_number(counts.required(it)).number(self.least, self.most) for it in named}
        return {name: count for name, count in read.items() if count != self.printed[name]}

    @cached_property
    def _names(self) -> dict[str, str]:
        """Maps each way to write a name to the name."""
        names = {it: it for it in self.printed} if isinstance(self.printed, Mapping) else {}
        return {as_key(Field(way, BOX)): name for way, name in (names | dict(self.aliases)).items()}

    def _name_in(self, table: Field, typed: Field) -> str:
        key = as_key(replace(typed, value=str(typed.value)) if typed.value in range(10) else typed)
        if key not in self._names:
            near = self._names.get(nearest(key, self._names) or "")
            advice = (
                f"Did you mean {near!r}?"
                if near
                else suggest("", dict.fromkeys(self._names.values()))
            )
            cause = f"there is no key {quote(typed.value)}. {advice}"
            raise table.fault(cause, "unknown_key", value=quote(typed.value), near=near)
        return self._names[key]

    def as_toml(self, value: Any, fixes_all: bool) -> str:
        if isinstance(self.printed, Mapping):
            varying = {it: value[it] for it in value if self.printed[it] is None and not fixes_all}
            fixed = {self.key: {it: value[it] for it in value if it not in varying}}
        elif self.printed is None and not fixes_all:
            varying, fixed = {self.key: value}, {}
        else:
            varying, fixed = {}, {self.key: value}
        about = f"# {self.about}, {self.least} to {self.most}\n"
        return about + tomli_w.dumps(fixed) + textwrap.indent(tomli_w.dumps(varying), "# ")

    def describe(self) -> dict[str, Any]:
        return {"key": self.key, "about": self.about, "min": self.least, "max": self.most}


@dataclass(frozen=True)
class Box:
    """A game's box: its keys, and functions of the number of players and the resolved options."""

    parts: Sequence[Part]
    contents: Callable[[int, Mapping[str, Any]], Contents]
    check: Callable[[int, Contents], None]
    """Raises `unplayable` if so many can't play with it."""
    find_warnings: Callable[[int, Mapping[str, Any], Contents], dict[str, str]]
    """A code and a sentence for each thing that would spoil the game."""

    def option(self) -> FileOption:
        about = "What differs from the pieces of the printed game"
        return FileOption(BOX, about, {}, self._checked)

    def _checked(self, value: object) -> Contents:
        box = with_keys(Field(value, BOX), _MOST_KEYS, as_key)
        box.allow_only([part.key for part in self.parts])
        read = [(it, it.read(box.required(it.key))) for it in self.parts if box.has(it.key)]
        return {part.key: value for part, value in read if value not in ({}, part.printed)}

    def refusal(self, players: int, options: Mapping[str, Any]) -> BadData | None:
        try:
            self.check(players, self.contents(players, options))
        except BadData as error:
            return error
        return None

    def warnings(self, counts: Sequence[int], options: Mapping[str, Any]) -> list[RuleWarning]:
        """Lists the box's warnings, each with its player counts unless it holds for all."""
        found: dict[str, tuple[str, list[int]]] = {}
        for players in counts:
            listed = {"unplayable": "It has too few pieces."}
            if self.refusal(players, options) is None:
                listed = self.find_warnings(players, options, self.contents(players, options))
            for code, words in listed.items():
                found.setdefault(code, (words, []))[1].append(players)
        return [
            _warning(code, words, some if len(some) < len(counts) else [])
            for code, (words, some) in found.items()
        ]

    def as_toml(self, contents: Contents, fixes_all: bool) -> str:
        """Writes the contents as a file with comments.

        Unless `fixes_all`, a count that depends on the players or the options is commented out.
        """
        # In TOML, a plain key would otherwise belong to the table above it.
        parts = sorted(self.parts, key=lambda it: isinstance(it.printed, Mapping))
        return "\n".join(part.as_toml(contents[part.key], fixes_all) for part in parts)


def _warning(code: str, words: str, players: list[int]) -> RuleWarning:
    when = f", with {' or '.join(map(str, players))} players" if players else ""
    return RuleWarning(f"box_{code}", f"About this box{when}: {words}", {"players": players})


def merged(parts: Sequence[Part], usual: Contents, box: Contents) -> Contents:
    """Merges the printed counts, the usual ones for this table, and the box's changes."""
    contents: Contents = {}
    for part in parts:
        if isinstance(part.printed, Mapping):
            contents[part.key] = {
                **part.printed,
                **usual.get(part.key, {}),
                **box.get(part.key, {}),
            }
        else:
            contents[part.key] = box.get(part.key, usual.get(part.key, part.printed))
    return contents


def unplayable(key: str, cause: str, fault: str, **values: object) -> BadData:
    return BadData(BOX, key, cause, fault=fault, **values)


def check_total(key: str, counts: Mapping[str, int], most: int) -> None:
    if (found := sum(counts.values())) > most:
        cause = f"these add up to {found}, and the limit is {most}."
        raise unplayable(key, cause, "too_many", found=found, most=most)
