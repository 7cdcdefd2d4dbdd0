"""Questions that each take a run of their own: the cards, skill, and another level of bot."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sobremesa.core.errors import SobremesaError
from sobremesa.external_bots.naming import Entrant, entrants_of
from sobremesa.lab.card_worth import card_worth
from sobremesa.lab.formatting import Formatted
from sobremesa.lab.measures import WINS_BY_BOT
from sobremesa.lab.results import Results, results_of
from sobremesa.lab.runs import Run
from sobremesa.lab.study import Study
from sobremesa.lab.totals import Totals

_BETTER, _WORSE = "normal", "easy"


class FollowUps(NamedTuple):
    cards: bool = False
    skill: bool = False
    also_with: Entrant | None = None

    def runs(self) -> int:
        return sum(map(bool, self))

    def answers(self, run: Run, study: Study, totals: Totals) -> Iterator[tuple[str, Any]]:
        if self.cards:
            yield "cards", card_worth(run, study)
        if self.skill:
            yield "skill", _skill(_played_by(entrants_of([_BETTER, _WORSE]), run, study))
        if self.also_with is not None:
            again = _played_by([self.also_with], run, study)
            findings = checked_findings(Formatted(results_of(study, totals)), Formatted(again))
            yield "also_with", {"bot": self.also_with.name, "findings": findings}


def follow_ups_of(cards: object, skill: object, also_with: object) -> FollowUps:
    bots = [None] if also_with is None else [*entrants_of(also_with)]
    if len(bots) > 1:
        raise SobremesaError("bad_bot", "Findings are checked with one other bot at a time.")
    return FollowUps(bool(cards), bool(skill), bots[0])


def checked_findings(first: Formatted, second: Formatted) -> list[dict[str, Any]]:
    """Each main difference that either run found, with what the second made of it."""
    findings = []
    for place, was in first.differences.items():
        now = second.differences.get(place)
        is_main = place[2:] in first.main_figures
        if now is not None and is_main and (was["beyond_chance"] or now["beyond_chance"]):
            holds = _holds(was, now) if was["beyond_chance"] else _holds(now, was)
            kept = {key: now[key] for key in now if key not in ("p", "beyond_chance")}
            findings.append({**kept, "was": was["value"], "holds": holds})
    return findings


def _holds(found: dict[str, Any], other: dict[str, Any]) -> bool | None:
    """It fails if the other run rules out even half of it. None if that run can't tell."""
    least, most = sorted(other[end] / found["value"] for end in ("low", "high"))
    return True if least > 0 else False if most < 0.5 else None


def _played_by(entrants: list[Entrant], run: Run, study: Study) -> Results:
    again, totals = study._replace(entrants=entrants), Totals(len(study.rule_sets))
    run.play_study(again, totals)
    return results_of(again, totals)


def _skill(results: Results) -> list[dict[str, Any]]:
    return [
        {"rule_set": it["label"], "players": it["players"], "better": _BETTER, "worse": _WORSE}
        | it["figures"][WINS_BY_BOT][_BETTER]
        for it in results["rule_sets"]
    ]
