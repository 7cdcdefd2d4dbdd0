"""Table codes, players' tokens and players' names."""

import hashlib
import secrets
import unicodedata
from collections.abc import Collection

from sobremesa.core.errors import SobremesaError

MAX_NAME_LENGTH = 40
CODE_LENGTH = 5
# No vowels, so that a code spells no word, and nothing that looks like a digit
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
_BOT_NAMES = (
    *("Churro", "Olive", "Flan", "Pickle", "Paprika", "Waffle"),
    *("Fig", "Mango", "Truffle", "Nacho", "Ginger", "Biscuit"),
)
# Control characters, lone surrogates and line breaks
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}


def fresh_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def tidy_code(typed: str) -> str:
    return typed.strip().upper()


def could_be_code(code: str) -> bool:
    return len(code) == CODE_LENGTH and code.isascii() and code.isalpha()


def fresh_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> str:
    """A token is random and long, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def checked_name(typed: str) -> str:
    return checked_line(typed, "name", MAX_NAME_LENGTH)


def checked_line(typed: str, kind: str, most: int) -> str:
    """A name or a chat line as typed, less the spaces around it."""
    line, noun = typed.strip(), "A name" if kind == "name" else "A message"
    if len(line) > most:
        raise SobremesaError(f"{kind}_too_long", f"{noun} has at most {most} characters.", max=most)
    categories = {unicodedata.category(character) for character in line}
    if categories & _UNPRINTABLE:
        raise SobremesaError(f"{kind}_unprintable", f"{noun} can't hold control characters.")
    if categories <= {"Zs", "Cf"}:
        raise SobremesaError(f"{kind}_missing", f"{noun} needs at least one visible character.")
    return line


def bot_name(taken: Collection[str]) -> str:
    return next((name for name in _BOT_NAMES if name not in taken), f"Bot {len(taken) + 1}")
