"""Runs one Python bot as a program: `python -m sobremesa.external_bots.python_runner BOT`."""

import json
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sobremesa.bots import Bot
from sobremesa.core.errors import SobremesaError
from sobremesa.external_bots.naming import BotSpec
from sobremesa.external_bots.view_pickles import Receiver


class _Runner:
    def __init__(self, make: Callable[[int], Bot]) -> None:
        self._make = make
        self._bot: Any = None
        self._receiver = Receiver()

    def answer(self, message: dict[str, Any]) -> dict[str, Any]:
        kind = message["type"]
        if kind in ("hello", "start"):
            self._bot, self._receiver = self._make(message.get("seed", 0)), Receiver()
            return {}
        view, talk = self._receiver.value_of(message["pickle"])
        if kind == "choose":
            move = self._bot.choose(view, talk)
            return {"move": move if isinstance(move, str) else [repr(move)]}
        if kind == "speak" and hasattr(self._bot, "speak"):
            claims = self._bot.speak(view, talk) or ()
            return {"claims": [{"subject": str(it.subject), "says": str(it.says)} for it in claims]}
        return {}


def main() -> None:
    # The bot may print, or read, without touching our own lines.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.append(str(Path.cwd()))
    try:
        runner = _Runner(BotSpec(sys.argv[1]).factory())
    except SobremesaError as error:
        sys.exit(error.message)
    for line in questions:
        try:
            answer = runner.answer(json.loads(line))
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)[2:]
            print("".join(traceback.format_list(frames)), end="", file=sys.stderr)
            answer = {"error": f"It raised {type(error).__name__}: {error}"}
        answers.write(json.dumps(answer).encode() + b"\n")
        answers.flush()


if __name__ == "__main__":
    main()
