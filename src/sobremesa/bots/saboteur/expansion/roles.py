"""Which of Saboteur 2's roles each seat probably has."""

from typing import Final

from sobremesa.core.piles import without
from sobremesa.games.saboteur import actions, events
from sobremesa.games.saboteur.cards import PATH, ROCKFALL, SWAP_ROLES
from sobremesa.games.saboteur.expansion.memory import memory_of
from sobremesa.games.saboteur.knowledge import UNSEEN, Knowledge
from sobremesa.games.saboteur.setup import BLUE, GEOLOGIST, GREEN, ROLE_NAMES, SABOTEUR
from sobremesa.games.saboteur.shapes import BLUE_DOOR, CRYSTAL, GREEN_DOOR, SHAPES

_TEAM_OF: Final = {BLUE_DOOR: BLUE, GREEN_DOOR: GREEN}
_OWN_DOOR: Final = 3.0
_LAYS_A_CRYSTAL: Final = 2.0


def role_chances(known: Knowledge, suspicion: list[float]) -> tuple[list[list[float]], list[float]]:
    """For each seat, the chance of each role; and the same for the top spare role."""
    assert known.me is not None
    seen = [known.inspected_role(seat) for seat in range(known.top.setup.players)]
    seen[known.seat] = known.me.role
    unseen = without(known.top.setup.role_cards, seen + list(memory_of(known.me).dropped_roles))
    prior = [unseen.count(role) / max(1, len(unseen)) for role in range(len(ROLE_NAMES))]
    chances = [
        _blended(prior, hints, suspicion[seat])
        if seen[seat] == UNSEEN
        else [1.0 if role == seen[seat] else 0.0 for role in range(len(ROLE_NAMES))]
        for seat, hints in enumerate(_hints(known))
    ]
    return chances, prior


def _blended(prior: list[float], hints: list[float], suspicion: float) -> list[float]:
    weights = [chance * hint for chance, hint in zip(prior, hints, strict=True)]
    weights[SABOTEUR] = 0.0
    scale = (1.0 - suspicion) / (sum(weights) or 1.0)
    return [suspicion if role == SABOTEUR else each * scale for role, each in enumerate(weights)]


def _hints(known: Knowledge) -> list[list[float]]:
    """For each seat, how well each role explains the doors and crystals that it played."""
    hints = [[1.0] * len(ROLE_NAMES) for _ in known.hand_sizes]
    for event in events.this_round(known.top.events):
        if events.kind_of(event) != events.PLAYED:
            continue
        mine, action = hints[events.seat_of(event)], events.payload_of(event)
        kind = actions.card_in(action).kind
        if kind == SWAP_ROLES:
            hints[actions.target_of(action)] = [1.0] * len(ROLE_NAMES)
        elif kind == PATH or kind == ROCKFALL:
            lying = actions.shape_in(action) if kind == PATH else SHAPES[events.extra_of(event)]
            if lying.feature in _TEAM_OF:
                team = _TEAM_OF[lying.feature]
                favoured = team if kind == PATH else BLUE + GREEN - team
                mine[favoured] *= _OWN_DOOR
                mine[BLUE + GREEN - favoured] /= _OWN_DOOR
            elif lying.feature == CRYSTAL and kind == PATH:
                mine[GEOLOGIST] *= _LAYS_A_CRYSTAL
    return hints
