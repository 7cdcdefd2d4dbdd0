"""A person or a bot, as one table knows them."""

from typing import Literal, NamedTuple

from sobremesa.tables.model.looks import Colour, Face

Place = Literal[
    "playing", "wants_now", "wants_next", "sitting_out", "displaced", "knocking", "removed", "left"
]
# The places of those who belong to the group
INSIDE: tuple[Place, ...] = ("playing", "wants_now", "wants_next", "sitting_out", "displaced")
WAITING: tuple[Place, ...] = ("wants_now", "wants_next")
FORGOTTEN_NAME = "?"
BOT_PREFIX = "bot "


class Profile(NamedTuple):
    """How a person would like to appear. A table changes what someone else there already has."""

    name: str
    face: Face | None = None
    colour: Colour | None = None


class Member(NamedTuple):
    id: int
    """It names them in routes, since seats close up when someone leaves the lobby."""
    name: str
    key: str | None = None
    """The hash of a person's token. A bot has none."""
    level: str | None = None
    """The level of the bot that plays the seat. With a key too, that bot is a stand-in."""
    bot_seed: str | None = None
    wins: int = 0
    """Their wins in the group's earlier games."""
    face: Face | None = None
    colour: Colour | None = None
    place: Place = "playing"
    """Once the cards are dealt, a seat keeps its member whatever their place."""
    rank: int = 0
    """Their seniority. Of those who are here, the lowest rank hosts."""
    offered_by: Literal["host", "owner"] | None = None
    """Who has offered the seat for a newcomer to take over."""
    is_latecomer: bool = False
    lost_seat: int | None = None
    """The seat that was taken from them. They know its secrets, so may take no other."""
    is_forgotten: bool = False
    is_program: bool = False
    """Whether it is someone's own bot, which joined as a person does."""

    @property
    def is_inside(self) -> bool:
        return self.key is not None and self.place in INSIDE

    @property
    def standings_key(self) -> str:
        return self.key or BOT_PREFIX + self.name

    @property
    def profile(self) -> Profile:
        return Profile(self.name, self.face, self.colour)


class Attendance(NamedTuple):
    """The keys of those who are here. It is no part of the log."""

    connected: frozenset[str] = frozenset()
    gone: frozenset[str] = frozenset()
    """Those who have given no sign of life for a while."""
    has_screen: bool = False
    looking: frozenset[str] = frozenset()
    """Those of the connected who have the table in sight."""
