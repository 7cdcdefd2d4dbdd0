# Compiled by mypyc.
"""A game's state: what everyone sees, and the deck and the dice beside it."""

from typing import Any, Final

from sobremesa.core.events import packed_event
from sobremesa.core.game import Rules
from sobremesa.core.shared_log import EMPTY
from sobremesa.games.gus.board import NO_LUCK, NOTHING, Board, board_of

AT_HOME: Final = -1
NOBODY: Final = -1


class PublicState:
    """What everyone can see. Its lists are shared between copies: replace one, never change it."""

    def __init__(self, rules: Rules, board: Board) -> None:
        self.rules = rules
        self.board = board
        self.is_over = False
        # The seat whose turn it is
        self.active = 0
        # Whether it is done with rolling
        self.rolled = False
        # The lucky space that it has yet to use
        self.luck = NO_LUCK
        # The seats with a visit to make, in their order
        self.visits = _NOTHING
        self.turn = 0
        self.idle = 0
        self.rotation = 0
        self.morc = 0
        self.bug = NOBODY
        self.pawns = _NOTHING
        # Heaps: each seat's, and that of all the clearings together
        self.crystals = _NOTHING
        self.stock = board.all_crystals
        self.healed = _NOTHING
        self.recipes = _NOTHING
        # The recipes paid for so far
        self.taken = EMPTY
        self.events = EMPTY

    def copy(self) -> "PublicState":
        twin = PublicState(self.rules, self.board)
        twin.is_over, twin.active, twin.rolled = self.is_over, self.active, self.rolled
        twin.luck, twin.visits, twin.turn, twin.idle = self.luck, self.visits, self.turn, self.idle
        twin.rotation, twin.morc, twin.bug = self.rotation, self.morc, self.bug
        twin.pawns, twin.crystals, twin.stock = self.pawns, self.crystals, self.stock
        twin.healed, twin.recipes = self.healed, self.recipes
        twin.taken, twin.events = self.taken.shared(), self.events.shared()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.rules, [getattr(self, name) for name in _STORED])

    def to_move(self) -> int:
        return self.visits[0] if self.visits else self.active

    def faced_by(self, seat: int) -> int:
        space = self.pawns[seat]
        return NOTHING if space == AT_HOME else self.board.faced_from(space, self.rotation)

    def home_of(self, seat: int) -> int:
        """Returns the space where the seat's home joins the path. Two players sit opposite."""
        return self.board.homes[2 * seat if self.rules.players == 2 else seat]

    def announce(self, kind: int, seat: int, payload: int = 0) -> None:
        self.events = self.events.then(packed_event(kind, seat, payload))


_NOTHING: Final[list[int]] = []
_STORED: Final = (
    *("is_over", "active", "rolled", "luck", "visits", "turn", "idle", "rotation", "morc", "bug"),
    *("pawns", "crystals", "stock", "healed", "recipes", "taken", "events"),
)


def _restored(rules: Rules, values: list[Any]) -> PublicState:
    public = PublicState(rules, board_of(rules.options["board"]))
    for name, value in zip(_STORED, values, strict=True):
        setattr(public, name, value)
    return public


def bare_public_state(rules: Rules) -> PublicState:
    public = PublicState(rules, board_of(rules.options["board"]))
    public.pawns = [AT_HOME] * rules.players
    public.crystals = [0] * rules.players
    public.healed = [0] * rules.players
    return public


class State:
    """A whole game. Its lists are shared between copies: replace one, never change it."""

    def __init__(
        self,
        public: PublicState,
        deck: list[int],
        seed: str,
        dice: list[int],
        rolls: int,
        batch: list[int],
    ) -> None:
        self.public = public
        # Top first
        self.deck = deck
        self.seed = seed
        # The rolls that a position fixed, which come before the seed's
        self.dice = dice
        # How many rolls the seed has given, and the run of them that the next is from
        self.rolls = rolls
        self.batch = batch

    def copy(self) -> "State":
        return State(self.public.copy(), self.deck, self.seed, self.dice, self.rolls, self.batch)

    def __reduce__(self) -> tuple[Any, ...]:
        return State, (self.public, self.deck, self.seed, self.dice, self.rolls, self.batch)
