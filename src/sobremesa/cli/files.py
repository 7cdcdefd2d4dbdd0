"""Files that people name on the command line."""

import sys
from pathlib import Path
from typing import Any

from sobremesa.core.spec import GameSpec

BOARD = "board"


def board_options(spec: GameSpec, file: Path) -> dict[str, Any]:
    """The options that `--board` stands for. Any warning about the board is printed."""
    option = spec.file_option(BOARD)
    board = option.read_file(file)
    for caution in option.cautions(board):
        print(f"Warning: {caution.message}", file=sys.stderr)
    return {BOARD: board}
