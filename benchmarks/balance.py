"""Runs the commands of docs/balance.md, and draws its charts."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from sobremesa.lab.charts import COLOURS, Bar, bar_chart
from sobremesa.lab.formatting import Formatted

_IMAGES = Path(__file__).parent.parent / "docs" / "images"
_ONE_ROUND = "saboteur --players 3-10 --option rounds=1"
STUDIES = {
    "saboteurs": f"{_ONE_ROUND} --option no_spare_role=false,true --games 1500",
    "distances": f"{_ONE_ROUND} --option distance=7,9,10,11,12 --games 500",
    "roles": "saboteur2 --players 6,4,9 --games 600",
    "stalls": "campo --players 2-4 --option sudden_death=false,true --games 600",
    "seats": "gus --players 2-4 --games 4000",
}


def study(name: str, folder: Path, workers: list[str]) -> Formatted:
    """Results that are already in the folder are not made again."""
    file = folder / f"{name}.json"
    if not file.exists():
        flags = [*STUDIES[name].split(), "--seed", "1", "--json", *workers]
        file.write_bytes(
            subprocess.check_output([sys.executable, "-m", "sobremesa", "simulate", *flags])
        )
    return Formatted(json.loads(file.read_bytes()))


def bar(
    formatted: Formatted, rule_set: int, key: str, item: str, label: str, colour: int = 0
) -> Bar:
    cell = formatted.cell(formatted.rule_sets[rule_set], key, item)
    assert cell is not None
    return Bar(label, cell._replace(marks=""), COLOURS[colour])


def charts(found: dict[str, Formatted]) -> dict[str, str]:
    saboteurs = [
        bar(found["saboteurs"], 2 * index, "sides", "saboteurs", f"{index + 3} players")
        for index in range(8)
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for each study's results")
    chosen, workers = parser.parse_known_args()
    chosen.folder.mkdir(exist_ok=True)
    found = {name: study(name, chosen.folder, workers) for name in STUDIES}
    for name, chart in charts(found).items():
        # On a dark page, dark letters need paper.
        on_paper = str(chart).replace("<svg ", '<svg width="560" style="background:#fff" ', 1)
        (_IMAGES / f"balance-{name}.svg").write_text(f"{on_paper}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
