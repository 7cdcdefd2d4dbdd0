"""Runs the commands of docs/balance.md, draws its charts, and writes the lobby's figures."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from sobremesa.lab.reports.charts import COLOURS, Bar, bar_chart
from sobremesa.lab.reports.fairness import tolerance_for
from sobremesa.lab.reports.formatting import FormattedResults

_ROOT = Path(__file__).parent.parent
_IMAGES = _ROOT / "docs" / "images"
_SIDES = _ROOT / "src" / "sobremesa" / "games" / "saboteur" / "sides.json"
_ONE_ROUND = "saboteur --players 3-10 --option rounds=1"
STUDIES = {
    "distances": f"{_ONE_ROUND} --option distance=6-12 --talk --games 800",
    "roles": "saboteur2 --players 6,4,9 --games 600",
    "stalls": "campo --players 2-4 --option sudden_death=false,true --games 600",
    "seats": "gus --players 2-4 --games 4000",
}


def study(name: str, folder: Path, workers: list[str]) -> FormattedResults:
    """Runs one of the studies, unless its results are already in the folder."""
    file = folder / f"{name}.json"
    if not file.exists():
        flags = [*STUDIES[name].split(), "--seed", "1", "--json", *workers]
        file.write_bytes(
            subprocess.check_output([sys.executable, "-m", "sobremesa", "simulate", *flags])
        )
    return FormattedResults(json.loads(file.read_bytes()))


def bar(
    formatted: FormattedResults, rule_set: int, key: str, item: str, label: str, colour: int = 0
) -> Bar:
    cell = formatted.cell(formatted.rule_sets[rule_set], key, item)
    assert cell is not None
    return Bar(label, cell._replace(marks=""), COLOURS[colour])


def charts(found: dict[str, FormattedResults]) -> dict[str, str]:
    saboteurs = [
        bar(found["distances"], index, "sides", "saboteurs", f"{it['players']} players")
        for index, it in enumerate(found["distances"].rule_sets)
        if it["options"]["distance"] == 8
    ]
    roles = [
        bar(found["roles"], 0, "pay_by_role", role, role)
        for role in found["roles"].items("pay_by_role")
    ]
    rules = [f"{count} players{rule}" for count in (2, 3, 4) for rule in ("", ", sudden death")]
    stalls = [
        bar(found["stalls"], index, "endings", "stalemate", label, index % 2)
        for index, label in enumerate(rules)
    ]
    seats = [
        bar(
            found["seats"],
            index,
            "wins_by_seat",
            f"seat {seat}",
            f"{index + 2} players, seat {seat}",
            index,
        )
        for index in range(3)
        for seat in range(index + 2)
    ]
    return {
        "saboteurs": bar_chart(
            "Rounds with a saboteur that the saboteurs win", saboteurs, 1.0, 0.5
        ),
        "roles": bar_chart("Nuggets a round, with six players", roles, 4.0),
        "stalls": bar_chart("Games of Campo that end in a stalemate", stalls, 0.15),
        "seats": bar_chart("Games of the Güs won, by seat", seats, 0.65),
    }


def sides_for_the_lobby(distances: FormattedResults) -> dict[str, Any]:
    shares: dict[int, dict[int, float]] = {}
    for it in distances.rule_sets:
        share = it["figures"]["sides"]["saboteurs"]["value"]
        shares.setdefault(it["players"], {})[it["options"]["distance"]] = round(share, 2)
    # These change only the pay.
    unaffected_by = ["rounds", "gold_per_miner", "competitive"]
    usual = {"option": "distance", "unaffected_by": unaffected_by, "tolerance": tolerance_for(0.5)}
    return {**usual, "shares": shares}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for each study's results")
    chosen, workers = parser.parse_known_args()
    chosen.folder.mkdir(exist_ok=True)
    found = {name: study(name, chosen.folder, workers) for name in STUDIES}
    _SIDES.write_text(json.dumps(sides_for_the_lobby(found["distances"]), indent=1) + "\n")
    for name, chart in charts(found).items():
        # On a dark page, dark letters need paper.
        on_paper = str(chart).replace("<svg ", '<svg width="560" style="background:#fff" ', 1)
        (_IMAGES / f"balance-{name}.svg").write_text(f"{on_paper}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
