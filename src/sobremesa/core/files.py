"""Text from files that people saved with any editor."""

import json
import re
from itertools import accumulate
from pathlib import Path
from typing import Any

from sobremesa.core.errors import SobremesaError, quote

# A record that begins from a position nests about seven deep.
MAX_NESTING = 32
_STRINGS_AND_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[^"\[\]{}]++', re.DOTALL)


def first_bytes(file: Path, count: int) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(count)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SobremesaError("bad_file", f"Can't read it: {cause}.") from None


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        place = error.start
    if encoding == "utf-8":
        try:
            return data.decode("cp1252")
        except UnicodeDecodeError as error:
            place = error.start
    raise SobremesaError("bad_file", f"It is not text: see byte {place}.")


def is_nested_too_deeply(data: bytes) -> bool:
    """Of JSON, without parsing it."""
    if data.count(b"[") + data.count(b"{") <= MAX_NESTING:
        return False
    text = data.decode(json.detect_encoding(data), errors="replace")
    brackets = _STRINGS_AND_ALL_BUT_BRACKETS.sub("", text)
    return MAX_NESTING + 1 in accumulate(1 if each in "[{" else -1 for each in brackets)


def json_in(data: bytes) -> Any:
    if is_nested_too_deeply(data):
        raise SobremesaError("bad_file", "It is nested too deeply to be a record.")
    try:
        return json.loads(decode_text(data), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        cause = f"Not JSON at line {error.lineno}, column {error.colno}: {error.msg}."
    except ValueError:
        cause = "It holds a number too long to read."
    raise SobremesaError("bad_file", cause)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise SobremesaError("bad_file", f"The key {quote(key)} appears twice.")
        found[key] = value
    return found
