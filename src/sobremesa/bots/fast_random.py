# Compiled by mypyc.
"""Random numbers for the search, which needs more than `Chance` can make in the time."""

from typing import Final

from mypy_extensions import i64

# Park and Miller's generator. Its products fit in 64 bits, so both builds agree.
MODULUS: Final = 2_147_483_647
_MULTIPLIER: Final = 48_271


class FastRandom:
    def __init__(self, seed: i64) -> None:
        self._last: i64 = seed % (MODULUS - 1) + 1

    def roll(self) -> i64:
        self._last = self._last * _MULTIPLIER % MODULUS
        return self._last

    def below(self, bound: i64) -> i64:
        return self.roll() * bound >> 31

    def fraction(self) -> float:
        return float(self.roll()) / float(MODULUS)


def fraction_for(luck: i64, thing: i64) -> float:
    """Hashes two numbers, each below 2**40, to a fraction from 0 to 1."""
    mixed = (thing * _MULTIPLIER + luck) % MODULUS
    mixed = (mixed * mixed + luck) % MODULUS
    return float(mixed * mixed % MODULUS) / float(MODULUS)
