"""Names and chat lines, as people type them."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from sobremesa.core.errors import SobremesaError

MAX_NAME_LENGTH = 40
_BOT_NAMES = (
    *("Churro", "Olive", "Flan", "Pickle", "Paprika", "Waffle"),
    *("Fig", "Mango", "Truffle", "Nacho", "Ginger", "Biscuit"),
)
# Control characters, lone surrogates and line breaks
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
# Spaces, and marks that take no room
_UNSEEN = {"Zs", "Cf"}
_UNSEEN_NAMES = ("VARIATION SELECTOR", "FILLER", "GRAPHEME JOINER", "PATTERN BLANK")


def checked_name(typed: str) -> str:
    return checked_line(typed, "name", MAX_NAME_LENGTH)


def checked_line(typed: str, kind: str, most: int) -> str:
    """Returns a name or a chat line without the spaces around it, or refuses it."""
    line, noun = typed.strip(), "A name" if kind == "name" else "A message"
    if len(line) > most:
        raise SobremesaError(f"{kind}_too_long", f"{noun} has at most {most} characters.", max=most)
    categories = {unicodedata.category(character) for character in line}
    if categories & _UNPRINTABLE:
        raise SobremesaError(f"{kind}_unprintable", f"{noun} can't hold control characters.")
    if categories <= _UNSEEN:
        raise SobremesaError(f"{kind}_missing", f"{noun} needs at least one visible character.")
    return line


class NamesInUse:
    def __init__(self, names: Iterable[str] = ()) -> None:
        self._as_read = set(map(_as_read, names))
        self._last_number: dict[str, int] = {}

    def __contains__(self, name: str) -> bool:
        return _as_read(name) in self._as_read

    def take(self, name: str) -> str:
        """Takes a name into use. It gets a number after it if it reads like another."""
        taken = name
        while taken in self:
            self._last_number[name] = number = self._last_number.get(name, 1) + 1
            taken = f"{name[: MAX_NAME_LENGTH - len(f' {number}')].rstrip()} {number}"
        self._as_read.add(_as_read(taken))
        return taken


def bot_name(taken: Iterable[str]) -> str:
    names = NamesInUse(taken)
    return next((name for name in _BOT_NAMES if name not in names), None) or names.take("Bot")


@lru_cache(maxsize=4096)
def _as_read(name: str) -> str:
    """Returns a form that is the same for any letter case, Unicode form or spacing."""
    seen = "".join(filter(_is_seen, unicodedata.normalize("NFKD", name)))
    return unicodedata.normalize("NFKC", seen.casefold())


def _is_seen(character: str) -> bool:
    name = unicodedata.name(character, "")
    is_unseen = any(part in name for part in _UNSEEN_NAMES)
    return not is_unseen and unicodedata.category(character) not in _UNSEEN
