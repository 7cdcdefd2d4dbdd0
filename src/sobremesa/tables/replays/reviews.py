"""The story of a recorded game, as charts."""

from collections import defaultdict
from typing import Any

from sobremesa.bots import TACTICS
from sobremesa.core.talk import Claim
from sobremesa.games import replay_of


def review_of(record: object) -> dict[str, Any]:
    replay = replay_of(record)
    game = replay.game
    said: dict[int, list[Claim]] = defaultdict(list)
    for line in replay.talk:
        if "subject" in line:
            said[line["ply"]].append(Claim(line["seat"], line["at"], line["subject"], line["says"]))
    reviewer = TACTICS[game.view(None).game].reviewer(len(replay.moves))
    reviewer.see(0, game.view, said[0])
    for ply, _ in enumerate(replay.steps(), start=1):
        reviewer.see(ply, game.view, said[ply])
    return reviewer.report()
