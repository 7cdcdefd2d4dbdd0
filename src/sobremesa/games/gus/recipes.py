# Compiled by mypyc.
"""Recipes, each one integer that keeps its ingredients' order, and the ways to pay for them."""

from functools import lru_cache
from typing import Final

from sobremesa.games.gus.crystals import (
    MOST_COLOURS,
    colours_in,
    common_part,
    count_of,
    one,
    size_of,
)

# The ingredient that any one crystal pays for. The others are colours.
ANY: Final = MOST_COLOURS
# With this many, a recipe has at most about 7,000 ways to pay.
MOST_INGREDIENTS: Final = 5


def recipe_of(ingredients: list[int]) -> int:
    return sum([(ingredient + 1) << 3 * place for place, ingredient in enumerate(ingredients)])


def ingredients_of(recipe: int) -> list[int]:
    ingredients = []
    while recipe:
        ingredients.append((recipe & 7) - 1)
        recipe >>= 3
    return ingredients


def coloured_part(recipe: int) -> int:
    heap = 0
    while recipe:
        ingredient, recipe = (recipe & 7) - 1, recipe >> 3
        heap += 0 if ingredient == ANY else one(ingredient)
    return heap


def length_of(recipe: int) -> int:
    return (recipe.bit_length() + 2) // 3


def price_of(recipe: int, held: int) -> int:
    """Counts the fewest crystals that pay: one an ingredient, and one more for each not held."""
    wanted = coloured_part(recipe)
    return length_of(recipe) + size_of(wanted - common_part(wanted, held))


def pays_for(recipe: int, payment: int) -> bool:
    return price_of(recipe, payment) <= size_of(payment) <= price_of(recipe, 0)


@lru_cache(maxsize=2048)
def ways_to_pay(recipe: int, held: int) -> list[int]:
    """Lists the payments, cheapest first. The list is cached, so don't change it.

    At one price, those that leave the most even mix of colours come first.
    """
    if size_of(held) < price_of(recipe, held):
        return []
    dearest = price_of(recipe, 0)
    # Each part of the hand so far: its size, how uneven a mix it leaves, and itself
    parts = [(0, 0, 0)]
    for colour in colours_in(held):
        have = count_of(held, colour)
        parts = [
            (size + n, unevenness + (have - n) * (have - n), heap + n * one(colour))
            for size, unevenness, heap in parts
            for n in range(min(have, dearest - size) + 1)
        ]
    return [heap for _, _, heap in sorted([it for it in parts if pays_for(recipe, it[2])])]
