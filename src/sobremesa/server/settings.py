"""What the operator chose for the app's tables."""

from dataclasses import dataclass, field
from typing import Any

DEFAULT_BOT_DELAY = 1.6


@dataclass(frozen=True)
class Settings:
    bot_delay: float = DEFAULT_BOT_DELAY
    rate_limits: bool = True
    options: dict[str, dict[str, Any]] = field(default_factory=dict)
    """For some games, the options that a new table starts with."""
    keep_days: float | None = None
    """How long a table is kept after its last change. None is for ever."""
    visitors_may_start: bool = False
    """Whether someone who comes through a tunnel may begin a group."""
