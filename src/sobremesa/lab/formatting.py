"""Results in words, for the terminal and the report alike."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sobremesa.lab.measures import WINS_BY_BOT, WINS_BY_SEAT
from sobremesa.lab.results import FAIR_SHARE, Results
from sobremesa.lab.rule_sets import typed
from sobremesa.lab.statistics import FEWEST_GAMES

DIFFERS, UNFAIR = "*", "†"
_MOST_FINDINGS = 4


class Cell(NamedTuple):
    value: float
    low: float | None
    high: float | None
    text: str
    interval: str
    marks: str


class Formatted:
    def __init__(self, results: Results) -> None:
        self.results = results
        self.rule_sets: list[dict[str, Any]] = results["rule_sets"]
        self._real = [it for it in results["differences"] if it["beyond_chance"]]
        self._marks: dict[tuple[str, str, str], str] = {}
        for it in self._real:
            place = it["rule_set"], it["measure"], it["item"]
            mark = UNFAIR if it["against"] == FAIR_SHARE else DIFFERS
            self._marks[place] = self._marks.get(place, "") + mark

    def items(self, key: str) -> list[str]:
        """Those that some rule set has a figure for."""
        listed = self.results["measures"][key]["items"]
        return [it for it in listed if any(it in each["figures"][key] for each in self.rule_sets)]

    def cell(self, rule_set: dict[str, Any], key: str, item: str) -> Cell | None:
        figure = rule_set["figures"][key].get(item)
        if figure is None:
            return None
        value, low, high = figure["value"], figure["low"], figure["high"]
        ends = [self._bare(key, it, value) for it in (low, high) if it is not None]
        marks = self._marks.get((rule_set["label"], key, item), "")
        return Cell(value, low, high, self._number(key, value), " to ".join(ends), marks)

    def setting(self) -> str:
        results, first = self.results, self.rule_sets[0]
        games = f"{results['games']:,} {'game' if results['games'] == 1 else 'games'}"
        if len(self.rule_sets) > 1:
            games += f" under each of {len(self.rule_sets)} rule sets, on the same deals"
        sentences = [f"{games}."]
        if results["games"] < results["games_asked"]:
            sentences.append(f"It was stopped short of {results['games_asked']:,}.")
        is_one_count = all(it["players"] == first["players"] for it in self.rule_sets)
        fixed = [f"{first['players']} players"] * is_one_count
        for name, value in first["chosen"].items():
            if all(it["chosen"][name] == value for it in self.rule_sets):
                fixed.append(f"{name}={typed(value)}")
        sentences += [f"{', '.join(fixed)}."] * bool(fixed)
        *named, filler = results["bots"]
        if set(named) <= {filler}:
            sentences.append(f"Every seat has the bot {filler}.")
        else:
            sentences.append(f"Bots: {', '.join(named)}, and {filler} in any other seats, rotated.")
        return " ".join([*sentences, f"Seed {results['seed']}."])

    def key_to_marks(self) -> list[str]:
        lines = ["Each figure has its 95% interval. Seat 0 moves first."]
        used = "".join(self._marks.values())
        if DIFFERS in used:
            lines.append(f"{DIFFERS} differs from {self.rule_sets[0]['label']} beyond chance.")
        if UNFAIR in used:
            lines.append(f"{UNFAIR} differs from an equal share of the wins beyond chance.")
        return lines

    def findings(self) -> list[tuple[str, list[str]]]:
        """Headings, each with its sentences."""
        if self.results["games"] < FEWEST_GAMES:
            return [
                ("Too few games", [f"It takes {FEWEST_GAMES} to tell a difference from chance."])
            ]
        first = self.rule_sets[0]["label"]
        found = [
            (f"{it['label']}, against {first}", list(self._changes(it)))
            for it in self.rule_sets[1:]
        ]
        for key, question in [
            (WINS_BY_BOT, "Is any bot stronger?"),
            (WINS_BY_SEAT, "Are the seats fair?"),
        ]:
            if key in self.results["measures"]:
                found.append((question, [self._fairness(it, key) for it in self.rule_sets]))
        return found

    def _changes(self, rule_set: dict[str, Any]) -> Iterator[str]:
        first = self.rule_sets[0]
        changes = self._real_differences(rule_set, first["label"])
        for change in changes[:_MOST_FINDINGS]:
            key, item = change["measure"], change["item"]
            was, now = (it["figures"][key][item]["value"] for it in (first, rule_set))
            unit = " points" if self.results["measures"][key]["share"] else ""
            low, high = (self._bare(key, change[it], max(was, now), "+") for it in ("low", "high"))
            yield (
                f"{self.results['measures'][key]['title']}: {spoken(item)}, from "
                f"{self._number(key, was)} to {self._number(key, now)} ({low} to {high}{unit})."
            )
        if len(changes) > _MOST_FINDINGS:
            yield f"{len(changes)} figures in all differ beyond chance, and are marked {DIFFERS}."
        if not changes:
            yield "No figure differs beyond chance. More games could show a smaller difference."

    def _fairness(self, rule_set: dict[str, Any], key: str) -> str:
        lead = f"{rule_set['label']}: " if len(self.rule_sets) > 1 else ""
        unfair = [it for it in self._real_differences(rule_set, FAIR_SHARE) if it["measure"] == key]
        share, figures = (
            f"an equal share of {1 / rule_set['players']:.1%}",
            rule_set["figures"][key],
        )
        if not unfair:
            return f"{lead}None is further from {share} than chance explains."
        wins = [f"{it['item']} wins {figures[it['item']]['value']:.1%}" for it in unfair]
        return f"{lead}Against {share}, {' and '.join(wins)}. That is beyond chance."

    def _real_differences(self, rule_set: dict[str, Any], against: str) -> list[dict[str, Any]]:
        pair = rule_set["label"], against
        return [it for it in self._real if (it["rule_set"], it["against"]) == pair]

    def _number(self, key: str, value: float) -> str:
        unit = "%" if self.results["measures"][key]["share"] else ""
        return self._bare(key, value, value) + unit

    def _bare(self, key: str, value: float, size: float, sign: str = "") -> str:
        if self.results["measures"][key]["share"]:
            return f"{100 * value:{sign}.1f}"
        return f"{value:{sign}.{1 if abs(size) >= 10 else 2}f}"


def spoken(item: str) -> str:
    """An engine's code, such as `last_alive`, in words. A bot's name is left as it is."""
    return item if ":" in item else item.replace("_", " ")
