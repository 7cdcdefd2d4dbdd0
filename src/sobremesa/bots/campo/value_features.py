# Compiled by mypyc.
"""The field as named numbers, for the value network, and as the policy's scene."""

from typing import Final

from sobremesa.bots.campo.risks import Risks
from sobremesa.bots.network import Features, add_to
from sobremesa.games.campo import cards
from sobremesa.games.campo.chain import explodes
from sobremesa.games.campo.field import STRAIGHT
from sobremesa.games.campo.knowledge import Knowledge
from sobremesa.games.campo.legal import ways_to_go
from sobremesa.games.campo.state import DYING, PLACING

# How many steps ahead a pawn is followed: further once each step leaves a token behind
_STEPS_AHEAD: Final = 2
_STEPS_AHEAD_WITH_DROPS: Final = 6
# A danger that is a turn further off counts for this much.
_A_TURN_LATER: Final = 0.85
_DANGERS: Final = ["risk", "blind risk", "forced risk", "mean risk"]
_DANGERS.extend(["safe ways", "doom", "on a mine"])
_NAMES: Final = {
    whose: [f"{whose}: {danger}" for danger in _DANGERS]
    for whose in ("me", "bare rival", "suited rival")
}
_HOLDS: Final = [f"holds {name}" for name in cards.CARD_NAMES]
_RIVALS_HOLD: Final = [f"rivals hold {name}" for name in cards.CARD_NAMES]


def scene_of(known: Knowledge, now: Risks) -> Features:
    public, me = known.public, known.seat
    rivals = [seat for seat in public.living() if seat != me]
    scene = {
        "rivals": len(rivals) / 2,
        "my suits": float(known.suits[me]),
        "my tokens": public.tokens[me] / 2,
        "deck": known.deck_size / 30,
        "deck nearly gone": float(known.deck_size < 2 * len(rivals) + 2),
        "sudden death": float(public.setup.sudden_death),
        "drops": float(now.drops),
        "quiet": public.quiet / max(1, public.stalemate_at()),
        "my turn": float(public.active == me),
        "has moved": float(public.moved),
        "has peeked": float(public.peeked),
        "dying": float(public.phase == DYING and me in public.dying),
        "unseen risk": now.unseen_risk,
        "face up": public.face_up.bit_count() / len(known.tiles),
        "seen alone": public.looked[me].bit_count() / 6,
        "mined": public.mined.bit_count() / 12,
    }
    for card in known.hand:
        add_to(scene, _HOLDS[card], 0.5)
    unseen = known.unseen_cards()
    for rival in rivals:
        drawn = known.hand_sizes[rival] - len(known.surely_held(rival))
        add_to(scene, "rivals' suits", known.suits[rival] / len(rivals))
        add_to(scene, "rivals' tokens", public.tokens[rival] / len(rivals) / 2)
        add_to(scene, "rivals' cards", drawn / len(rivals) / 6)
        add_to(scene, "rivals empty-handed", float(drawn == 0) / len(rivals))
        for card in unseen:
            add_to(scene, _RIVALS_HOLD[card], drawn / len(unseen) / len(rivals) / 2)
    if public.phase != PLACING:
        scene.update(dangers_of(known, now))
    return scene


def dangers_of(known: Knowledge, field: Risks) -> Features:
    public, dangers = field.public, {"sharing my cell": 0.0}
    living = public.living()
    for seat in living:
        is_me = seat == known.seat
        whose = "me" if is_me else "suited rival" if known.suits[seat] else "bare rival"
        share = 1.0 if is_me else 1.0 / max(1, len(living) - 1)
        for index, value in enumerate(_dangers_to(field, seat, is_me)):
            add_to(dangers, _NAMES[whose][index], share * value)
        if not is_me and public.pawns[seat] == public.pawns[known.seat]:
            dangers["sharing my cell"] = 1.0
    return dangers


def _dangers_to(field: Risks, seat: int, is_me: bool) -> list[float]:
    public = field.public
    risks = [field.risk(seat, way) for way in ways_to_go(public, seat)]
    forced = [field.risk(seat, way) for way in STRAIGHT]
    return [
        field.least_risk(seat, True),
        min(risks) if is_me else field.risk_to_rival(seat),
        max(forced),
        sum(forced) / 4,
        risks.count(0.0) / 3,
        _doom(field, seat, _STEPS_AHEAD_WITH_DROPS if field.drops else _STEPS_AHEAD),
        float(explodes(field.tiles, public.mined, public.pawns[seat])),
    ]


def _doom(field: Risks, seat: int, steps: int) -> float:
    """Returns the least danger of the seat's next few steps, if nobody interferes."""
    least = 1.0
    for way in ways_to_go(field.public, seat):
        risk = field.risk(seat, way)
        if steps > 1 and risk < least:
            # Each step into the unknown makes the rest of the plan less certain.
            left = steps - 1 if risk == 0.0 else min(1, steps - 2)
            if left > 0:
                later = _doom(field.once_gone(seat, way), seat, left)
                risk += (1.0 - risk) * _A_TURN_LATER * later
        least = min(least, risk)
        if least == 0.0:
            break
    return least
