"""Deals at random everything that a seat hasn't seen."""

from sobremesa.core.chance import Chance
from sobremesa.games.saboteur import actions, events
from sobremesa.games.saboteur.cards import CARDS, FULL_DECK, MAP, break_cards, card_of
from sobremesa.games.saboteur.gold_sampling import sample_gold
from sobremesa.games.saboteur.knowledge import UNSEEN, Knowledge
from sobremesa.games.saboteur.setup import MINER
from sobremesa.games.saboteur.shapes import SHAPES
from sobremesa.games.saboteur.state import Dwarf, State


def sample_state(known: Knowledge, seed: str) -> State:
    chance = Chance(seed, "sample")
    dwarves = [Dwarf(MINER, []) for _ in known.hand_sizes]
    state = State(seed, known.top.copy(), dwarves, [], _sample_goals(known, chance), [], [], [])
    _sample_roles(state, known, chance)
    _sample_cards(state, known, chance)
    sample_gold(state, known, chance)
    if known.me is not None:
        dwarves[known.seat] = known.me.copy()
    return state


def unseen_cards(known: Knowledge) -> list[int]:
    """The cards of the full deck that the seat has not seen this round."""
    top = known.top
    seen = top.played.since()
    for cell, number in top.maze.cards().items():
        if not top.maze.is_goal(cell):
            seen.append(card_of(SHAPES[number]))
    for tools in top.broken:
        if tools:
            seen += break_cards(tools)
    if known.me is not None:
        seen += known.me.hand + known.me.discards.since()
    left = [card.copies for card in CARDS]
    for number in seen:
        left[number] -= 1
    return [number for number, copies in enumerate(left) for _ in range(copies)]


def _sample_goals(known: Knowledge, chance: Chance) -> list[int]:
    unseen = chance.shuffled([goal for goal in range(3) if goal not in known.goals])
    return [unseen.pop() if goal == UNSEEN else goal for goal in known.goals]


def _sample_roles(state: State, known: Knowledge, chance: Chance) -> None:
    setup = known.top.setup
    roles = known.shown_roles
    if roles:
        state.spare_roles = chance.shuffled(setup.roles_other_than(roles))
    else:
        own = [] if known.me is None else [known.me.role]
        unseen = chance.shuffled(setup.roles_other_than(own))
        roles = [own[0] if seat == known.seat else unseen.pop() for seat in range(setup.players)]
        state.spare_roles = unseen
    for seat, dwarf in enumerate(state.dwarves):
        dwarf.role = roles[seat]


def _sample_cards(state: State, known: Knowledge, chance: Chance) -> None:
    unseen = chance.shuffled(unseen_cards(known))
    for seat, dwarf in enumerate(state.dwarves):
        if seat != known.seat:
            dwarf.hand = sorted([_deal(unseen, chance) for _ in range(known.hand_sizes[seat])])
    state.deck = [_deal(unseen, chance) for _ in range(known.deck_size)]

    # The others remember what they did in plain sight, but with this sample's cards and goals.
    for event in events.this_round(known.top.events):
        kind, seat = events.kind_of(event), events.seat_of(event)
        dwarf, action = state.dwarves[seat], events.payload_of(event)
        if kind == events.DISCARDED and seat != known.seat:
            dwarf.discards = dwarf.discards.then(_deal(unseen, chance))
        elif kind == events.PLAYED and actions.card_in(action).kind == MAP:
            dwarf.mapped |= 1 << known.top.maze.goal_cells.index(actions.target_of(action))


def _deal(unseen: list[int], chance: Chance) -> int:
    # Only a position with more cards than the box holds can run out.
    return unseen.pop() if unseen else chance.pick(FULL_DECK)
