# Compiled by mypyc.
"""How a seat keeps track of the roles that it saw, and of the hands that it gave away."""

from typing import Final

from sobremesa.core.piles import without
from sobremesa.games.saboteur.expansion.model.state import (
    BLANK_MEMORY,
    ExpansionDwarf,
    GivenHand,
    Memory,
    has_memories,
    memory_of,
)
from sobremesa.games.saboteur.model.state import Dwarf, State

FACE_DOWN: Final = -1


def remember(
    dwarf: Dwarf,
    inspected: list[int],
    dropped_roles: list[int],
    given_hands: list[GivenHand],
    lost: list[int],
) -> None:
    """Stores a memory in its one form, so that equal memories make equal views."""
    kept = sorted([given for given in given_hands if given.cards])
    memory = Memory(
        tuple(sorted(set(inspected))),
        tuple(sorted(dropped_roles)),
        tuple(kept),
        tuple(sorted(lost)),
    )
    assert isinstance(dwarf, ExpansionDwarf)
    dwarf.memory = None if memory == BLANK_MEMORY else memory


def _remember_roles(dwarf: Dwarf, inspected: list[int], newly_dropped: list[int]) -> None:
    was = memory_of(dwarf)
    dropped = [*was.dropped_roles, *newly_dropped]
    remember(dwarf, inspected, dropped, list(was.given_hands), list(was.lost_cards))


def see_role(dwarf: Dwarf, seat: int) -> None:
    _remember_roles(dwarf, [*memory_of(dwarf).inspected, seat], [])


def forget_role(dwarf: Dwarf, seat: int, newly_dropped: list[int]) -> None:
    inspected = [other for other in memory_of(dwarf).inspected if other != seat]
    _remember_roles(dwarf, inspected, newly_dropped)


def see_role_dropped(state: State, target: int) -> None:
    """Notes a dropped role for its holder, and for those who had inspected it."""
    for seat, dwarf in enumerate(state.dwarves):
        if seat == target or target in memory_of(dwarf).inspected:
            forget_role(dwarf, target, [state.dwarves[target].role])


def _remember_hands(dwarf: Dwarf, given_hands: list[GivenHand], newly_lost: list[int]) -> None:
    was = memory_of(dwarf)
    remember(
        dwarf,
        list(was.inspected),
        list(was.dropped_roles),
        given_hands,
        [*was.lost_cards, *newly_lost],
    )


def see_cards_leave(state: State, card: int, count: int) -> None:
    """Updates memories as the seat to move is about to play a card, or discard some FACE_DOWN."""
    mover = state.public.to_move
    for dwarf in state.dwarves:
        if has_memories(dwarf) and _follows(memory_of(dwarf), mover):
            left = len(state.mover().hand) - count
            given_hands = [
                _after_leaving(given, card, count, left) if given.holder == mover else given
                for given in memory_of(dwarf).given_hands
            ]
            _remember_hands(dwarf, given_hands, [])


def _follows(memory: Memory, holder: int) -> bool:
    for given in memory.given_hands:
        if given.holder == holder:
            return True
    return False


def _after_leaving(given: GivenHand, card: int, count: int, left: int) -> GivenHand:
    cards = without(given.cards, [card])
    may_be_gone = count if card == FACE_DOWN or card in given.cards else 0
    at_most = min(given.at_most, len(cards), left)
    return GivenHand(
        given.holder, cards, min(at_most, max(0, given.at_least - may_be_gone)), at_most
    )


def see_hands_swapped(state: State, one: int, other: int) -> None:
    """Updates memories just after the two seats have exchanged their hands."""
    for seat, dwarf in enumerate(state.dwarves):
        given_hands: list[GivenHand] = []
        lost: list[int] = []
        for given in memory_of(dwarf).given_hands:
            holder = (
                other if given.holder == one else one if given.holder == other else given.holder
            )
            if holder == seat:
                lost = without(given.cards, list(dwarf.hand))
            else:
                given_hands.append(GivenHand(holder, given.cards, given.at_least, given.at_most))
        if seat == one or seat == other:
            partner = one + other - seat
            cards = list(state.dwarves[partner].hand)
            given_hands.append(GivenHand(partner, cards, len(cards), len(cards)))
        _remember_hands(dwarf, given_hands, lost)
