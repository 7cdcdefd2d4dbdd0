"""The Güs behind the Game and View contracts."""

from typing import Any

from sobremesa.core.chance import Chance
from sobremesa.core.game import Game, Origin, View
from sobremesa.core.piles import dealt_from, without
from sobremesa.core.trail import EMPTY, Trail
from sobremesa.games.gus import actions, encoding
from sobremesa.games.gus.legal import legal_actions
from sobremesa.games.gus.position import write_position
from sobremesa.games.gus.state import State, Tabletop
from sobremesa.games.gus.turns import make_move


class Gus(Game):
    def __init__(self, origin: Origin, history: Trail, state: State) -> None:
        super().__init__(origin, history)
        self._state = state

    @property
    def to_move(self) -> int | None:
        top = self._state.top
        return None if top.is_over else top.to_move()

    @property
    def scores(self) -> list[int]:
        return self._state.top.healed.copy()

    def legal_actions(self) -> list[int]:
        return legal_actions(self._state.top)

    def move_text(self, action: int) -> str:
        return actions.spell(self._state.top.board, action)

    def clone(self) -> Game:
        return Gus(self._origin, self._history.shared(), self._state.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return Gus, (self._origin, self._history, self._state)

    def _parse(self, move: str) -> int:
        return actions.parse(self._state.top.board, move)

    def _apply(self, action: int) -> None:
        make_move(self._state, action)

    def _view(self, seat: int | None) -> View:
        return GusView(self._state.top.copy(), seat, len(self._state.deck))

    def _pieces(self) -> dict[str, Any]:
        return write_position(self._state)


class GusView(View):
    """Every seat sees the same: the tabletop, and the size of the deck."""

    def __init__(self, top: Tabletop, seat: int | None, deck_size: int) -> None:
        super().__init__(top.rules, seat)
        self._top = top
        self._deck_size = deck_size

    @property
    def legal_moves(self) -> list[str]:
        top = self._top
        legal = legal_actions(top) if self._seat == top.to_move() else []
        return [actions.spell(top.board, action) for action in legal]

    @property
    def event_count(self) -> int:
        return self._top.events.length

    def __reduce__(self) -> tuple[Any, ...]:
        return GusView, (self._top, self._seat, self._deck_size)

    def _facts(self) -> dict[str, Any]:
        return encoding.facts(self._top, self._deck_size)

    def _events(self, since: int) -> list[dict[str, Any]]:
        return encoding.events_since(self._top, since)

    def _sample(self, origin: Origin) -> Game:
        top, box = self._top, self._top.board.recipes
        unseen = without(box, top.recipes + top.taken.since())
        deck = dealt_from(unseen, self._deck_size, box, Chance(origin.seed, "sample"))
        return Gus(origin, EMPTY, State(top.copy(), deck, origin.seed, [], 0, []))


def knowledge_in(view: View) -> tuple[Tabletop, int]:
    """The view's own tabletop and deck size, for bots. Read them, never change them."""
    assert isinstance(view, GusView)
    return view._top, view._deck_size
