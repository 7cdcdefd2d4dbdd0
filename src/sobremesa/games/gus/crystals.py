# Compiled by mypyc.
"""A heap of crystals in one integer, so heaps add up. A colour is its clearing's index."""

from typing import Final

MOST_COLOURS: Final = 6
MOST_OF_A_COLOUR: Final = 12


def one(colour: int) -> int:
    return 1 << 4 * colour


def count_of(heap: int, colour: int) -> int:
    return heap >> 4 * colour & 15


def size_of(heap: int) -> int:
    size = 0
    while heap:
        size += heap & 15
        heap >>= 4
    return size


def colours_in(heap: int) -> list[int]:
    return [colour for colour in range(MOST_COLOURS) if count_of(heap, colour)]


def common_part(heap: int, other: int) -> int:
    """Returns the crystals that both heaps have."""
    common, colour_bits = 0, 15
    for _ in range(MOST_COLOURS):
        common += min(heap & colour_bits, other & colour_bits)
        colour_bits <<= 4
    return common


def heap_of(colours: list[int]) -> int:
    return sum([one(colour) for colour in colours])
