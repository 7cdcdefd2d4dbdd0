"""A study's results, as JSON data. docs/lab.md lists the keys."""

from collections.abc import Iterator
from copy import deepcopy
from fractions import Fraction
from typing import Any

from sobremesa.core.figures import Measure
from sobremesa.games import GAMES
from sobremesa.lab import statistics
from sobremesa.lab.measures import PER_SEAT, measures_of
from sobremesa.lab.study import Study
from sobremesa.lab.totals import Totals

FORMAT = 1
FAIR_SHARE = "fair share"

Results = dict[str, Any]


def all_measures(study: Study) -> list[Measure]:
    """With every item that any of the rule sets has."""
    found: dict[str, Measure] = {}
    for rule_set in study.rule_sets:
        for measure in measures_of(rule_set.rules, study.bot_names()):
            items = [*found[measure.key].items] if measure.key in found else []
            found[measure.key] = measure._replace(
                items=list(dict.fromkeys([*items, *measure.items]))
            )
    return list(found.values())


def results_of(study: Study, totals: Totals) -> Results:
    measures, spec = all_measures(study), GAMES[study.game]
    differences = list(_differences(study, totals, measures))
    verdicts = statistics.beyond_chance([each["p"] for each in differences])
    return {
        "format": FORMAT,
        "game": study.game,
        "title": spec.title,
        "rules": spec.rules_version,
        "seed": study.seed(),
        "games": totals.deals,
        "games_asked": len(study.deals),
        "bots": [entrant.name for entrant in study.entrants],
        **({"talk": True} if study.has_talk else {}),
        "measures": {
            it.key: {"title": it.title, "share": it.is_share, "items": it.items} for it in measures
        },
        "rule_sets": [
            {
                "label": rule_set.label,
                "players": rule_set.rules.players,
                "chosen": rule_set.chosen,
                "options": deepcopy(rule_set.rules.options),
                "figures": {it.key: _figures(totals, index, it) for it in measures},
            }
            for index, rule_set in enumerate(study.rule_sets)
        ],
        "differences": [
            {**each, "p": float(f"{each['p']:.3g}"), "beyond_chance": verdict}
            for each, verdict in zip(differences, verdicts, strict=True)
        ],
    }


def _figures(totals: Totals, rule_set: int, measure: Measure) -> dict[str, Any]:
    figures = {}
    for item in measure.items:
        sums = totals.sums(rule_set, (measure.key, item))
        if sums.n:
            value, low, high = map(_rounded, statistics.estimate_of(sums, measure.is_share))
            low = low if low is None or measure.may_be_negative else max(0.0, low)
            figures[item] = {"value": value, "low": low, "high": high, "count": sums.n}
    return figures


def _differences(study: Study, totals: Totals, measures: list[Measure]) -> Iterator[dict[str, Any]]:
    first = study.rule_sets[0]
    for index, (label, rules, _) in enumerate(study.rule_sets):
        for key, item in ((measure.key, item) for measure in measures for item in measure.items):
            sums, found = totals.sums(index, (key, item)), {}
            if key in PER_SEAT:
                found[FAIR_SHARE] = statistics.departure_of(sums, Fraction(1, rules.players))
            if index and (key not in PER_SEAT or rules.players == first.rules.players):
                found[first.label] = statistics.difference_of(sums, totals.sums(0, (key, item)))
            for against, difference in found.items():
                if difference is not None:
                    value, low, high = map(_rounded, difference[:3])
                    place = {"rule_set": label, "against": against, "measure": key, "item": item}
                    yield {**place, "value": value, "low": low, "high": high, "p": difference.p}


def _rounded(value: float | None) -> float | None:
    # Adding zero turns -0.0 into 0.0.
    return None if value is None else round(value, 6) + 0.0
