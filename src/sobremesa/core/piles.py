# Compiled by mypyc.
"""Piles of cards, in which one card may come several times."""

from sobremesa.core.chance import Chance


def without(pile: list[int], removed: list[int]) -> list[int]:
    """Returns the pile less one copy for each card removed, as far as it has them."""
    left = pile.copy()
    for card in removed:
        # Several times faster than `in` and `remove`, once compiled
        for index in range(len(left)):
            if left[index] == card:
                left.pop(index)
                break
    return left


def replaced(items: list[int], index: int, item: int) -> list[int]:
    """Returns a copy with one item changed, for lists that clones and views share."""
    changed = items.copy()
    changed[index] = item
    return changed


def dealt_from(unseen: list[int], count: int, box: list[int], chance: Chance) -> list[int]:
    """Deals so many unseen cards, and makes up any shortfall, as in a position, from the box."""
    pile = chance.shuffled(unseen)[:count]
    while len(pile) < count:
        pile.append(chance.pick(box))
    return pile
