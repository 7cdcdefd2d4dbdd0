"""A trained policy as a bot, for the arena, the lab or a live table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from sobremesa.core.extras import needs_extra

with needs_extra("envs", "A trained agent"):
    from sobremesa.envs.encoding import Array, Encoding, legal_index, not_an_action

from sobremesa.core.game import View
from sobremesa.core.talk import Claim

__all__ = ["Agent"]


class Agent(ABC):
    """A bot that plays a policy. A subclass writes `act`, which sees what an environment shows."""

    talk = False
    """Whether it was trained on the layout with talk."""
    _encoding: Encoding | None = None

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    @abstractmethod
    def act(self, observation: Array, action_mask: Array) -> Any:
        """Returns an action whose mask is 1."""

    def choose(self, view: View, talk: Sequence[Claim] = ()) -> str:
        indexed, index = self._asked(view, talk, False)
        # Both are in the engine's order.
        return view.legal_moves[list(indexed).index(index)]

    def speak(self, view: View, talk: Sequence[Claim] = ()) -> list[Claim]:
        if not self._encoding_of(view).has_a_say(view):
            return []
        indexed, index = self._asked(view, talk, True)
        return [] if indexed[index] is None else [indexed[index]]

    def _asked(
        self, view: View, talk: Sequence[Claim], is_speaking: bool
    ) -> tuple[dict[int, Any], int]:
        encoding = self._encoding_of(view)
        indexed = encoding.indexed(view, is_speaking)
        action = self.act(encoding.observation(view, talk, is_speaking), encoding.mask(indexed))
        if (index := legal_index(indexed, action)) is None:
            raise not_an_action(action)
        return indexed, index

    def _encoding_of(self, view: View) -> Encoding:
        rules = view.rules
        if self._encoding is None or self._encoding.rules != rules:
            self._encoding = Encoding(rules.game, rules.players, rules.options, self.talk)
        return self._encoding
