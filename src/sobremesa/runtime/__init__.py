"""The outside world that the app is handed: a clock, runners for its jobs, and new seeds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from sobremesa.core.chance import fresh_seed
from sobremesa.runtime.clock import Clock
from sobremesa.runtime.pacing import Pacer
from sobremesa.runtime.runners import Runners


@dataclass(frozen=True)
class Runtime:
    """By default it has real time and secret seeds, and needs no thread or process."""

    clock: Clock = field(default_factory=Clock)
    runners: Runners = field(default_factory=Runners)
    new_seed: Callable[[], str] = fresh_seed
    """Gives the seed of each new table."""

    @cached_property
    def pacer(self) -> Pacer:
        return Pacer(self.clock)
