"""Pickles a game's views for a Python bot's process. What several views share is sent once."""

import base64
import io
import pickle
from typing import Any

# After this many, both ends forget what was sent, so that a long game can't fill the memory.
_MESSAGES_REMEMBERED = 50


class Sender:
    """Turns values into text. Views never change, so later messages refer to earlier ones."""

    def __init__(self) -> None:
        self._file, self._count = io.BytesIO(), 0

    def text_of(self, value: object) -> str:
        if self._count % _MESSAGES_REMEMBERED == 0:
            self._pickler = pickle.Pickler(self._file)
        self._count += 1
        self._file.seek(0)
        self._file.truncate()
        self._pickler.dump(value)
        return base64.b64encode(self._file.getvalue()).decode()


class Receiver:
    """Turns a sender's text back into values. It must be given every message, in order."""

    def __init__(self) -> None:
        self._file, self._count = io.BytesIO(), 0

    def value_of(self, text: str) -> Any:
        if self._count % _MESSAGES_REMEMBERED == 0:
            self._unpickler = pickle.Unpickler(self._file)
        self._count += 1
        self._file.seek(0)
        self._file.write(base64.b64decode(text))
        self._file.truncate()
        self._file.seek(0)
        return self._unpickler.load()
