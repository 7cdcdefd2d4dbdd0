"""Who sits at a table."""

from typing import NamedTuple


class Member(NamedTuple):
    """A person or a bot. Seats close up when someone leaves the lobby, but an id stays."""

    id: int
    name: str
    token_hash: str | None = None
    level: str | None = None
    """With a token too, a bot is standing in for that person."""
    bot_seed: str | None = None
    is_offered: bool = False
    """A newcomer may take the seat over."""
    wins: int = 0
    """In the group's earlier games."""


class Attendance(NamedTuple):
    """Who is here, by token hash. It is no part of the log."""

    connected: frozenset[str] = frozenset()
    gone: frozenset[str] = frozenset()
    """Those who have given no sign of life for a while."""
