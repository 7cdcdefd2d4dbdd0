"""A short bot for Saboteur: sobremesa arena saboteur --bots examples.digger:Digger,random"""

import random
from collections.abc import Sequence

from sobremesa import Claim, View


class Digger:
    def __init__(self, seed: int) -> None:
        self.luck = random.Random(seed)

    def choose(self, view: View, talk: Sequence[Claim] = ()) -> str:
        role = view.as_dict(view.event_count)["role"]
        return max(view.legal_moves, key=lambda move: self.worth(move, role) + self.luck.random())

    def worth(self, move: str, role: str) -> int:
        card, target, *_ = [*move.split(), ""]
        if card == "take":
            return int(target)
        if role == "saboteur":
            return 10 if card.startswith(("break", "dead", "rockfall")) else int(card == "discard")
        if card.isupper() and "E" in card:
            return 10 + int(target.split(",")[0])
        return 10 if card.startswith(("repair", "map")) else int(card == "discard")

    def speak(self, view: View, talk: Sequence[Claim] = ()) -> list[Claim]:
        """After a map, it says what it saw."""
        last = view.as_dict(view.event_count - 1)["events"][0]
        if "saw" not in last or "cell" not in last:
            return []
        says = "gold" if last["saw"] == "gold" else "stone"
        return [Claim(last["seat"], view.event_count, f"goal {last['cell']}", says)]
