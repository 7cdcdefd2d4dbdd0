"""Runs one Python bot as a program: `python -m sobremesa.entrants.host module:Class`."""

import base64
import json
import os
import pickle
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sobremesa.bots import Bot
from sobremesa.core.errors import SobremesaError
from sobremesa.entrants.naming import Entrant


class _Host:
    def __init__(self, make: Callable[[int], Bot]) -> None:
        self._make = make
        self._bot: Any = None

    def answer(self, message: dict[str, Any]) -> dict[str, Any]:
        kind = message["type"]
        if kind in ("hello", "start"):
            self._bot = self._make(message.get("seed", 0))
            return {}
        view, talk = pickle.loads(base64.b64decode(message["pickle"]))
        if kind == "choose":
            move = self._bot.choose(view, talk)
            return {"move": move if isinstance(move, str) else [repr(move)]}
        if kind == "speak" and hasattr(self._bot, "speak"):
            claims = self._bot.speak(view, talk) or ()
            return {"claims": [{"subject": str(it.subject), "says": str(it.says)} for it in claims]}
        return {}


def main() -> None:
    # The bot may print, or read, without touching our own lines.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.append(str(Path.cwd()))
    try:
        host = _Host(Entrant(sys.argv[1]).find())
    except SobremesaError as error:
        sys.exit(error.message)
    for line in questions:
        try:
            answer = host.answer(json.loads(line))
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)[2:]
            print("".join(traceback.format_list(frames)), end="", file=sys.stderr)
            answer = {"error": f"It raised {type(error).__name__}: {error}"}
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main()
