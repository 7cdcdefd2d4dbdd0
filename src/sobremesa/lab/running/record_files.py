"""A folder with one record for each game."""

import json
import os
from pathlib import Path
from typing import Any

from sobremesa.core.atomic_file import AtomicFile
from sobremesa.core.errors import SobremesaError, quote


class RecordFiles:
    def __init__(self, folder: object) -> None:
        """Makes the folder and tries writing in it, so that a bad one is found before any game."""
        if not isinstance(folder, (str, os.PathLike)) or "\0" in str(folder):
            raise SobremesaError("bad_file", f"A folder is named by its path, not {quote(folder)}.")
        self._folder = Path(folder)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            message = f"Can't make the folder {self._folder}: {error.strerror}."
            raise SobremesaError("bad_file", message) from None
        with AtomicFile(self._folder / "record.json"):
            pass

    def add(self, number: int, record: dict[str, Any], rule_set: int | None = None) -> None:
        suffix = "" if rule_set is None else f"-rules-{rule_set + 1}"
        with AtomicFile(self._folder / f"{record['game']}-{number:06}{suffix}.json") as file:
            file.write(json.dumps(record))
            file.keep()
