"""The moves that `hard` weighs, each described by the field that it would leave."""

from collections.abc import Sequence
from typing import Final

from sobremesa.bots.campo.model import MODEL
from sobremesa.bots.campo.normal import TurnRater, good_starts
from sobremesa.bots.campo.value_features import dangers_of, scene_of
from sobremesa.bots.decision import SHORTFALL, Decision
from sobremesa.bots.network import Features, Networks, clipped
from sobremesa.bots.worlds import UniformBelief
from sobremesa.core.game import View
from sobremesa.core.talk import Claim
from sobremesa.games.campo import actions
from sobremesa.games.campo.field import holds
from sobremesa.games.campo.game import knowledge_in
from sobremesa.games.campo.knowledge import Knowledge
from sobremesa.games.campo.state import DYING, PLACING

# Of each kind of move, only the few that `normal` likes best are weighed.
_WEIGHED_OF_A_KIND: Final = 6
_NO_ESCAPE: Final = (actions.TOKEN, actions.MINE, actions.ROTATE)


def decision_in(view: View, talk: Sequence[Claim], networks: Networks) -> Decision | None:
    known = knowledge_in(view)
    decision = Decision(known.seat, UniformBelief(view, MODEL), "campo-player", {})
    if known.public.phase == PLACING:
        _offer_starts(decision, known)
        return decision
    turn = TurnRater(known)
    rated = sorted(_candidates(turn), reverse=True)
    decision.scene, weighed = scene_of(known, turn.now), [0] * len(actions.VERB_NAMES)
    for worth, action in rated:
        weighed[actions.verb_of(action)] += 1
        if weighed[actions.verb_of(action)] <= _WEIGHED_OF_A_KIND:
            row = _row_of(turn, decision.scene, action)
            row[SHORTFALL] = clipped(6.0 * (rated[0][0] - worth), 0.0, 1.0) ** 0.5
            decision.offer(action, row)
    return decision


def _offer_starts(decision: Decision, known: Knowledge) -> None:
    grid = known.public.setup.grid
    for cell in good_starts(known):
        is_central = all([len(grid.neighbours(beside)) == 4 for beside in grid.neighbours(cell)])
        decision.offer(actions.action_of(actions.PLACE, cell), {"central": float(is_central)})


def _candidates(turn: TurnRater) -> list[tuple[float, int]]:
    if turn.known.public.moved or turn.known.public.phase == DYING:
        # `traps` marks down a play that could wait for a sabotage. Here the network decides that.
        return [(it + 0.95 if it < -0.75 else it, action) for it, action in turn.traps()]
    rated, now, seat = turn.ways_out(), turn.now, turn.seat
    best, listed = max(rated)[0], [action for _, action in rated]
    if actions.verb_of(listed[0]) == actions.PEEK:
        return [(0.01 * worth, peek) for worth, peek in rated]
    ways = [actions.target_of(it) for it in listed if actions.verb_of(it) == actions.GO]
    if all([len(now.chain(seat, way)) == 1 and now.risk(seat, way) == 1.0 for way in ways]):
        # No token or turned arrow can keep it off a mine that it steps straight onto.
        rated = [it for it in rated if actions.verb_of(it[1]) not in _NO_ESCAPE]
    for action in turn.legal:
        verb, is_on_me = actions.verb_of(action), actions.target_of(action) == seat
        moves_me = verb == actions.SWAP_PLACES or (verb == actions.SABOTAGE and is_on_me)
        if moves_me and action not in listed:
            rated.append((best - turn.cost(action), action))
    return rated


def _row_of(turn: TurnRater, scene: Features, action: int) -> Features:
    verb, target, now = actions.verb_of(action), actions.target_of(action), turn.now
    row, grid = {actions.VERB_NAMES[verb]: 1.0}, now.grid
    if verb == actions.END:
        return row
    if verb == actions.PEEK or verb == actions.EXPLORE:
        beside = grid.neighbours(target)
        row["ways on"] = len([it for it in beside if not holds(now.public.face_up, it)]) / 3
        row["inner"] = len(beside) - 3.0
        row["beside a rival"] = float(any([now.public.pawns[it] in beside for it in turn.rivals]))
        return row
    if verb == actions.GO:
        after, risk = now.once_gone(turn.seat, target), now.risk(turn.seat, target)
        end = after.public.pawns[turn.seat]
        row["step's risk"], row["step explodes"] = risk, float(risk == 1.0)
        for rival in turn.rivals:
            if now.public.pawns[rival] == end:
                row["takes a suit" if turn.known.suits[rival] else "takes a life"] = risk
        row["turns up"] = (after.public.face_up & ~now.public.face_up).bit_count() / 2
        row["inner"] = len(grid.neighbours(end)) - 3.0
    else:
        after = now.after(action)
        row["on myself"] = float(verb == actions.SABOTAGE and target == turn.seat)
        row["has another"] = turn.known.hand.count(actions.card_for(action)) / 2
    for name, value in dangers_of(turn.known, after).items():
        row[f"then {name}"] = value - scene.get(name, 0.0)
    return row
