"""The Güs behind the Game and View contracts."""

from typing import Any

from sobremesa.core.chance import Chance
from sobremesa.core.game import Game, Origin, View
from sobremesa.core.piles import dealt_from, without
from sobremesa.core.shared_log import EMPTY, SharedLog
from sobremesa.core.text import GameText
from sobremesa.games.gus import actions, encoding
from sobremesa.games.gus.legal import legal_actions
from sobremesa.games.gus.position import write_position
from sobremesa.games.gus.state import PublicState, State
from sobremesa.games.gus.text import GusText
from sobremesa.games.gus.turns import make_move


class Gus(Game):
    def __init__(self, origin: Origin, history: SharedLog, state: State) -> None:
        super().__init__(origin, history)
        self._state = state

    @property
    def to_move(self) -> int | None:
        public = self._state.public
        return None if public.is_over else public.to_move()

    @property
    def scores(self) -> list[int]:
        return self._state.public.healed.copy()

    def legal_actions(self) -> list[int]:
        return legal_actions(self._state.public)

    def move_text(self, action: int) -> str:
        return actions.spell(self._state.public.board, action)

    def clone(self) -> Game:
        return Gus(self._origin, self._history.shared(), self._state.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return Gus, (self._origin, self._history, self._state)

    def _event_count(self) -> int:
        return self._state.public.events.length

    def _parse(self, move: str) -> int:
        return actions.parse(self._state.public.board, move)

    def _apply(self, action: int) -> None:
        make_move(self._state, action)

    def _view(self, seat: int | None) -> View:
        return GusView(self._state.public.copy(), seat, len(self._state.deck))

    def _pieces(self) -> dict[str, Any]:
        return write_position(self._state)


class GusView(View):
    """Every seat sees the same: the public state, and the size of the deck."""

    def __init__(self, public: PublicState, seat: int | None, deck_size: int) -> None:
        super().__init__(public.rules, seat)
        self._top = public
        self._deck_size = deck_size

    @property
    def legal_moves(self) -> list[str]:
        public = self._top
        legal = legal_actions(public) if self._seat == public.to_move() else []
        return [actions.spell(public.board, action) for action in legal]

    @property
    def event_count(self) -> int:
        return self._top.events.length

    def __reduce__(self) -> tuple[Any, ...]:
        return GusView, (self._top, self._seat, self._deck_size)

    def _text(self) -> GameText:
        return GusText()

    def _facts(self) -> dict[str, Any]:
        return encoding.facts(self._top, self._deck_size)

    def _events(self, since: int) -> list[dict[str, Any]]:
        return encoding.events_since(self._top, since)

    def _sample(self, origin: Origin) -> Game:
        public, box = self._top, self._top.board.recipes
        unseen = without(box, public.recipes + public.taken.since())
        deck = dealt_from(unseen, self._deck_size, box, Chance(origin.seed, "sample"))
        return Gus(origin, EMPTY, State(public.copy(), deck, origin.seed, [], 0, []))


def knowledge_in(view: View) -> tuple[PublicState, int]:
    """The view's own public state and deck size, for bots. Read them, never change them."""
    assert isinstance(view, GusView)
    return view._top, view._deck_size
