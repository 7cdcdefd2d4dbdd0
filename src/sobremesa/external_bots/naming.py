"""Finds a bot by its name: a level, `module:Class` or `exec:COMMAND`."""

import importlib
import inspect
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, cast

from sobremesa.bots import LEVELS, Bot, checked_level, make_bot
from sobremesa.core.errors import SobremesaError, quote, suggest
from sobremesa.external_bots.programs import ProgramBot, checked_start, program_named

EXEC = "exec:"
# A comma or a line break separates two names, unless it is within quotes.
_NAME = re.compile(r"""(?:"[^"]*"|'[^']*'|[^,\n])+""")


class BotSpec(NamedTuple):
    """A bot as the user gave it, in a form that can be sent to a worker."""

    name: str
    bot_class: Callable[[int], Bot] | None = None
    """The class, if one was given. Otherwise each worker finds the bot by its name."""

    def factory(self) -> Callable[[int], Bot]:
        """Returns the function that makes this bot from a seed."""
        if self.bot_class is not None:
            return self.bot_class
        if self.name.startswith(EXEC):
            return partial(ProgramBot, program_named(self.name.removeprefix(EXEC)))
        if ":" in self.name:
            return _class_named(self.name)
        return partial(make_bot, checked_level(self.name))


def names_in(typed: str) -> list[str]:
    return [name.strip() for name in _NAME.findall(typed) if name.strip()]


def bot_specs(bots: object) -> list[BotSpec]:
    """Reads names or classes, and refuses any bot that can't be found or started."""
    listed = names_in(bots) if isinstance(bots, str) else bots
    if not isinstance(listed, Sequence):
        listed = [listed]
    if not listed:
        raise SobremesaError("bad_bot", f"Name at least one bot: {', '.join(LEVELS)}.")
    specs = [_spec_of(each) for each in listed]
    for spec in specs:
        spec.factory()
        if spec.name.startswith(EXEC):
            checked_start(program_named(spec.name.removeprefix(EXEC)), spec.name)
        if any(other.name == spec.name and other != spec for other in specs):
            raise SobremesaError("bad_bot", f"Two different bots are called {spec.name}.")
    return specs


def _spec_of(bot: object) -> BotSpec:
    if isinstance(bot, str):
        return BotSpec(bot.strip())
    if not inspect.isclass(bot):
        message = f"A bot is a level, `module:Class`, `exec:COMMAND` or a class, not {quote(bot)}."
        raise SobremesaError("bad_bot", message)
    name = f"{bot.__module__}:{bot.__qualname__}"
    return BotSpec(name, _checked_class(bot, name))


def _class_named(name: str) -> Callable[[int], Bot]:
    place, _, class_name = name.partition(":")
    # People type a module as its file too.
    module_name = re.sub(r"[/\\]", ".", place.removeprefix("./").removesuffix(".py"))
    try:
        found: object = importlib.import_module(module_name)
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
