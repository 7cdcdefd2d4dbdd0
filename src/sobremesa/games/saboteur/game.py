# Compiled by mypyc.
"""Saboteur behind the Game and View contracts."""

from typing import Any

from sobremesa.core.action_buffer import ActionBuffer
from sobremesa.core.chance import Chance
from sobremesa.core.errors import IllegalMove, MalformedMove
from sobremesa.core.game import Game, Origin, View
from sobremesa.core.shared_log import EMPTY, SharedLog
from sobremesa.core.text import GameText
from sobremesa.games.saboteur.edition import Edition
from sobremesa.games.saboteur.formats import view_json
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.model.state import NOBODY, OVER, State


class Saboteur(Game):
    def __init__(self, origin: Origin, history: SharedLog, state: State) -> None:
        super().__init__(origin, history)
        self.state = state
        # The legal actions, once asked for: one of them needs no second check.
        self._listing: ActionBuffer | None = None

    @property
    def _edition(self) -> Edition:
        return self.state.public.setup.edition

    @property
    def to_move(self) -> int | None:
        public = self.state.public
        return None if public.phase == OVER else public.to_move

    @property
    def scores(self) -> list[int]:
        return [dwarf.gold for dwarf in self.state.dwarves]

    def legal_actions(self) -> list[int]:
        return self._legal().as_list()

    def move_text(self, action: int) -> str:
        if not self._edition.is_well_formed(action):
            raise MalformedMove(action)
        return self._edition.spell(action)

    def clone(self) -> Game:
        return Saboteur(self.origin, self._history.shared(), self.state.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return Saboteur, (self.origin, self._history, self.state)

    def _legal(self) -> ActionBuffer:
        listing = self._listing
        if listing is None:
            listing = self._listing = ActionBuffer()
        if listing.count == 0:
            self._edition.list_actions(listing, self.state)
        return listing

    def random_action(self, chance: Chance) -> int:
        legal = self._legal()
        return legal.at(chance.below(legal.count))

    @property
    def event_count(self) -> int:
        return self.state.public.events.length

    def _parse(self, move: str) -> int:
        return self._edition.parse(move)

    def _apply(self, action: int) -> None:
        listing = self._listing
        if listing is None or not listing.holds(action):
            self._check(action)
        if listing is not None:
            listing.clear()
        self._edition.make_move(self.state, action)

    def _check(self, action: int) -> None:
        if not self._edition.is_well_formed(action):
            raise MalformedMove(action)
        reason = self._edition.refusal(self.state, action)
        if reason is not None:
            raise IllegalMove(reason, self._edition.spell(action))

    def _view(self, seat: int | None) -> View:
        return SaboteurView(
            self._edition.knowledge_of(self.state, NOBODY if seat is None else seat)
        )

    def _pieces(self) -> dict[str, Any]:
        return self._edition.write_position(self.state)


class SaboteurView(View):
    def __init__(self, known: Knowledge) -> None:
        super().__init__(known.public.setup.rules, None if known.seat == NOBODY else known.seat)
        self.known = known

    @property
    def legal_moves(self) -> list[str]:
        return [self.known.spell(action) for action in self.known.legal_actions()]

    @property
    def event_count(self) -> int:
        return self.known.public.events.length

    def __reduce__(self) -> tuple[Any, ...]:
        return SaboteurView, (self.known,)

    def _text(self) -> GameText:
        return self.known.public.setup.edition.text()

    def _facts(self) -> dict[str, Any]:
        return self.known.public.setup.edition.facts(self.known)

    def events_since(self, since: int) -> list[dict[str, Any]]:
        return view_json.events_since(self.known, since)

    def _sample(self, origin: Origin) -> Game:
        state = self.known.public.setup.edition.sample(self.known, origin.seed)
        return Saboteur(origin, EMPTY, state)


def knowledge_in(view: View) -> Knowledge:
    """The view's own data, for bots that would be slowed by `as_dict`. Read it, never change it."""
    assert isinstance(view, SaboteurView)
    return view.known
