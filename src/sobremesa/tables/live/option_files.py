"""Files for a game's options, such as boards. A worker reads them and plays their trial games."""

from functools import partial
from typing import Any

from sobremesa.core.options import RuleWarning
from sobremesa.core.spec import GameSpec
from sobremesa.games import spec_of
from sobremesa.runtime.runners import NoAnswer, Workers
from sobremesa.tables.errors import TooOften

_QUEUE_SECONDS = 5.0


async def options_in(workers: Workers, spec: GameSpec, name: str, file: bytes) -> dict[str, Any]:
    """Returns the options that a file for the option of that name sets."""
    job = partial(_read, spec.name, spec.file_option(name).name, file)
    try:
        return await workers.run(job, _QUEUE_SECONDS)
    except NoAnswer:
        message = "The server has too many files to read just now. Try again soon."
        raise TooOften("too_busy", message) from None


async def warnings_of(
    workers: Workers, spec: GameSpec, options: dict[str, Any]
) -> list[RuleWarning]:
    """Returns the doubts about these options. They are only advice, so a busy worker gives none."""
    if not spec.own_files(options):
        return []
    try:
        return await workers.run(partial(_try_out, spec.name, options), _QUEUE_SECONDS)
    except NoAnswer:
        return []


def _read(game: str, name: str, file: bytes) -> dict[str, Any]:
    return spec_of(game).options_in(name, file)


def _try_out(game: str, options: dict[str, Any]) -> list[RuleWarning]:
    return spec_of(game).warnings(options)
