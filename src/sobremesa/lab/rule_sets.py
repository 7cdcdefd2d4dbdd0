"""The rule sets of a study: every combination of the player counts and option values asked for."""

import itertools
import json
import math
import os
from collections.abc import Mapping
from typing import Any, NamedTuple

from sobremesa.core.errors import SobremesaError, quote
from sobremesa.core.game import Rules
from sobremesa.core.spec import GameSpec

MOST_RULE_SETS = 64
# The most values of one option in a search
MOST_VALUES = 1000
# In place of a file, this stands for the option's default.
DEFAULT = "default"


class RuleSet(NamedTuple):
    label: str
    rules: Rules
    chosen: dict[str, Any]
    """The options that were asked for, with a file's name in place of its contents."""


class Value(NamedTuple):
    """One value of an option, with the form in which labels show it."""

    shown: object
    value: object
    others: Mapping[str, object] = {}
    """The other options that a file sets. One that is asked for by name overrides them."""


def rule_sets_of(spec: GameSpec, players: object, options: object) -> list[RuleSet]:
    asked, counts = lists_in(spec, options, MOST_RULE_SETS), counts_in(spec, players)
    if math.prod(map(len, [counts, *asked.values()])) > MOST_RULE_SETS:
        raise SobremesaError("too_many", f"At most {MOST_RULE_SETS} rule sets can be compared.")
    values = checked_values(spec, asked)
    varied = [name for name in values if len(values[name]) > 1]
    rule_sets = [
        rule_set_of(spec, count, dict(zip(values, picked, strict=True)), varied, len(counts) > 1)
        for count, *picked in itertools.product(counts, *values.values())
    ]
    labels = [each.label for each in rule_sets]
    if twice := [label for label in labels if labels.count(label) > 1]:
        raise SobremesaError("bad_option", f"The rule set {quote(twice[0])} is asked for twice.")
    return rule_sets


def rule_set_of(
    spec: GameSpec, players: Any, chosen: dict[str, Value], varied: list[str], shows_players: bool
) -> RuleSet:
    rules = spec.rules_for(players, options_in(chosen))
    words = [f"{players} players"] * (shows_players or not varied)
    words += [f"{name}={option_text(chosen[name].shown)}" for name in varied]
    return RuleSet(", ".join(words), rules, {name: it.shown for name, it in chosen.items()})


def options_in(chosen: dict[str, Value]) -> dict[str, object]:
    in_files = {name: it for each in chosen.values() for name, it in each.others.items()}
    return in_files | {name: it.value for name, it in chosen.items()}


def counts_in(spec: GameSpec, players: object) -> list[Any]:
    counts = spec.suggested_players if players is None else players
    return [spec.checked_players(it) for it in _listed("players", counts, MOST_RULE_SETS)]


def lists_in(spec: GameSpec, options: object, most: int) -> dict[str, list[Any]]:
    """Lists each option's values. A list that is too long is cut to `most + 1`."""
    if not isinstance(options, Mapping):
        spec.resolve(options)
    assert isinstance(options, Mapping)
    return {name: _listed(name, values, most) for name, values in options.items()}


def checked_values(spec: GameSpec, asked: dict[str, list[Any]]) -> dict[str, list[Value]]:
    return {
        name: [_value_of(spec, name, each, place) for place, each in enumerate(listed, start=1)]
        for name, listed in asked.items()
    }


def option_text(value: object) -> str:
    """Writes an option's value as it is typed on the command line."""
    return value if isinstance(value, str) else json.dumps(value, default=str)


def _listed(name: object, values: object, most: int) -> list[Any]:
    if not isinstance(values, (list, tuple, range)):
        return [values]
    if not values:
        raise SobremesaError("bad_option", f"The list of values for {quote(name)} is empty.")
    return list(values[: most + 1])


def _value_of(spec: GameSpec, name: str, value: object, place: int) -> Value:
    option = spec.file_options.get(name)
    if option is None:
        # A part of a file is checked with the rest of it.
        is_a_part = isinstance(name, str) and "." in name
        checked = value if is_a_part else spec.resolve({name: value})[name]
        return Value(checked, checked)
    if value == DEFAULT:
        return Value(DEFAULT, option.default)
    if isinstance(value, (str, os.PathLike)):
        found = spec.options_in_file(name, os.fspath(value))
        return Value(os.fspath(value), found.pop(name), found)
    return Value(f"{name} {place}", value)
