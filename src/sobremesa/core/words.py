"""Words that people type, and words for them to read."""

import unicodedata


def count_in(word: str) -> int | None:
    """The number that a word of plain digits stands for."""
    return int(word) if word.isascii() and word.isdigit() and len(word) < 10 else None


def folded(text: str) -> str:
    """Without accents, capitals, invisible marks or stray spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join([each for each in letters if unicodedata.category(each) not in ("Mn", "Cf")])
    return " ".join(unicodedata.normalize("NFC", plain.casefold()).split())


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
