"""What players say at a table. It reaches bots beside the view, and is no part of the rules."""

from typing import NamedTuple


class Claim(NamedTuple):
    """After `ply` moves, `seat` said that `subject` (a goal, a player) is `says`. It may lie."""

    seat: int
    ply: int
    subject: str
    says: str
