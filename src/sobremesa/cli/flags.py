"""Flags that several commands take."""

import json
import re
from typing import Annotated

import typer

from sobremesa.core.errors import SobremesaError, quote
from sobremesa.lab.rule_sets import MOST_VALUES

_RANGE = re.compile(r"\s*([0-9]{1,12})\s*(?:-|–|\.\.)\s*([0-9]{1,12})\s*")

Database = Annotated[
    str | None,
    typer.Option(
        envvar="SOBREMESA_DATABASE",
        metavar="PATH-OR-URL",
        help="An SQLite file, or postgresql://... By default, a file in your data folder.",
    ),
]


def key_and_text(typed: str) -> tuple[str, str]:
    key, equals, text = typed.partition("=")
    if not equals:
        raise SobremesaError("bad_flag", f"--option takes KEY=VALUE, not {quote(typed)}.")
    return key.strip(), text


def values_in(text: str) -> list[object]:
    """A comma parts two values, unless it is within brackets. `6-9` is four values."""
    values: list[object] = []
    for part in re.split(r",(?![^\[\]{}]*+[\]}])", text):
        ends = _RANGE.fullmatch(part)
        values += [value_in(part)] if ends is None else _range_of(part, ends)
        if len(values) > MOST_VALUES:
            raise SobremesaError("bad_flag", f"An option takes at most {MOST_VALUES:,} values.")
    return values


def _range_of(typed: str, ends: re.Match[str]) -> range:
    least, most = int(ends[1]), int(ends[2])
    if most < least:
        message = f"A range runs upward, as in {most}-{least}, so not {quote(typed)}."
        raise SobremesaError("bad_flag", message)
    return range(least, most + 1)[: MOST_VALUES + 1]


def value_in(text: str) -> object:
    try:
        return json.loads(text.lower())
    except (ValueError, RecursionError):
        return text.strip()
