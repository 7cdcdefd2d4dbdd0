"""Text from files that people saved with any editor."""

import json

from sobremesa.core.errors import SobremesaError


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
