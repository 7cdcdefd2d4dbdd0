# Compiled by mypyc.
"""How a round is dealt, how it ends, and the draft between the two."""

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.core.chance import Chance
from sobremesa.core.shared_log import EMPTY
from sobremesa.games.saboteur.model import events, picks
from sobremesa.games.saboteur.model.events import announce, confide
from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.model.state import (
    DIG,
    DRAFT,
    OVER,
    Outcome,
    State,
)
from sobremesa.games.saboteur.pieces.cards import GOLD
from sobremesa.games.saboteur.pieces.effects import NO_EFFECTS
from sobremesa.games.saboteur.pieces.hands import with_card
from sobremesa.games.saboteur.pieces.roles import SABOTEUR, SELFISH
from sobremesa.games.saboteur.rules import gold


def shuffled_gold(setup: Setup, seed: str) -> list[int]:
    return Chance(seed, "gold").shuffled(setup.gold_deck)


class Rounds:
    def begin_game(self, state: State) -> None:
        """Deals the first round into an empty state."""
        state.gold_deck = shuffled_gold(state.public.setup, state.seed)
        self._begin_round(state, 1, 0)

    def _begin_round(self, state: State, round: int, first: int) -> None:
        public, setup = state.public, state.public.setup
        public.round, public.phase, public.to_move = round, DIG, first
        public.maze, public.effects = setup.bare_maze, [NO_EFFECTS] * setup.players
        public.played = EMPTY
        announce(public, events.DEAL, first, round)

        roles = Chance(state.seed, f"roles {round}").shuffled(setup.role_cards)
        state.spare_roles = roles[setup.players :]
        public.spare_role_count = len(state.spare_roles)
        state.goals = Chance(state.seed, f"goals {round}").shuffled([0, 1, 2])
        state.deck = Chance(state.seed, f"cards {round}").shuffled(setup.full_deck)
        self.prepare_the_deal(state)
        for seat, dwarf in enumerate(state.dwarves):
            dwarf.forget_the_round()
            dwarf.role = roles[seat]
            dwarf.hand = vec[i64](capacity=setup.hand_size)
            for _ in range(setup.hand_size):
                dwarf.hand = with_card(dwarf.hand, state.deck.pop())
            confide(public, dwarf, events.ROLE, dwarf.role)
            for card in dwarf.hand:
                confide(public, dwarf, events.DEALT, card)
        if setup.saboteurs_know_each_other:
            _introduce_the_saboteurs(state)

    def prepare_the_deal(self, state: State) -> None:
        """Does whatever an edition does between the shuffle and the deal."""

    def end_digging(self, state: State, gold_reached: bool) -> None:
        """Shows the roles, and begins the miners' draft or else pays the winners."""
        public, outcome = state.public, _outcome_of(state, gold_reached)
        show_the_roles(state, outcome)
        if outcome.takers:
            kept = len(state.gold_deck) - len(outcome.takers)
            state.offer = sorted(state.gold_deck[kept:], reverse=True)
            state.gold_deck = state.gold_deck[:kept]
            public.phase, public.to_move = DRAFT, outcome.takers[0]
        else:
            state.gold_deck = gold.after_paying(state.gold_deck, outcome.payouts)
            self.end_round(state)

    def take_gold(self, state: State, target: int) -> None:
        """Has the seat to move take a gold card with so many nuggets from the offer."""
        public, dwarf, nuggets = state.public, state.mover(), target
        pick = picks.pick_of(public.round, state.offer, nuggets)
        announce(public, events.GOLD_TAKEN, public.to_move)
        confide(public, dwarf, events.PICKED, pick)
        state.offer = state.offer.copy()
        state.offer.remove(nuggets)
        dwarf.gold += nuggets
        dwarf.picks = dwarf.picks.then(pick)
        dwarf.passed_on = picks.tally_of(state.offer)
        public.picks_made += 1
        if state.offer:
            public.to_move = public.outcomes[-1].takers[public.picks_made]
        else:
            self.end_round(state)

    def end_round(self, state: State) -> None:
        public = state.public
        last_player = public.outcomes[-1].last_player
        announce(public, events.ROUND_ENDED, last_player, len(public.outcomes) - 1)
        public.picks_made = 0
        for dwarf in state.dwarves:
            dwarf.passed_on = 0
        if public.round < public.setup.rounds:
            self._begin_round(state, public.round + 1, (last_player + 1) % public.setup.players)
        else:
            public.phase, public.to_move = OVER, 0


def _introduce_the_saboteurs(state: State) -> None:
    saboteurs = [seat for seat, dwarf in enumerate(state.dwarves) if dwarf.role == SABOTEUR]
    for seat in saboteurs:
        others = [other for other in saboteurs if other != seat]
        state.dwarves[seat].fellows = tuple(others)
        confide(state.public, state.dwarves[seat], events.MET, events.packed_seats(others))


def _outcome_of(state: State, gold_reached: bool) -> Outcome:
    public, roles = state.public, [dwarf.role for dwarf in state.dwarves]
    finisher, payouts, due = public.to_move, [0] * len(roles), 0
    takers: list[int] = []
    if not gold_reached:
        each = gold.saboteurs_pay(roles.count(SABOTEUR))
        payouts = [each if role == SABOTEUR else 0 for role in roles]
    elif roles[finisher] == SELFISH:
        payouts[finisher] = gold.SELFISH_PAY
    else:
        miners = gold.drafting_miners(public, roles, finisher)
        due = gold.draft_size(public, roles, len(miners))
        takers = gold.round_and_round(miners, min(due, len(state.gold_deck)))
    place, ran_out = state.goals.index(GOLD), len(takers) < due
    return Outcome(
        public.round, finisher, gold_reached, roles, public.maze, place, payouts, takers, ran_out
    )


def show_the_roles(state: State, outcome: Outcome) -> None:
    """Announces the outcome, and credits whoever is paid without a draft."""
    public = state.public
    public.outcomes = (*public.outcomes, outcome)
    announce(public, events.DIGGING_ENDED, public.to_move, len(public.outcomes) - 1)
    for seat, payout in enumerate(outcome.payouts):
        state.dwarves[seat].gold += payout
