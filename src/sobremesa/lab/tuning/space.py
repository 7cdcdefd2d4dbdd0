"""The candidates of a search: every combination of the values given."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from sobremesa.core.boxes import BOX
from sobremesa.core.errors import SobremesaError
from sobremesa.core.game import Rules
from sobremesa.core.spec import GameSpec
from sobremesa.lab.analysis.totals import Totals
from sobremesa.lab.rule_sets import (
    MOST_VALUES,
    RuleSet,
    checked_values,
    counts_in,
    lists_in,
    option_text,
    options_in,
    rule_set_of,
)

UNTUNED = "untuned"

# For each option that is varied, the place of a value in its list
Point = tuple[int, ...]


class Candidate:
    def __init__(self, label: str, rule_sets: list[RuleSet], change: float) -> None:
        self.label = label
        # One for each number of players
        self.rule_sets = rule_sets
        self.change = change
        self.totals = Totals(len(rule_sets))


class SearchSpace:
    def __init__(self, spec: GameSpec, players: object, options: Mapping[str, object]) -> None:
        self.spec, self.counts = spec, list(dict.fromkeys(counts_in(spec, players)))
        asked = lists_in(spec, options, MOST_VALUES)
        if all(len(values) == 1 for values in asked.values()):
            asked = lists_in(spec, spec.tunables, MOST_VALUES) | asked
        distinct = {
            name: list({option_text(it): it for it in asked[name]}.values()) for name in asked
        }
        self.values = checked_values(spec, distinct)
        self.varied = [name for name, values in self.values.items() if len(values) > 1]
        if not self.varied:
            example = next(iter(spec.tunables))
            message = (
                f"There is nothing to search. Give an option such as {example} several values."
            )
            raise SobremesaError("bad_option", message)
        self._check_parts_of_files()
        self._fixed = {name: it[0] for name, it in self.values.items() if name not in self.varied}
        self._untuned = spec.resolve(options_in(self._fixed))
        self.lengths = [len(self.values[name]) for name in self.varied]
        self.size = math.prod(self.lengths)
        self.refusal: SobremesaError | None = None

    def candidate(self, point: Point) -> Candidate | None:
        """Returns the candidate there. If it can't be played, returns None and sets `refusal`."""
        places = dict(zip(self.varied, point, strict=True))
        chosen = {name: values[places.get(name, 0)] for name, values in self.values.items()}
        label = ", ".join(f"{name}={option_text(chosen[name].shown)}" for name in self.varied)
        return self._candidate(label, chosen)

    def untuned(self) -> Candidate | None:
        """Returns the printed game, but for the options that were given one value."""
        return self._candidate(UNTUNED, self._fixed)

    def is_ordered(self, name: str) -> bool:
        numbers = [it.value for it in self.values[name] if type(it.value) is int]
        return len(numbers) == len(self.values[name]) and numbers == sorted(numbers)

    def _candidate(self, label: str, chosen: dict[str, Any]) -> Candidate | None:
        try:
            rule_sets = [rule_set_of(self.spec, it, chosen, [], True) for it in self.counts]
        except SobremesaError as error:
            self.refusal = error
            return None
        labelled = [
            it._replace(label=f"{it.label}, {label}" if len(rule_sets) > 1 else label)
            for it in rule_sets
        ]
        return Candidate(label, labelled, _change_in(self.spec, rule_sets[0].rules, self._untuned))

    def _check_parts_of_files(self) -> None:
        for name, values in self.values.items():
            whole = name.partition(".")[0]
            base = {whole: self.values[whole][0].value} if whole in self.values else {}
            for each in values if whole != name else ():
                self.spec.resolve(base | {name: each.value})


def _change_in(spec: GameSpec, rules: Rules, untuned: dict[str, Any]) -> float:
    """Measures a change of rules. A number counts by its difference, and anything else as one."""
    first, options = dict(untuned), dict(rules.options)
    if spec.box is not None:
        first[BOX] = spec.box.contents(rules.players, options | {BOX: first[BOX]})
        options[BOX] = spec.box.contents(rules.players, options)
    before, after = dict(_leaves(first)), dict(_leaves(options))
    pairs = [(before.get(place), after.get(place)) for place in before.keys() | after.keys()]
    return sum(
        abs(a - b) if isinstance(a, int) and isinstance(b, int) else a != b for a, b in pairs
    )


def _leaves(value: object, place: tuple[object, ...] = ()) -> Iterator[tuple[object, object]]:
    if not isinstance(value, (dict, list)):
        yield place, value
        return
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _leaves(item, (*place, key))
