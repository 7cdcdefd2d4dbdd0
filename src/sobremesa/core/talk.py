"""What players say at a table. It reaches bots beside the view, and is no part of the rules."""

from typing import NamedTuple


class Claim(NamedTuple):
    """A statement by `seat` that `subject`, such as a goal or a player, is `says`.

    It may be a lie.
    """

    seat: int
    at: int
    """How many events the game had had by then."""
    subject: str
    says: str
