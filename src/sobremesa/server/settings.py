"""What the operator chose."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

DEFAULT_BOT_DELAY = 1.6


@dataclass(frozen=True)
class Settings:
    database: str | Path
    public_url: str | None = None
    lan_url: str | None = None
    """Where phones reach this server, if they can."""
    bot_delay: float = DEFAULT_BOT_DELAY
    rate_limits: bool = True
    options: dict[str, dict[str, Any]] = field(default_factory=dict)
    """For some games, the options that a new table starts with."""
