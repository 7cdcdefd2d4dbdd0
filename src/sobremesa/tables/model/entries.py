"""One thing that happened at a table. Stored logs are replayed, so a kind keeps its shape."""

from typing import Any, Literal, NamedTuple

Kind = Literal[
    # The table and its group
    "options", "settings", "game", "series", "group_name", "start", "rematch",
    # Who is there
    "join", "bot", "remove", "place", "profile", "host", "forget",
    # Who plays a seat
    "stand_in", "return", "offer", "take_over",
    # Play. A chat line becomes `erased` when its speaker is forgotten.
    "move", "talk", "erased", "reminder",
]  # fmt: skip


class Entry(NamedTuple):
    kind: Kind
    body: dict[str, Any]
    at: float = 0.0
    """When it was logged, in seconds since 1970."""
