"""Writing files. Each appears under its name only once it is whole, and on the disk."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from sobremesa.core.errors import SobremesaError, quote


class AtomicFile:
    """A text file that is being written.

    Until `keep`, any older file of that name stays as it was.
    """

    def __init__(self, path: object) -> None:
        if not isinstance(path, (str, os.PathLike)) or "\0" in str(path):
            raise SobremesaError("bad_file", f"A file is named by its path, not by {quote(path)}.")
        self._name = os.fspath(path)
        self._failure: SobremesaError | None = None
        with self._blamed():
            self.path = Path(os.path.realpath(path))
            if self.path.exists() and not self.path.is_file():
                raise SobremesaError(
                    "bad_file", f"Can't write {self._name}: it is not a plain file."
                )
            self._temporary = temporary_beside(self.path)
            self._stream = self._temporary.open("x", encoding="utf-8", errors="replace", newline="")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._stream.close()
        self._temporary.unlink(missing_ok=True)

    def write(self, text: str) -> None:
        with self._blamed():
            self._stream.write(text)

    def keep(self) -> None:
        with self._blamed():
            self._stream.close()
            if self.path.exists():
                shutil.copymode(self.path, self._temporary)
            put_in_place(self._temporary, self.path)

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        """Reports an OSError as a fault of this file.

        A failure is final, or the file could have a gap.
        """
        if self._failure is not None:
            raise self._failure
        try:
            yield
        except OSError as error:
            message = f"Can't write {self._name}: {error.strerror}."
            self._failure = SobremesaError("bad_file", message)
            raise self._failure from None


def temporary_beside(file: Path) -> Path:
    return file.with_name(f".sobremesa-{secrets.token_hex(6)}.part")


def put_in_place(temporary: Path, file: Path) -> None:
    # Some file systems find that they are full only now.
    with temporary.open("rb" if os.name == "posix" else "rb+") as written:
        os.fsync(written.fileno())
    temporary.replace(file)
    # The new name survives a power cut, where the system lets a folder be flushed.
    with suppress(OSError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
