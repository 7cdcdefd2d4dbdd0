"""Words that people type, and words for them to read."""

import re
import unicodedata

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def count_in(word: str) -> int | None:
    """Returns the number that a word of plain digits stands for."""
    return int(word) if word.isascii() and word.isdigit() and len(word) < 10 else None


def folded(text: str) -> str:
    """Removes accents, capitals, invisible marks and stray spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join([each for each in letters if unicodedata.category(each) not in ("Mn", "Cf")])
    return " ".join(unicodedata.normalize("NFC", plain.casefold()).split())


def printable(text: str) -> str:
    """Puts a question mark for each character that a terminal would obey, or UTF-8 can't hold."""
    return _CONTROLS.sub("?", text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
