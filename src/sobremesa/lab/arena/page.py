"""A tournament's results in words, and as one HTML page that asks for no other file."""

from html import escape
from typing import Any

from sobremesa.core.words import counted
from sobremesa.lab.report import page_of

_METHOD = (
    "On each deal every bot had every seat once, and so the same roles and cards. Bots were ranked "
    "by their scores against the others' in those seats, and OpenSkill rated the rankings. "
    "The mean rating is 1000, and an interval is the model's own, at 95%."
)


def setting_of(results: dict[str, Any]) -> str:
    games, bots = counted(results["games"], "game"), len(results["standings"])
    return (
        f"{games} of {results['players']} players among {bots} bots, with seed {results['seed']}."
    )


def table_of(results: dict[str, Any]) -> list[list[str]]:
    """The standings, heads first."""
    standings = results["standings"]
    roles = sorted({role for each in standings for role in each["roles"]})
    heads = ["", "Bot", "Rating", "Interval", "Games", "Wins", "Faults"]
    rows = [heads + [f"Rounds won as {role}" for role in roles]]
    for place, each in enumerate(standings, start=1):
        wins = "" if each["wins"] is None else f"{each['wins']:.1%}"
        figures = [each["rating"], f"{each['low']}–{each['high']}", each["games"], wins]
        played = [each["roles"].get(role) for role in roles]
        shares = [f"{it['won'] / it['rounds']:.0%}" if it else "" for it in played]
        rows.append([*map(str, [place, each["bot"], *figures, each["faults"]]), *shares])
    return rows


def causes_of(standing: dict[str, Any]) -> str:
    causes = ", ".join(f"{count} {cause}" for cause, count in standing["causes"].items())
    return f"{standing['bot']}: {counted(standing['faults'], 'fault')} ({causes})"


def fault_in_words(fault: dict[str, Any]) -> str:
    return f"Game {fault['game']}, seat {fault['seat']}, move {fault['move']}. {fault['message']}"


def report_of(results: dict[str, Any]) -> str:
    sections = [("Standings", _standings(results)), ("Head to head", _head_to_head(results))]
    sections += [("Faults", _faults(results))] if results["faults"] else []
    body = "".join(f"<section><h2>{title}</h2>{it}</section>" for title, it in sections)
    return page_of(
        "Arena", results, setting_of(results), f'<div class="arena">{body}</div>', _METHOD
    )


def _scrolling(label: str, heads: list[str], rows: list[str]) -> str:
    head = "".join(f'<th scope="col">{escape(it)}</th>' if it else "<td></td>" for it in heads)
    table = f"<table><tr>{head}</tr>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"
    return f'<div class="scrolls" role="region" aria-label="{label}" tabindex="0">{table}</div>'


def _standings(results: dict[str, Any]) -> str:
    heads, *rows = table_of(results)
    cells = ["".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows]
    return _scrolling("Standings", heads, cells)


def _head_to_head(results: dict[str, Any]) -> str:
    bots = [each["bot"] for each in results["standings"]]
    pairs = {(each["bot"], each["against"]): each for each in results["head_to_head"]}

    def cell(pair: dict[str, Any] | None) -> str:
        if pair is None:
            return "<td></td>"
        share = 0.5 + (pair["ahead"] - pair["behind"]) / (2 * pair["deals"])
        tint = f"hsl({140 if share > 0.5 else 15} 60% {100 - 50 * abs(share - 0.5):.0f}%)"
        about = f"Ahead on {pair['ahead']} of {pair['deals']} deals, behind on {pair['behind']}"
        return f'<td style="background:{tint}" title="{about}">{share:.0%}</td>'

    rows = [
        f'<th scope="row">{place}. {escape(bot)}</th>'
        + "".join(cell(pairs.get((bot, other))) for other in bots)
        for place, bot in enumerate(bots, start=1)
    ]
    key = "The share of the deals on which a row's bot did better than a column's. A tie is half."
    heads = ["", *map(str, range(1, len(bots) + 1))]
    return f"<p>{key}</p>{_scrolling('Head to head', heads, rows)}"


def _faults(results: dict[str, Any]) -> str:
    def listed(fault: dict[str, Any]) -> str:
        output = fault["output"] and f"<pre>{escape(fault['output'])}</pre>"
        command = f"<summary>To repeat it</summary><pre>{escape(fault['command'])}</pre>"
        return f"<li>{escape(fault_in_words(fault))}{output}<details>{command}</details></li>"

    return "".join(
        f"<h3>{escape(causes_of(each))}</h3>"
        f"<ul>{''.join(listed(it) for it in results['faults'] if it['bot'] == each['bot'])}</ul>"
        for each in results["standings"]
        if each["faults"]
    )
