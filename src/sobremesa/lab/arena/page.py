"""A tournament's results in words, and as one HTML page that asks for no other file."""

from typing import Any

from sobremesa.core.words import counted
from sobremesa.games import GAMES
from sobremesa.lab.reports.templating import rendered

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
    """Returns the standings as rows of text, after a row of headings."""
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
    return rendered(
        "arena.html",
        game=GAMES[results["game"]],
        kind="Arena",
        setting=setting_of(results),
        method=_METHOD,
        results=results,
        standings=table_of(results),
        bots=[each["bot"] for each in results["standings"]],
        pairs={(each["bot"], each["against"]): each for each in results["head_to_head"]},
        causes_of=causes_of,
        fault_in_words=fault_in_words,
    )
