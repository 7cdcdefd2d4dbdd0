"""What a game provides to be played and told in a terminal. It works from `view.as_dict()`."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol


class Span(NamedTuple):
    """Plain text, and a style in Rich's notation."""

    text: str
    style: str = ""


Line = list[Span]


class Choice(NamedTuple):
    """A menu entry, such as a card, with the words for each move that it allows."""

    label: str
    moves: dict[str, str]
    needs_no_question: bool = False
    """The label says all there is to say of its one move."""


class GameText(Protocol):
    def draw(self, view: dict[str, Any], names: Sequence[str]) -> list[Line]:
        """The table as the view's seat sees it."""

    def tell(self, event: dict[str, Any], names: Sequence[str]) -> list[Line]:
        """One event in words, with whatever secrets it holds."""

    def menu(self, view: dict[str, Any], names: Sequence[str]) -> list[Choice]:
        """The legal moves, in groups."""
