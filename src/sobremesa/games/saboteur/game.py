"""Saboteur behind the Game and View contracts."""

from typing import Any

from sobremesa.core.errors import MalformedMove
from sobremesa.core.game import Game, Origin, View
from sobremesa.core.trail import EMPTY, Trail
from sobremesa.games.saboteur import actions, encoding, notation
from sobremesa.games.saboteur.knowledge import Knowledge, knowledge_of
from sobremesa.games.saboteur.legal import legal_actions
from sobremesa.games.saboteur.position import write_position
from sobremesa.games.saboteur.sampling import sample_state
from sobremesa.games.saboteur.state import NOBODY, OVER, State
from sobremesa.games.saboteur.turns import make_move


class Saboteur(Game):
    def __init__(self, origin: Origin, history: Trail, state: State) -> None:
        super().__init__(origin, history)
        self._state = state

    @property
    def to_move(self) -> int | None:
        top = self._state.top
        return None if top.phase == OVER else top.to_move

    @property
    def scores(self) -> list[int]:
        return [dwarf.gold for dwarf in self._state.dwarves]

    def legal_actions(self) -> list[int]:
        state = self._state
        return legal_actions(state.top, state.dwarves[state.top.to_move].hand, state.loot())

    def move_text(self, action: int) -> str:
        if not actions.is_well_formed(action, self._state.top.setup.expanded):
            raise MalformedMove(action)
        return notation.spell(action)

    def clone(self) -> Game:
        return Saboteur(self._origin, self._history, self._state.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return Saboteur, (self._origin, self._history, self._state)

    def _parse(self, move: str) -> int:
        return notation.parse(move, self._state.top.setup.expanded)

    def _apply(self, action: int) -> None:
        make_move(self._state, action)

    def _view(self, seat: int | None) -> View:
        return SaboteurView(knowledge_of(self._state, NOBODY if seat is None else seat))

    def _pieces(self) -> dict[str, Any]:
        return write_position(self._state)


class SaboteurView(View):
    def __init__(self, known: Knowledge) -> None:
        super().__init__(known.top.setup.rules, None if known.seat == NOBODY else known.seat)
        self._known = known

    @property
    def legal_moves(self) -> list[str]:
        return [notation.spell(action) for action in self._known.legal_actions()]

    @property
    def event_count(self) -> int:
        return self._known.top.events.length

    def __reduce__(self) -> tuple[Any, ...]:
        return SaboteurView, (self._known,)

    def _facts(self) -> dict[str, Any]:
        return encoding.facts(self._known)

    def _events(self, since: int) -> list[dict[str, Any]]:
        return encoding.events_since(self._known, since)

    def _sample(self, origin: Origin) -> Game:
        return Saboteur(origin, EMPTY, sample_state(self._known, origin.seed))


def knowledge_in(view: View) -> Knowledge:
    """The view's own data, for bots that would be slowed by `as_dict`. Read it, never change it."""
    assert isinstance(view, SaboteurView)
    return view._known
