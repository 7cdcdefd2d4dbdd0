"""Text from files that people saved with any editor."""

import json
import re
from contextlib import suppress
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

from sobremesa.core.errors import SobremesaError, quote

# A record that begins from a position nests about seven deep.
MAX_NESTING = 32
# Strings, commas and brackets. The longest record has 2 million, and each can cost 100 bytes.
MAX_JSON_PIECES = 2_500_000

_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# What editors use for our languages. Among all encodings, a lone accent is often misread.
_TOML_ENCODINGS = (*_UNICODE, "cp1252", "cp1250", "iso8859-2", "mac-roman")
# Among a record's moves, one name is too little to tell even those apart: Núñez would be Núńez.
_RECORD_ENCODINGS = (*_UNICODE, "cp1252")
_STRING = r'"(?:[^"\\]++|\\.?)*+"?'
_JSON_PIECE = re.compile(rf"{_STRING}|[,\[\]{{}}]", re.DOTALL)
_ALL_BUT_BRACKETS = re.compile(rf'{_STRING}|[^"\[\]{{}}]++', re.DOTALL)


def first_bytes(file: Path, count: int) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(count)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SobremesaError("bad_file", f"Can't read it: {cause}.") from None


def decode_text(data: bytes, encodings: tuple[str, ...] = _TOML_ENCODINGS) -> str:
    # Imported here, since most programs read no file.
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=encodings)
    with suppress(UnicodeDecodeError):
        if found["encoding"] is not None:
            return data.decode(found["encoding"])
    raise SobremesaError("bad_file", "It is not text. Save it as plain text, in UTF-8.")


def is_nested_too_deeply(text: str) -> bool:
    """Says whether JSON text nests too deeply, without parsing it."""
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    return MAX_NESTING + 1 in accumulate(1 if each in "[{" else -1 for each in brackets)


def has_too_many_pieces(text: str) -> bool:
    """Says whether JSON text holds too many values, without parsing it."""
    return len(text) > MAX_JSON_PIECES and any(
        islice(_JSON_PIECE.finditer(text), MAX_JSON_PIECES, None)
    )


def json_in(data: bytes) -> Any:
    text = decode_text(data, _RECORD_ENCODINGS)
    if has_too_many_pieces(text):
        raise SobremesaError("bad_file", "It holds too many values to be a record.")
    if is_nested_too_deeply(text):
        raise SobremesaError("bad_file", "It is nested too deeply to be a record.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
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
