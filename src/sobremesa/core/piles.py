# Compiled by mypyc.
"""Piles of cards, in which one card may come several times."""

from sobremesa.core.chance import Chance


def without(pile: list[int], removed: list[int]) -> list[int]:
    """The pile less one copy for each card removed, as far as it has them."""
    left = pile.copy()
    for card in removed:
        # Several times faster than `in` and `remove`, once compiled
        for index in range(len(left)):
            if left[index] == card:
                left.pop(index)
                break
    return left


def replaced(items: list[int], index: int, item: int) -> list[int]:
    """A copy with one item changed, for lists that clones and views share."""
    changed = items.copy()
    changed[index] = item
    return changed


def dealt_from(unseen: list[int], count: int, box: list[int], chance: Chance) -> list[int]:
    """So many of the unseen cards. A position may hold more than the box, which makes them up."""
    pile = chance.shuffled(unseen)[:count]
    while len(pile) < count:
        pile.append(chance.pick(box))
    return pile
