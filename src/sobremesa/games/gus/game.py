# Compiled by mypyc.
"""The Güs behind the Game and View contracts."""

from typing import Any

from sobremesa.core.chance import Chance
from sobremesa.core.game import Game, Origin, View
from sobremesa.core.piles import dealt_from, without
from sobremesa.core.shared_log import EMPTY, SharedLog
from sobremesa.core.text import GameText
from sobremesa.games.gus import actions, view_json
from sobremesa.games.gus.legal import legal_actions
from sobremesa.games.gus.position import write_position
from sobremesa.games.gus.state import PublicState, State
from sobremesa.games.gus.text import GusText
from sobremesa.games.gus.turns import make_move


class Gus(Game):
    def __init__(self, origin: Origin, history: SharedLog, state: State) -> None:
        super().__init__(origin, history)
        self.state = state

    @property
    def to_move(self) -> int | None:
        public = self.state.public
        return None if public.is_over else public.to_move()

    @property
    def scores(self) -> list[int]:
        return self.state.public.healed.copy()

    def legal_actions(self) -> list[int]:
        return legal_actions(self.state.public)

    def move_text(self, action: int) -> str:
        return actions.spell(self.state.public.board, action)

    def clone(self) -> Game:
        return Gus(self.origin, self._history.shared(), self.state.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return Gus, (self.origin, self._history, self.state)

    @property
    def event_count(self) -> int:
        return self.state.public.events.length

    def _parse(self, move: str) -> int:
        return actions.parse(self.state.public.board, move)

    def _apply(self, action: int) -> None:
        make_move(self.state, action)

    def _view(self, seat: int | None) -> View:
        return GusView(self.state.public.copy(), seat, len(self.state.deck))

    def _pieces(self) -> dict[str, Any]:
        return write_position(self.state)


class GusView(View):
    """A view of the Güs, in which every seat sees the public state and the size of the deck."""

    def __init__(self, public: PublicState, seat: int | None, deck_size: int) -> None:
        super().__init__(public.rules, seat)
        self.public = public
        self.deck_size = deck_size

    @property
    def legal_moves(self) -> list[str]:
        return [self.move_text(action) for action in self.legal_actions()]

    def legal_actions(self) -> list[int]:
        return legal_actions(self.public) if self._seat == self.public.to_move() else []

    def move_text(self, action: int) -> str:
        return actions.spell(self.public.board, action)

    @property
    def event_count(self) -> int:
        return self.public.events.length

    def __reduce__(self) -> tuple[Any, ...]:
        return GusView, (self.public, self._seat, self.deck_size)

    def _text(self) -> GameText:
        return GusText()

    def _facts(self) -> dict[str, Any]:
        return view_json.facts(self.public, self.deck_size)

    def events_since(self, since: int) -> list[dict[str, Any]]:
        return view_json.events_since(self.public, since)

    def _sample(self, origin: Origin) -> Game:
        public, box = self.public, self.public.board.recipes
        unseen = without(box, public.recipes + public.taken.since())
        deck = dealt_from(unseen, self.deck_size, box, Chance(origin.seed, "sample"))
        return Gus(origin, EMPTY, State(public.copy(), deck, origin.seed, [], 0, []))


def knowledge_in(view: View) -> tuple[PublicState, int]:
    """Returns the view's own public state and deck size, for bots. Never change them."""
    assert isinstance(view, GusView)
    return view.public, view.deck_size
