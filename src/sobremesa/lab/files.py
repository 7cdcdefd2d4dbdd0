"""Files that a study writes. Each replaces an older one only once it is whole."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sobremesa.core.errors import SobremesaError, quote


class Draft:
    """Opened before any game is played, so that a bad path costs nothing."""

    def __init__(self, path: object) -> None:
        if not isinstance(path, (str, os.PathLike)) or "\0" in str(path):
            raise SobremesaError("bad_file", f"A file is named by its path, not by {quote(path)}.")
        self._name = os.fspath(path)
        with self._blamed():
            self.path = Path(os.path.realpath(path))
            if self.path.exists() and not self.path.is_file():
                raise SobremesaError(
                    "bad_file", f"Can't write {self._name}: it is not a plain file."
                )
            self._draft = self.path.with_name(f".sobremesa-{secrets.token_hex(6)}.part")
            self._stream = self._draft.open("x", encoding="utf-8", errors="replace", newline="")

    def write(self, text: str) -> None:
        with self._blamed():
            self._stream.write(text)

    def keep(self) -> None:
        with self._blamed():
            self._stream.close()
            self._draft.replace(self.path)

    def drop(self) -> None:
        """Does nothing once it is kept."""
        with suppress(OSError):
            self._stream.close()
        self._draft.unlink(missing_ok=True)

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = f"Can't write {self._name}: {error.strerror}."
            raise SobremesaError("bad_file", message) from None
