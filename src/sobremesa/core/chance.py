# Compiled by mypyc.
"""Seeded chance. Stored games replay through it, so its output must never change."""

import secrets
from hashlib import blake2b
from typing import Final, TypeVar

from mypy_extensions import i64

from sobremesa.core.errors import SobremesaError, quote

T = TypeVar("T")

MAX_SEED_LENGTH: Final = 200
_SEED_LIMIT: Final = 10 ** (MAX_SEED_LENGTH - 1)
_BLOCK_BYTES: Final = 64


def fresh_seed() -> str:
    return str(secrets.randbits(128))


def seed_text(seed: object) -> str:
    """Returns the seed as records hold it, so that 7 and "7" are one. None gives a fresh seed."""
    if seed is None:
        return fresh_seed()
    if type(seed) is int and abs(seed) < _SEED_LIMIT:
        return str(seed)
    if isinstance(seed, str):
        if 0 < len(seed) <= MAX_SEED_LENGTH and seed.isprintable():
            return seed
    elif not isinstance(seed, bool) and hasattr(seed, "__index__"):
        number: int = seed.__index__()
        if abs(number) < _SEED_LIMIT:
            return str(number)
    raise SobremesaError(
        "bad_seed",
        f"A seed is a whole number or a text of up to {MAX_SEED_LENGTH} characters, "
        f"not {quote(seed)}.",
    )


class Chance:
    """The random stream of one seed for one purpose: BLAKE2b of both and a block counter."""

    def __init__(self, seed: str, purpose: str) -> None:
        self._key = f"{seed}\n{purpose}\n"
        self._blocks = 0
        self._block = b""
        self._used: i64 = _BLOCK_BYTES

    def _refill(self) -> None:
        self._block = blake2b((self._key + str(self._blocks)).encode()).digest()
        self._blocks += 1
        self._used = 0

    def _byte(self) -> i64:
        if self._used == _BLOCK_BYTES:
            self._refill()
        self._used += 1
        return self._block[self._used - 1]

    def below(self, bound: i64) -> i64:
        """Draws a number from 0 to bound - 1, each equally likely."""
        while True:
            drawn = self._byte()
            span: i64 = 256
            while span < bound:
                drawn = drawn * 256 + self._byte()
                span *= 256
            number = drawn % bound
            # The last run of numbers in the span is cut short, and would favour the low ones.
            if drawn - number + bound <= span:
                return number

    def fraction(self) -> float:
        """Draws a number from 0 up to, but not including, 1."""
        return self.below(65536) / 65536

    def pick(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: list[T]) -> list[T]:
        mixed = items.copy()
        last: i64
        for last in range(len(mixed) - 1, 0, -1):
            other = self.below(last + 1)
            held = mixed[last]
            mixed[last] = mixed[other]
            mixed[other] = held
        return mixed
