# Compiled by mypyc.
"""The gold cards, and who is paid what."""

from typing import Final

from sobremesa.games.saboteur.model.state import PublicState
from sobremesa.games.saboteur.pieces.roles import MINER, SELFISH

SELFISH_PAY: Final = 4
_LARGEST_DRAFT: Final = 9


def saboteurs_pay(saboteurs: int) -> int:
    """Returns the nuggets for each saboteur when the gold stays buried."""
    if saboteurs == 1:
        return 4
    return 3 if saboteurs <= 3 else 2


def after_paying(gold_deck: list[int], payouts: list[int]) -> list[int]:
    """Returns the gold deck once each seat has taken the highest cards that it is still owed."""
    left = gold_deck.copy()
    for payout in payouts:
        owed = payout
        # Nobody is paid with an empty card.
        for nuggets in range(3, 0, -1):
            for index in range(len(left) - 1, -1, -1):
                if nuggets > owed:
                    break
                if left[index] == nuggets:
                    owed -= left.pop(index)
    return left


def drafting_miners(public: PublicState, roles: list[int], first: int) -> list[int]:
    """Returns the seats that take part in the draft, counter-clockwise from `first`."""
    players = public.setup.players
    seats = [(first - step) % players for step in range(players)]
    left_out = public.effects if public.setup.competitive else [0] * players
    return [seat for seat in seats if roles[seat] == MINER and not left_out[seat]]


def draft_size(public: PublicState, roles: list[int], miners: int) -> int:
    if public.setup.gold_per_miner or miners == 0:
        return miners
    return min(public.setup.players, _LARGEST_DRAFT) - roles.count(SELFISH)


def round_and_round(miners: list[int], cards: int) -> list[int]:
    return [miners[pick % len(miners)] for pick in range(cards)]
