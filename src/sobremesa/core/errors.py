"""The errors that bad input causes. Each has a code and parameters that a screen can translate."""

import difflib
import reprlib
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Final, Self


class SobremesaError(Exception):
    """The base of every error that bad input causes."""

    def __init__(self, code: str, message: str, **params: object) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.params = params

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses have their own arguments, so unpickling must go round __init__.
        return Exception.__new__, (type(self),), {**vars(self), "args": self.args}


class Refusal(StrEnum):
    """The base of a game's reasons to refuse a move. A member is its code and its sentence."""

    sentence: str

    def __new__(cls, code: str, sentence: str = "") -> Self:
        member = str.__new__(cls, code)
        member._value_ = code
        member.sentence = sentence
        return member


class CommonReason(Refusal):
    MALFORMED = "malformed", "that is not a move in this game"
    GAME_OVER = "game_over", "the game is over"


# A rule answers with a number, since a list of moves asks it hundreds of times, and compiled code
# is slow to fetch an enum's member. A game's `REASONS` has the refusal for each number.
LEGAL: Final = 0
GAME_OVER: Final = 1


class IllegalMove(SobremesaError):
    """A move that the rules refuse. `reason` names the rule."""

    def __init__(self, reason: Refusal, move: object) -> None:
        super().__init__(
            "illegal_move", f"Can't play {quote(move)}: {reason.sentence}.", reason=reason.value
        )
        self.reason = reason
        self.move = move


class MalformedMove(IllegalMove):
    """Something that would be a move in no position of this game."""

    def __init__(self, move: object) -> None:
        super().__init__(CommonReason.MALFORMED, move)


class BadData(SobremesaError):
    """A position, record or board that can't be used. `place` says where in it the fault is.

    Where people are likely to meet it on a screen, the details name the `fault` and its values.
    """

    def __init__(self, kind: str, place: str, cause: str, **details: object) -> None:
        where = f" at {place}" if place else ""
        super().__init__(f"bad_{kind}", f"Bad {kind}{where}: {cause}", place=place, **details)
        self.place = place
        self.cause = cause


class _ShortRepr(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print integers of thousands of digits.
        return super().repr_int(x, level) if x.bit_length() < 1000 else "a huge number"


_SHORT = _ShortRepr()
_SHORT.maxstring = 60
_SHORT.maxlevel = 2


def quote(value: object) -> str:
    """Makes someone's input short and printable enough for a message."""
    return _SHORT.repr(value)


def suggest(typed: object, choices: Iterable[str]) -> str:
    """Writes a sentence with the nearest right spelling, or else with all the choices."""
    known = list(choices)
    near = nearest(typed, known)
    return f"Did you mean {near!r}?" if near else f"Choose from: {', '.join(known)}."


def nearest(typed: object, choices: Iterable[str]) -> str | None:
    near = (
        difflib.get_close_matches(typed[:60], list(choices), n=1) if isinstance(typed, str) else []
    )
    return near[0] if near else None
