"""Files that people name on the command line."""

import sys
from pathlib import Path
from typing import Any

from sobremesa.core.errors import SobremesaError
from sobremesa.core.spec import GameSpec

BOARD = "board"


def first_bytes(file: Path, count: int) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(count)
    except OSError as error:
        raise SobremesaError("bad_file", f"Can't read it: {error.strerror}.") from None


def board_options(spec: GameSpec, file: Path) -> dict[str, Any]:
    """The options that `--board` stands for. Any warning about the board is printed."""
    option = spec.file_option(BOARD)
    try:
        board = option.read(first_bytes(file, option.most_bytes + 1))
    except SobremesaError as error:
        raise SobremesaError(error.code, f"{file}: {error.message}") from None
    for caution in option.cautions(board):
        print(f"Warning: {caution.message}", file=sys.stderr)
    return {BOARD: board}
