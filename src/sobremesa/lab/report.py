"""The results as one HTML page that asks for no other file."""

from html import escape
from importlib.resources import files

from sobremesa.games import GAMES
from sobremesa.lab.charts import COLOURS, Bar, bar_chart
from sobremesa.lab.formatting import Formatted, spoken
from sobremesa.lab.measures import PER_SEAT
from sobremesa.lab.results import Results

_METHOD = (
    "Bots played these games by the exact rules, so the figures tell how the rules treat bots. "
    "People may play otherwise. An interval allows for the rounds of one game not being "
    "independent. Rule sets are compared deal by deal, and the chance that any difference on this "
    "page is wrongly called real is at most 5%."
)


def report_of(results: Results) -> str:
    formatted = Formatted(results)
    findings = "".join(
        f"<h3>{escape(heading)}</h3><ul>{_bullets(sentences)}</ul>"
        for heading, sentences in formatted.findings()
    )
    sections = "\n".join(
        _section(formatted, key) for key in results["measures"] if formatted.items(key)
    )
    main = f"""<section class="findings"><h2>What the games show</h2>{findings}</section>
<p class="key">{escape(" ".join(formatted.key_to_marks()))}</p>
<div class="{"single" if len(formatted.rule_sets) == 1 else "several"}">{sections}</div>"""
    return page_of("Balance report", results, formatted.setting(), main, _METHOD)


def page_of(kind: str, results: Results, setting: str, main: str, method: str) -> str:
    title, credit = escape(results["title"]), escape(GAMES[results["game"]].credit)
    style = files("sobremesa.lab").joinpath("report.css").read_text(encoding="utf-8")
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}: {kind.lower()}</title>
<style>{style}</style>
</head>
<body>
<header><p>{kind}</p><h1>{title}</h1><p>{escape(setting)}</p></header>
<main>
{main}
</main>
<footer><p>{method}</p><p>Made with Sobremesa. {credit}</p></footer>
</body>
</html>
"""


def charts_of(formatted: Formatted, key: str) -> list[str]:
    """On one scale. A chart compares seats, or else one figure under each rule set."""
    rule_sets, items = formatted.rule_sets, formatted.items(key)
    cells = {
        (index, item): cell
        for index, rule_set in enumerate(rule_sets)
        for item in items
        if (cell := formatted.cell(rule_set, key, item)) is not None
    }
    most = max(cell.high or cell.value for cell in cells.values()) or 1.0
    if key in PER_SEAT:
        most = max(most, *(1 / it["players"] for it in rule_sets))
    most = min(1.0, 1.1 * most) if formatted.results["measures"][key]["share"] else 1.05 * most
    if len(rule_sets) == 1 or key in PER_SEAT:
        return [
            bar_chart(
                rule_set["label"] if len(rule_sets) > 1 else "",
                [
                    Bar(spoken(it), cell, _colour(at))
                    for (at, it), cell in cells.items()
                    if at == index
                ],
                most,
                1 / rule_set["players"] if key in PER_SEAT else None,
            )
            for index, rule_set in enumerate(rule_sets)
        ]
    return [
        bar_chart(
            spoken(item),
            [
                Bar(rule_sets[at]["label"], cell, _colour(at))
                for (at, it), cell in cells.items()
                if it == item
            ],
            most,
        )
        for item in items
    ]


def _bullets(sentences: list[str]) -> str:
    return "".join(f"<li>{escape(sentence)}</li>" for sentence in sentences)


def _colour(rule_set: int) -> str:
    return COLOURS[rule_set % len(COLOURS)]


def _section(formatted: Formatted, key: str) -> str:
    title = escape(formatted.results["measures"][key]["title"])
    heads = "".join(f'<th scope="col">{escape(it["label"])}</th>' for it in formatted.rule_sets)
    rows = []
    for item in formatted.items(key):
        cells = [formatted.cell(rule_set, key, item) for rule_set in formatted.rule_sets]
        texts = [
            "" if it is None else f"{it.text}{it.marks} <small>{it.interval}</small>"
            for it in cells
        ]
        row = "".join(f"<td>{text}</td>" for text in texts)
        rows.append(f'<tr><th scope="row">{escape(spoken(item))}</th>{row}</tr>')
    table = f"<table><tr><td></td>{heads}</tr>{''.join(rows)}</table>"
    return (
        f'<section><h2>{title}</h2><div class="charts">{"".join(charts_of(formatted, key))}</div>'
        f"<details><summary>The numbers</summary>{table}</details></section>"
    )
