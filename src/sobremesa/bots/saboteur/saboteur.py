"""What a move is worth to a saboteur, who lies low until the miners come close."""

from typing import Final

from mypy_extensions import i64

from sobremesa.bots.saboteur.assessment import NEVER, Assessment
from sobremesa.bots.saboteur.distance.routes import only_blocks
from sobremesa.bots.saboteur.miner import worth_to_miner
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import BREAK, MAP, PATH, REPAIR, Card
from sobremesa.games.saboteur.grid import column_of

STRIKING_DISTANCE: Final = 5.5
# Being a little early is better than being late.
_HASTE: Final = 0.4
_COVER_BLOWN: Final = 0.7


def worth_to_saboteur(mine: Assessment, action: i64) -> float:
    card, target = actions.card_in(action), actions.target_of(action)
    if actions.verb_of(action) == actions.DISCARD:
        return _worth_of_discard(mine, card)
    striking = is_time_to_strike(mine)
    if card.family == MAP:
        # Whoever has found the gold, or says so, has no reason to look again.
        is_odd = not mine.map_worth(target) or mine.evidence.has_named_gold(mine.seat)
        return NEVER if is_odd else 0.35 if striking else 0.43 + 0.2 * mine.map_worth(target)
    if card.family == BREAK:
        return _worth_of_break(mine, target) if striking else NEVER
    if card.family == REPAIR:
        return _worth_of_repair(mine, target, actions.effect_in(action), striking)
    return _worth_of_digging(mine, card, action, striking)


def is_time_to_strike(mine: Assessment) -> bool:
    is_near = mine.distance < STRIKING_DISTANCE + _HASTE
    return is_near or mine.exposure > _COVER_BLOWN or mine.deck_size == 0


def _worth_of_digging(mine: Assessment, card: Card, action: i64, striking: bool) -> float:
    is_blatant = card.family != PATH or only_blocks(actions.shape_in(action))
    if not striking and (is_blatant or not _might_a_miner_lay(mine, action)):
        return NEVER
    damage = mine.distance_after(action) - mine.distance
    if card.family != PATH:
        # A gap is soon filled, so a rockfall is saved for when it matters.
        return damage - (0.05 if mine.distance < 3.5 else 0.8)
    narrower = mine.breadth - mine.breadth_after(action)
    if not striking:
        return 0.6 + 0.3 * damage + 0.15 * narrower
    if damage == 0.0 and narrower < 0.2:
        return NEVER
    return damage + 0.45 * narrower + (0.4 if is_blatant else 0.2)


def _might_a_miner_lay(mine: Assessment, action: i64) -> bool:
    """It sets nothing back. Beside the start, it must lead on."""
    least = -0.3 if column_of(actions.target_of(action)) > 0 else 0.4
    return worth_to_miner(mine, action) >= least


def _worth_of_break(mine: Assessment, seat: i64) -> float:
    is_miner = 1.0 - mine.belief.suspicion[seat]
    if is_miner < 0.55 or mine.hand_sizes[seat] == 0:
        return NEVER
    urgency = 0.1 * (4.0 - mine.distance) - 0.06 * float(mine.turns_until(seat))
    return is_miner * (1.5 if mine.can_dig(seat) else 0.6) + urgency


def _worth_of_repair(mine: Assessment, seat: i64, tool: i64, striking: bool) -> float:
    is_ally = mine.belief.suspicion[seat]
    if is_ally < 0.55 or not (striking or seat == mine.seat):
        return NEVER
    return is_ally * (1.1 if mine.broken[seat] == tool else 0.3)


def _worth_of_discard(mine: Assessment, card: Card) -> float:
    if card.family == PATH:
        lying = card.shapes[0]
        if lying.is_dead_end:
            return 0.1 if mine.broken[mine.seat] else -0.2
        return 0.15 + 0.1 * float(len(lying.name))
    if card.family == MAP:
        return 0.1
    return 0.05 if card.family == REPAIR else -0.5 if card.family == BREAK else -0.2
