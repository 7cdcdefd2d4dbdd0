"""How much a seat's first two turns of Saboteur give away, and how far Saboteur 2's diggers get."""

import argparse
import math
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import sobremesa
from benchmarks.styles import style_named, take_a_turn

_TURNS = ("path", "map", "discard", "break", "repair", "rockfall")
# The kinds of a seat's first two turns, and whether it is a saboteur
Opening = tuple[tuple[str, ...], bool]


def events_of(game: sobremesa.Game, style: str, turns: float = math.inf) -> list[dict[str, Any]]:
    """Plays so many turns, or to the end, and returns the public events."""
    talk: list[sobremesa.Claim] = []
    while (seat := game.to_move) is not None and len(game.actions_played()) < turns:
        take_a_turn(game, style, str(seat), talk)
    return list(game.view(None).as_dict()["events"])


def _column_of(event: dict[str, Any]) -> int:
    return int(event["cell"].split(",")[0])


def _kind_of(event: dict[str, Any], front: int) -> str:
    if event["type"] != "path":
        return str(event["type"])
    if "+" in event["card"] or len(event["card"]) == 1:
        return "dead end"
    column = _column_of(event)
    return "backward" if column <= 0 else "onward" if column > front else "sideways"


def openings_in(style: str, seed: int) -> list[Opening]:
    game = sobremesa.new_game("saboteur", 5, seed, rounds=1)
    roles, events, front = game.position()["roles"], events_of(game, style, turns=2 * 5), 0
    kinds: list[list[str]] = [[] for _ in range(5)]
    for event in (it for it in events if it["type"] in _TURNS):
        kinds[event["seat"]].append(_kind_of(event, front))
        front = max(front, _column_of(event)) if event["type"] == "path" else front
    return [(tuple(it[:2]), role == "saboteur") for it, role in zip(kinds, roles, strict=True)]


def is_harmless(opening: Opening) -> bool:
    return set(opening[0]).isdisjoint({"break", "dead end", "rockfall"})


def share_learned(taught: list[Opening], tried: list[Opening]) -> float:
    """Measures how much of the doubt about a role an opening removes.

    The classifier is a table of how often each opening in `taught` was a saboteur's.
    """
    prior, counts = statistics.fmean(role for _, role in taught), Counter(taught)

    def chance_of(kinds: tuple[str, ...]) -> float:
        return (counts[kinds, True] + 2 * prior) / (counts[kinds, True] + counts[kinds, False] + 2)

    def doubt(chances: list[float]) -> float:
        pairs = zip(chances, tried, strict=True)
        return -sum(math.log(chance if role else 1 - chance) for chance, (_, role) in pairs)

    return 1 - doubt([chance_of(kinds) for kinds, _ in tried]) / doubt([prior] * len(tried))


def goes_nowhere(style: str, seed: int) -> bool:
    events = events_of(sobremesa.new_game("saboteur2", 6, seed, rounds=1), style)
    return not any(it["type"] == "path" and _column_of(it) > 4 for it in events)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--styles", nargs="+", type=style_named, default=["normal", "network"])
    parser.add_argument("--rounds", type=int, default=1000)
    chosen = parser.parse_args()
    seeds = range(1_000_000, 1_000_000 + chosen.rounds)
    with ProcessPoolExecutor() as pool:
        for style in chosen.styles:
            rounds = pool.map(partial(openings_in, style), seeds, chunksize=10)
            seats = [it for each in rounds for it in each]
            backward = [role for kinds, role in seats if "backward" in kinds]
            quiet = [it for it in seats if is_harmless(it)]
            every, low = (
                share_learned(it[: len(it) // 2], it[len(it) // 2 :]) for it in (seats, quiet)
            )
            print(f"{style}: {sum(backward)} of {len(backward)} who dug backward were saboteurs")
            print(f"  the classifier learns {every:.1%}, and {low:.1%} of those who harmed nobody")
            stuck = statistics.fmean(pool.map(partial(goes_nowhere, style), seeds, chunksize=10))
            print(f"  {stuck:.1%} of Saboteur 2's rounds have no card past x = 4", flush=True)


if __name__ == "__main__":
    main()
