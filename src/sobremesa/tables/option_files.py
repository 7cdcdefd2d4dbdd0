"""Files for a game's options, such as boards. A worker reads them and plays their trial games."""

from functools import partial
from typing import Any

from sobremesa.core.options import RuleWarning
from sobremesa.core.spec import GameSpec
from sobremesa.games import spec_of
from sobremesa.tables.errors import TooOften
from sobremesa.tables.workers import NoAnswer, Workers

_QUEUE_SECONDS = 5.0


class OptionFiles:
    def __init__(self) -> None:
        self._workers = Workers()

    async def read(self, spec: GameSpec, name: str, file: bytes) -> dict[str, Any]:
        job = partial(_read, spec.name, spec.file_option(name).name, file)
        try:
            return await self._workers.run(job, _QUEUE_SECONDS)
        except NoAnswer:
            message = "The server has too many files to read just now. Try again soon."
            raise TooOften("too_busy", message) from None

    async def cautions(self, spec: GameSpec, options: dict[str, Any]) -> list[RuleWarning]:
        """They are only advice, so a table does without them if the worker is too busy."""
        if not spec.own_files(options):
            return []
        try:
            return await self._workers.run(partial(_cautions, spec.name, options), _QUEUE_SECONDS)
        except NoAnswer:
            return []

    def close(self) -> None:
        self._workers.close()


def _read(game: str, name: str, file: bytes) -> dict[str, Any]:
    return spec_of(game).options_in(name, file)


def _cautions(game: str, options: dict[str, Any]) -> list[RuleWarning]:
    return spec_of(game).warnings(options)
