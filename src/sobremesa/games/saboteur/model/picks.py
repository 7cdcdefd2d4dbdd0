# Compiled by mypyc.
"""What a miner remembers of a draft, packed into integers."""

from sobremesa.core.shared_log import SharedLog
from sobremesa.games.saboteur.pieces.cards import GOLD_VALUES


def tally_of(cards: list[int]) -> int:
    """Packs up to 15 gold cards into one integer, in which four bits count each value."""
    tally = 0
    for nuggets in cards:
        tally += 1 << 4 * nuggets
    return tally


def cards_in(tally: int) -> list[int]:
    """Unpacks a tally, highest card first."""
    return [nuggets for nuggets in GOLD_VALUES for _ in range(tally >> 4 * nuggets & 15)]


def pick_of(round: int, offer: list[int], taken: int) -> int:
    """Packs what a miner remembers of one turn in a draft."""
    return tally_of(offer) << 4 | round << 2 | taken


def pick_taken(pick: int) -> int:
    return pick & 3


def pick_offer(pick: int) -> list[int]:
    return cards_in(pick >> 4)


def picks_in_round(picks: SharedLog, round: int) -> list[int]:
    return [pick for pick in picks.since() if pick >> 2 & 3 == round]


def drafted_in_round(picks: SharedLog, round: int) -> int:
    return sum([pick_taken(pick) for pick in picks_in_round(picks, round)])
