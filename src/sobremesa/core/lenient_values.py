"""Keys, names and numbers as people type them, in a board or a box."""

import re
from collections.abc import Callable
from dataclasses import replace

from sobremesa.core.errors import quote
from sobremesa.core.reading import Field
from sobremesa.core.words import folded

LONGEST_TEXT = 200


def tidy(typed: Field) -> str:
    if len(typed.text()) > LONGEST_TEXT:
        raise typed.fault(f"a text has at most {LONGEST_TEXT} characters.", "too_long")
    return folded(typed.text())


def as_key(typed: Field) -> str:
    """With no difference between a space, a hyphen and an underscore."""
    return re.sub(r"[ -]", "_", tidy(typed))


def with_keys(table: Field, most: int, name_of: Callable[[Field], str]) -> Field:
    """Refuses two keys that differ only in how they are typed: either might be meant."""
    found: dict[str, tuple[object, object]] = {}
    for key, value in table.entries(most):
        name = name_of(key)
        if name in found:
            raise table.fault(
                f"{quote(found[name][0])} and {quote(key.value)} are the same key.",
                "same_key",
                one=quote(found[name][0]),
                other=quote(key.value),
            )
        found[name] = key.value, value.value
    return replace(table, value={name: value for name, (_, value) in found.items()})


def as_number(typed: Field) -> Field:
    """With a number in place of a text of digits, such as "6", or of 6.0."""
    value = typed.value
    if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,9}", tidy(typed)):
        return replace(typed, value=int(tidy(typed)))
    if isinstance(value, float) and value.is_integer():
        return replace(typed, value=int(value))
    return typed


def as_flag(typed: Field) -> Field:
    """With true or false in place of that word in quotes."""
    word = tidy(typed) if isinstance(typed.value, str) else ""
    return replace(typed, value=word == "true") if word in ("true", "false") else typed
