"""Where every piece is. What all can see is kept apart from what one seat or nobody can."""

from typing import Any, Final, NamedTuple

from sobremesa.core.trail import EMPTY, Trail
from sobremesa.games.saboteur.maze import Maze
from sobremesa.games.saboteur.setup import Setup

# A phase is its index in PHASE_NAMES.
PHASE_NAMES: Final = ["dig", "draft", "over"]
DIG: Final = 0
DRAFT: Final = 1
OVER: Final = 2

NOBODY: Final = -1


class Outcome(NamedTuple):
    """What everyone learns when a round's digging ends. Never changed."""

    round: int
    last_player: int
    gold_reached: bool
    roles: list[int]
    maze: Maze
    # Nuggets paid to each seat without a draft
    wages: list[int]
    # Who takes each gold card of the draft, in order
    takers: list[int]


class Tabletop:
    """What everyone can see."""

    def __init__(
        self,
        setup: Setup,
        round: int,
        phase: int,
        to_move: int,
        maze: Maze,
        broken: list[int],
        played: Trail,
        events: Trail,
        outcomes: tuple[Outcome, ...],
        picks_made: int,
    ) -> None:
        self.setup = setup
        self.round = round
        self.phase = phase
        self.to_move = to_move
        self.maze = maze
        # Each seat's broken tools
        self.broken = broken
        # The cards that have left this round face up
        self.played = played
        self.events = events
        self.outcomes = outcomes
        # How far the draft has come
        self.picks_made = picks_made

    def copy(self) -> "Tabletop":
        return Tabletop(
            self.setup,
            self.round,
            self.phase,
            self.to_move,
            self.maze,
            self.broken.copy(),
            self.played,
            self.events,
            self.outcomes,
            self.picks_made,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        now = (self.setup, self.round, self.phase, self.to_move, self.maze, self.broken)
        return Tabletop, (*now, self.played, self.events, self.outcomes, self.picks_made)


class Dwarf:
    """What one seat holds and remembers, and no other seat can see."""

    def __init__(
        self,
        role: int,
        hand: list[int],
        gold: int = 0,
        mapped: int = 0,
        passed_on: int = 0,
        discards: Trail = EMPTY,
        picks: Trail = EMPTY,
        notes: Trail = EMPTY,
    ) -> None:
        self.role = role
        # Sorted, so that equal cards are neighbours
        self.hand = hand
        self.gold = gold
        # One bit for each goal seen on a map this round, north first
        self.mapped = mapped
        # The gold cards last handed on in this draft, as a tally
        self.passed_on = passed_on
        self.discards = discards
        self.picks = picks
        # The secret side of events
        self.notes = notes

    def copy(self) -> "Dwarf":
        return Dwarf(
            self.role,
            self.hand.copy(),
            self.gold,
            self.mapped,
            self.passed_on,
            self.discards,
            self.picks,
            self.notes,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        held = (self.role, self.hand, self.gold, self.mapped, self.passed_on)
        return Dwarf, (*held, self.discards, self.picks, self.notes)


class State:
    """A whole game. Piles keep their top card last."""

    def __init__(
        self,
        seed: str,
        top: Tabletop,
        dwarves: list[Dwarf],
        deck: list[int],
        goals: list[int],
        spare_roles: list[int],
        gold_deck: list[int],
        offer: list[int],
    ) -> None:
        self.seed = seed
        self.top = top
        self.dwarves = dwarves
        self.deck = deck
        # These four are replaced, never changed, so that copies can share them.
        self.goals = goals
        self.spare_roles = spare_roles
        self.gold_deck = gold_deck
        # The gold cards left in the draft, highest first
        self.offer = offer

    def copy(self) -> "State":
        return State(
            self.seed,
            self.top.copy(),
            [dwarf.copy() for dwarf in self.dwarves],
            self.deck.copy(),
            self.goals,
            self.spare_roles,
            self.gold_deck,
            self.offer,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        hidden = (self.deck, self.goals, self.spare_roles, self.gold_deck, self.offer)
        return State, (self.seed, self.top, self.dwarves, *hidden)


def bare_tabletop(setup: Setup) -> Tabletop:
    return Tabletop(setup, 1, DIG, 0, setup.bare_maze, [0] * setup.players, EMPTY, EMPTY, (), 0)
