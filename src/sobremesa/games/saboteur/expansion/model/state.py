# Compiled by mypyc.
"""What Saboteur 2 keeps in the slots `added` of a game's state. None of it is ever changed."""

from typing import Final, NamedTuple, cast

from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.model.state import PHASE_NAMES, Dwarf, Outcome, PublicState, State

PHASE_NAMES.append("theft")
THEFTS: Final = 3

# Kinds of event, after the base game's, and what the payload holds
CLEARED: Final = 7  # the effect
STOLE: Final = 8  # the victim
# The same for notes
INSPECTED: Final = 7  # a role
GAVE: Final = 8  # a card
GOT: Final = 9  # a card


class InPlainSight(NamedTuple):
    # The seats with a theft card, oldest first
    thieves: tuple[int, ...] = ()
    # The seats whose roles have been swapped. It is kept only where saboteurs know each other.
    swapped: tuple[int, ...] = ()


class OutOfTheRound(NamedTuple):
    set_aside: list[int]
    dropped_roles: list[int]


class GivenHand(NamedTuple):
    """What a seat remembers of a hand that it gave away."""

    holder: int
    # Those not seen played since. Some may have been discarded.
    cards: list[int]
    # How many of them the holder still has
    at_least: int
    at_most: int


class Memory(NamedTuple):
    """What inspections and swaps have shown one seat this round."""

    # The seats whose present roles it has seen
    inspected: tuple[int, ...] = ()
    # Roles that it knows to have been swapped away
    dropped_roles: tuple[int, ...] = ()
    given_hands: tuple[GivenHand, ...] = ()
    # Cards that it gave away, and knows to have been discarded since
    lost_cards: tuple[int, ...] = ()


class Verdict(NamedTuple):
    """Why each seat is paid what it is."""

    # The cells from the start or a ladder to the gold; empty where there is no such way
    route: list[int]
    blue_route: list[int]
    green_route: list[int]
    winning_roles: list[int]
    winners: list[int]
    trapped: list[int]
    # For each winner, before the boss's and the profiteer's cuts
    share: int
    crystals: int
    # Each thief with their victim
    thefts: tuple[tuple[int, int], ...] = ()


_NOTHING_IN_SIGHT: Final = InPlainSight()
BLANK_MEMORY: Final = Memory()


def in_plain_sight(public: PublicState) -> InPlainSight:
    return _NOTHING_IN_SIGHT if public.added is None else cast(InPlainSight, public.added)


def show(public: PublicState, thieves: list[int], swapped: list[int]) -> None:
    """In its one form, so that equal states make equal views."""
    sight = InPlainSight(tuple(thieves), tuple(sorted(set(swapped))))
    public.added = sight if thieves or swapped else None


def out_of_the_round(state: State) -> OutOfTheRound:
    return cast(OutOfTheRound, state.added)


def memory_of(dwarf: Dwarf | None) -> Memory:
    return BLANK_MEMORY if dwarf is None or dwarf.added is None else cast(Memory, dwarf.added)


def verdict_of(outcome: Outcome) -> Verdict:
    return cast(Verdict, outcome.added)


def cards_set_aside(setup: Setup) -> int:
    count: int = setup.box["set_aside"]
    return count
