"""How a round is dealt, how it ends, and the draft between the two."""

from sobremesa.core.chance import Chance
from sobremesa.core.trail import EMPTY
from sobremesa.games.saboteur import events, gold
from sobremesa.games.saboteur.cards import FULL_DECK
from sobremesa.games.saboteur.events import announce, confide
from sobremesa.games.saboteur.setup import MINER, SABOTEUR, SELFISH, Setup
from sobremesa.games.saboteur.state import DIG, DRAFT, OVER, Dwarf, Outcome, State, bare_tabletop


def shuffled_gold(seed: str) -> list[int]:
    return Chance(seed, "gold").shuffled(gold.FULL_GOLD_DECK)


def first_round(setup: Setup, seed: str) -> State:
    dwarves = [Dwarf(MINER, []) for _ in range(setup.players)]
    state = State(seed, bare_tabletop(setup), dwarves, [], [], [], shuffled_gold(seed), [])
    _deal(state, 1, 0)
    return state


def _deal(state: State, round: int, first: int) -> None:
    top, setup = state.top, state.top.setup
    top.round = round
    top.phase = DIG
    top.to_move = first
    top.maze = setup.bare_maze
    top.broken = [0] * setup.players
    top.played = EMPTY
    announce(top, events.DEAL, first, round)

    roles = Chance(state.seed, f"roles {round}").shuffled(setup.role_cards)
    state.spare_roles = roles[setup.players :]
    state.goals = Chance(state.seed, f"goals {round}").shuffled([0, 1, 2])
    state.deck = Chance(state.seed, f"cards {round}").shuffled(FULL_DECK)
    for seat, dwarf in enumerate(state.dwarves):
        dwarf.role = roles[seat]
        dwarf.hand = sorted([state.deck.pop() for _ in range(setup.hand_size)])
        dwarf.mapped = 0
        dwarf.discards = EMPTY
        confide(top, dwarf, events.ROLE, dwarf.role)
        for card in dwarf.hand:
            confide(top, dwarf, events.DEALT, card)


def end_digging(state: State, gold_reached: bool) -> None:
    """Shows the roles, then pays the winners or begins their draft."""
    top = state.top
    finisher = top.to_move
    roles = [dwarf.role for dwarf in state.dwarves]
    wages = [0] * len(roles)
    takers: list[int] = []
    if not gold_reached:
        each = gold.saboteurs_pay(roles.count(SABOTEUR))
        wages = [each if role == SABOTEUR else 0 for role in roles]
    elif roles[finisher] == SELFISH:
        wages[finisher] = gold.SELFISH_PAY
    else:
        miners = gold.drafting_miners(top, roles, finisher)
        cards = min(gold.draft_size(top, roles, len(miners)), len(state.gold_deck))
        takers = gold.round_and_round(miners, cards)

    outcome = Outcome(top.round, finisher, gold_reached, roles, top.maze, wages, takers)
    top.outcomes = (*top.outcomes, outcome)
    announce(top, events.DIGGING_ENDED, finisher, len(top.outcomes) - 1)
    if takers:
        kept = len(state.gold_deck) - len(takers)
        state.offer = sorted(state.gold_deck[kept:], reverse=True)
        state.gold_deck = state.gold_deck[:kept]
        top.phase = DRAFT
        top.to_move = takers[0]
    else:
        state.gold_deck = gold.after_paying(state.gold_deck, wages)
        for dwarf, wage in zip(state.dwarves, wages, strict=True):
            dwarf.gold += wage
        _end_round(state)


def take_gold(state: State, nuggets: int) -> None:
    top = state.top
    dwarf = state.dwarves[top.to_move]
    pick = gold.pick_of(top.round, state.offer, nuggets)
    announce(top, events.GOLD_TAKEN, top.to_move)
    confide(top, dwarf, events.PICKED, pick)
    state.offer = state.offer.copy()
    state.offer.remove(nuggets)
    dwarf.gold += nuggets
    dwarf.picks = dwarf.picks.then(pick)
    dwarf.passed_on = gold.tally_of(state.offer)
    top.picks_made += 1
    if state.offer:
        top.to_move = top.outcomes[-1].takers[top.picks_made]
    else:
        _end_round(state)


def _end_round(state: State) -> None:
    top = state.top
    last_player = top.outcomes[-1].last_player
    announce(top, events.ROUND_ENDED, last_player, len(top.outcomes) - 1)
    top.picks_made = 0
    for dwarf in state.dwarves:
        dwarf.passed_on = 0
    if top.round < top.setup.rounds:
        _deal(state, top.round + 1, (last_player + 1) % top.setup.players)
    else:
        top.phase = OVER
        top.to_move = 0
