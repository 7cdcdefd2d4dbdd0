"""What the coach says of a recorded game, and the position from which a move is tried again."""

from collections import deque
from typing import Any

from sobremesa.bots import TACTICS
from sobremesa.bots.coach import Turn, remarks_on
from sobremesa.bots.fast_random import MODULUS, FastRandom
from sobremesa.bots.hard import SHIPPED
from sobremesa.core.chance import Chance
from sobremesa.core.errors import SobremesaError
from sobremesa.core.records import Replay
from sobremesa.core.talk import Claim
from sobremesa.games import replay_of

# Of a longer game, the last so many choices are looked at.
_MOST_TURNS = 300


def remarks_for(record: object, seat: int) -> list[dict[str, Any]]:
    replay = replay_of(record)
    game, turns = replay.game, deque[tuple[int, Any, int]](maxlen=_MOST_TURNS)
    name, steps = game.view(seat).game, replay.steps()
    # What a bot did for them is not theirs.
    stand_ins = {it["ply"]: it["bot"] for it in replay.played_by if it["seat"] == seat}
    stand_in = None
    for ply, move in enumerate(replay.moves):
        stand_in = stand_ins.get(ply, stand_in)
        is_a_choice = game.to_move == seat and not stand_in and len(game.legal_actions()) > 1
        view = game.view(seat) if is_a_choice else None
        next(steps)
        if view is not None:
            turns.append((ply, view, game.action_for(move.text())))
    known = (Turn(ply, view, _claims_by(replay, ply), action) for ply, view, action in turns)
    return remarks_on(TACTICS[name], known)


def dealt_afresh(record: object, ply: int, seed: str) -> tuple[dict[str, Any], int]:
    """Returns the position after so many moves as its mover might imagine it, and that seat."""
    replay = replay_of(record)
    for _ in replay.steps(stop=ply):
        pass
    seat = replay.game.to_move
    if ply > len(replay.moves) or seat is None:
        raise SobremesaError("bad_field", "The game has no move to make there.", field="ply")
    view = replay.game.view(seat)
    decision = TACTICS[view.game].planner.decision_in(view, _claims_by(replay, ply), SHIPPED)
    dice = FastRandom(Chance(seed, "retry").below(MODULUS))
    game = view.sample(seed) if decision is None else decision.belief.sample(dice).as_game()
    return game.position(), seat


def _claims_by(replay: Replay, ply: int) -> list[Claim]:
    said = (line for line in replay.talk if "subject" in line and line["ply"] <= ply)
    return [Claim(it["seat"], it["at"], it["subject"], it["says"]) for it in said]
