"""What Saboteur 2 adds to a position. docs/saboteur2.md gives the format."""

from typing import Any

from sobremesa.core.piles import without
from sobremesa.core.reading import Field
from sobremesa.games.saboteur.expansion.formats.view_json import remembered, shown_to_all
from sobremesa.games.saboteur.expansion.model.memory import remember
from sobremesa.games.saboteur.expansion.model.state import (
    THEFTS,
    GivenHand,
    expansion_public,
    expansion_state,
    memory_of,
)
from sobremesa.games.saboteur.expansion.rules import pay
from sobremesa.games.saboteur.expansion.rules.rounds import has_someone_to_rob
from sobremesa.games.saboteur.formats import position as base
from sobremesa.games.saboteur.formats.piece_reader import read_cards, read_roles
from sobremesa.games.saboteur.model.state import State
from sobremesa.games.saboteur.pieces.cards import GOLD, card_names
from sobremesa.games.saboteur.pieces.effects import THIEVING, has
from sobremesa.games.saboteur.pieces.roles import role_names

_KEYS = (*base.KEYS, "set_aside", "dropped_roles", "finisher", "thieves", "swapped")
_KNOWN_KEYS = (*base.KNOWN_KEYS, "roles", "dropped_roles", "lost_cards", "given_hands")


def write_position(state: State) -> dict[str, Any]:
    public, out, written = state.public, expansion_state(state), base.write_position(state)
    memories = [memory_of(dwarf) for dwarf in state.dwarves]
    known = zip(written.pop("known"), memories, strict=True)
    return {
        **written,
        **shown_to_all(public),
        "set_aside": card_names(out.set_aside),
        "dropped_roles": role_names(out.dropped_roles),
        "finisher": public.outcomes[-1].last_player if public.phase == THEFTS else None,
        "known": [{**own, "roles": [*it.inspected], **remembered(it)} for own, it in known],
    }


def read_position(empty: State, position: Field) -> None:
    state, setup = expansion_state(empty), empty.public.setup
    position.allow_only(_KEYS)
    dropped = read_roles(setup, position.optional("dropped_roles", []))
    base.read_pieces(state, position, dropped, ["dig", "theft", "over"])
    state.set_aside = read_cards(setup, position.optional("set_aside", []))
    state.dropped_roles = dropped
    _read_thieves(state, position)
    for seat, known in enumerate(position.per_seat("known", setup.players, {})):
        known.allow_only(_KNOWN_KEYS)
        base.read_known(state, seat, known)
        _read_memory(state, seat, known)


def _read_thieves(state: State, position: Field) -> None:
    public, setup = expansion_public(state.public), state.public.setup
    thieves = [seat for seat, effects in enumerate(public.effects) if has(effects, THIEVING)]
    listed, swapped = position.optional("thieves", thieves), position.optional("swapped", [])
    if sorted(listed.seats(setup.players)) != thieves:
        raise listed.fault("it must list just the seats with `theft` among their effects.")
    if swapped.seats(setup.players) and not setup.saboteurs_know_each_other:
        raise swapped.fault("it is given only with `saboteurs_know_each_other`.")
    public.thieves = tuple(listed.seats(setup.players))
    public.swapped = tuple(sorted(swapped.seats(setup.players)))
    finisher = position.optional("finisher", None)
    if (finisher.value is not None) != (public.phase == THEFTS):
        raise finisher.fault("it is given in the phase 'theft', and in no other.")
    if public.phase == THEFTS:
        _read_thefts(state, finisher.number(0, setup.players - 1), position.optional("to_move", 0))


def _read_thefts(state: State, finisher: int, to_move: Field) -> None:
    public = expansion_public(state.public)
    order = pay.thieves_in_order(public)
    if public.to_move not in order or not has_someone_to_rob(state, public.to_move):
        raise to_move.fault(f"seat {public.to_move} is no free thief, or has nobody to rob.")
    public.picks_made = order.index(public.to_move)
    roles = [dwarf.role for dwarf in state.dwarves]
    outcome, verdict = pay.judged(public, roles, finisher, state.goals.index(GOLD))
    public.outcomes, public.verdicts = (outcome,), (verdict,)


def _read_memory(state: State, seat: int, known: Field) -> None:
    setup = state.public.setup
    inspected = known.optional("roles", []).seats(setup.players)
    listed = known.optional("given_hands", [])
    given_hands = [_read_given_hand(state, given) for given in listed.items(0, setup.players)]
    holders = [seat, *(given.holder for given in given_hands)]
    if len(set(holders)) < len(holders):
        raise listed.fault("each hand is held by a different one of the other players.")
    remember(
        state.dwarves[seat],
        [other for other in inspected if other != seat],
        read_roles(setup, known.optional("dropped_roles", [])),
        given_hands,
        read_cards(setup, known.optional("lost_cards", [])),
    )


def _read_given_hand(state: State, given: Field) -> GivenHand:
    given.allow_only(("holder", "cards", "at_least", "at_most"))
    holder = given.required("holder").number(0, len(state.dwarves) - 1)
    cards = sorted(read_cards(state.public.setup, given.required("cards")))
    hand = list(state.dwarves[holder].hand)
    at_least = given.required("at_least").number(0, len(cards) - len(without(cards, hand)))
    at_most = given.required("at_most").number(at_least, min(len(cards), len(hand)))
    return GivenHand(holder, cards, at_least, at_most)
