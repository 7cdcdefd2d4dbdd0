"""Files that people name on the command line."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from sobremesa.core.spec import GameSpec

BOARD = "board"


def files_named(spec: GameSpec, **files: Path | None) -> dict[str, Any]:
    """The options that flags such as `--board` stand for."""
    found = [spec.options_in_file(name, file) for name, file in files.items() if file]
    return {name: value for options in found for name, value in options.items()}


def warn_of(cautions: Iterable[str]) -> None:
    for caution in dict.fromkeys(cautions):
        print(f"Warning: {caution}", file=sys.stderr)


def look_for_bots_here() -> None:
    """People keep their bot beside them, where a console script wouldn't look."""
    sys.path.append(str(Path.cwd()))
