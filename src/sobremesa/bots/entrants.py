"""The bots that take the seats: ours by their level, and anyone's by their class."""

import importlib
import inspect
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, cast

from sobremesa.bots import LEVELS, Bot, checked_level, make_bot
from sobremesa.core.errors import SobremesaError, quote, suggest


class Entrant(NamedTuple):
    name: str
    maker: Callable[[int], Bot] | None = None
    """Only where a class was handed over. Otherwise each worker finds it by the name."""

    def find(self) -> Callable[[int], Bot]:
        if self.maker is not None:
            return self.maker
        if ":" in self.name:
            return _class_named(self.name)
        return partial(make_bot, checked_level(self.name))


def entrants_of(bots: object) -> list[Entrant]:
    listed = bots.split(",") if isinstance(bots, str) else bots
    if not isinstance(listed, Sequence):
        listed = [listed]
    if not listed:
        raise SobremesaError("bad_bot", f"Name at least one bot: {', '.join(LEVELS)}.")
    entrants = [_entrant_of(each) for each in listed]
    for entrant in entrants:
        entrant.find()
        if any(other.name == entrant.name and other != entrant for other in entrants):
            raise SobremesaError("bad_bot", f"Two different bots are called {entrant.name}.")
    return entrants


def _entrant_of(bot: object) -> Entrant:
    if isinstance(bot, str):
        return Entrant(bot.strip())
    if not inspect.isclass(bot):
        message = f"A bot is a level, `module:Class` or a class, not {quote(bot)}."
        raise SobremesaError("bad_bot", message)
    name = f"{bot.__module__}:{bot.__qualname__}"
    return Entrant(name, _checked_class(bot, name))


def _class_named(name: str) -> Callable[[int], Bot]:
    module_name, _, class_name = name.partition(":")
    try:
        found: object = importlib.import_module(module_name.removesuffix(".py"))
    except (Exception, SystemExit) as error:
        message = f"Can't import the bot {quote(name)}: {type(error).__name__}: {error}"
        raise SobremesaError("bad_bot", message) from None
    for part in class_name.split("."):
        if not hasattr(found, part):
            classes = [each for each, _ in inspect.getmembers(found, inspect.isclass)]
            advice = suggest(part, classes) if classes else ""
            message = f"{module_name} has no class {quote(class_name)}. {advice}".strip()
            raise SobremesaError("bad_bot", message)
        found = getattr(found, part)
    return _checked_class(found, name)


def _checked_class(found: object, name: str) -> Callable[[int], Bot]:
    if not inspect.isclass(found) or not callable(getattr(found, "choose", None)):
        message = f"{name} is not a bot: a class with the method `choose(view, talk=())`."
        raise SobremesaError("bad_bot", message)
    return cast("Callable[[int], Bot]", found)
