# Compiled by mypyc.
"""Random games of Saboteur 2 that agree with what a seat remembers of inspections and swaps."""

from sobremesa.core.chance import Chance
from sobremesa.games.saboteur.expansion.model import memory
from sobremesa.games.saboteur.expansion.model.state import (
    CLEARED,
    bare_state,
    cards_set_aside,
    has_memories,
    memory_of,
)
from sobremesa.games.saboteur.model import actions, events
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.model.state import State
from sobremesa.games.saboteur.pieces.cards import INSPECT, SWAP_ROLES
from sobremesa.games.saboteur.pieces.hands import hand_of
from sobremesa.games.saboteur.pieces.roles import SABOTEUR
from sobremesa.games.saboteur.sampling import sampler


def dropped_roles_known(known: Knowledge) -> list[int]:
    """Lists the roles known to be dropped, with a saboteur for each known one who was swapped."""
    dropped = list(memory_of(known.me).dropped_roles)
    if known.me is not None and known.me.fellows is not None:
        met = [known.seat, *known.me.fellows]
        gone = len([seat for seat in met if not known.public.has_its_dealt_role(seat)])
        dropped += [SABOTEUR] * (gone - dropped.count(SABOTEUR))
    return dropped


def sample_state(known: Knowledge, seed: str) -> State:
    chance, round_events = Chance(seed, "sample"), events.this_round(known.public.events)
    state = bare_state(seed, known.public.copy())
    state.goals = sampler.sample_goals(known, chance)
    dropped = dropped_roles_known(known)
    dropped += sampler.deal_roles(state, known, dropped, chance)
    left_over = _deal_cards(state, known, round_events, chance)
    state.set_aside, state.dropped_roles = left_over[: cards_set_aside(known.public.setup)], dropped
    sampler.recall_maps(state, round_events)
    _recall_inspections(state, round_events)
    for seat, dwarf in enumerate(state.dwarves):
        dwarf.gold = known.shown_gold[seat]
    return sampler.with_own_seat(state, known)


def _deal_cards(
    state: State, known: Knowledge, round_events: list[int], chance: Chance
) -> list[int]:
    unseen = chance.shuffled(sampler.unseen_cards(known))
    discarded = list(memory_of(known.me).lost_cards)
    for given in memory_of(known.me).given_hands:
        cards = chance.shuffled(given.cards)
        kept = given.at_least + chance.below(given.at_most - given.at_least + 1)
        state.dwarves[given.holder].hand = hand_of(cards[:kept])
        discarded += cards[kept:]
    unseen = sampler.deal_hands_and_deck(state, known, unseen, chance) + discarded
    for event in round_events:
        kind = events.kind_of(event)
        if kind == events.DISCARDED or kind == CLEARED:
            count = 2 if kind == CLEARED else events.payload_of(event)
            sampler.deal_discards(state, known, events.seat_of(event), count, unseen, chance)
    return unseen


def _recall_inspections(state: State, round_events: list[int]) -> None:
    for event in round_events:
        if events.kind_of(event) == events.PLAYED:
            action = events.payload_of(event)
            kind, target = actions.card_in(action).kind, actions.target_of(action)
            if kind == INSPECT:
                memory.see_role(state.dwarves[events.seat_of(event)], target)
            elif kind == SWAP_ROLES:
                for dwarf in state.dwarves:
                    if has_memories(dwarf):
                        memory.forget_role(dwarf, target, [])
