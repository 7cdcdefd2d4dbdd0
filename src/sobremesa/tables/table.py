"""A table as its log leaves it. Stored logs replay through `apply`, so entries keep their shape."""

from typing import Any, Literal, NamedTuple

from sobremesa.core.game import Game
from sobremesa.games import spec_of
from sobremesa.tables.errors import Conflict, Unidentified
from sobremesa.tables.identity import token_hash

Status = Literal["lobby", "playing", "over"]


class Entry(NamedTuple):
    """One thing that happened at a table."""

    kind: Literal["options", "join", "bot", "remove", "start", "move"]
    body: dict[str, Any]


class Member(NamedTuple):
    """A person or a bot. Seats close up when someone leaves the lobby, but an id stays."""

    id: int
    name: str
    token_hash: str | None = None
    level: str | None = None
    bot_seed: str | None = None


class Move(NamedTuple):
    seat: int
    text: str


class Table:
    def __init__(self, code: str, game_name: str, seed: str) -> None:
        self.code = code
        self.spec = spec_of(game_name)
        self.seed = seed
        self.seq = 0
        self.options = self.spec.resolve({})
        self.members: list[Member] = []
        self.game: Game | None = None
        self.moves: list[Move] = []

    def apply(self, entry: Entry) -> None:
        body, number = entry.body, self.seq + 1
        match entry.kind:
            case "options":
                self.options = self.spec.resolve(body["options"])
            case "join":
                self.members.append(Member(number, body["name"], token_hash=body["token_hash"]))
            case "bot":
                bot = Member(number, body["name"], level=body["level"], bot_seed=body["seed"])
                self.members.append(bot)
            case "remove":
                self.members = [member for member in self.members if member.id != body["id"]]
            case "start":
                players = len(self.members)
                self.game = self.spec.new_game(players, self.seed, self.options, body["rules"])
            case "move":
                self.started_game().play(body["move"])
                self.moves.append(Move(body["seat"], body["move"]))
        self.seq = number

    @property
    def status(self) -> Status:
        if self.game is None:
            return "lobby"
        return "over" if self.game.is_over else "playing"

    @property
    def ply(self) -> int:
        return len(self.moves)

    @property
    def host(self) -> Member:
        return self.members[0]

    @property
    def event_count(self) -> int:
        return 0 if self.game is None else self.game.view(None).event_count

    def started_game(self) -> Game:
        if self.game is None:
            raise Conflict("not_started", "The game has not started yet.")
        return self.game

    def seat_with(self, hashed_token: str) -> int | None:
        hashes = [member.token_hash for member in self.members]
        return hashes.index(hashed_token) if hashed_token in hashes else None

    def seat_of(self, token: str | None) -> int:
        if token is None:
            raise Unidentified("token_missing", "Only a seated player can do that: send a token.")
        seat = self.seat_with(token_hash(token))
        if seat is None:
            raise Unidentified("bad_token", "That token has no seat at this table.")
        return seat

    def state_for(self, seat: int | None, since: int = 0) -> dict[str, Any]:
        """All that one seat, or a spectator, is told, with the game's events from `since` on."""
        cautions = self.spec.cautions(self.options) if self.game is None else []
        return {
            "code": self.code,
            "game": self.spec.name,
            "status": self.status,
            "seq": self.seq,
            "ply": self.ply,
            "seat": seat,
            "options": self.options,
            "warnings": [caution._asdict() for caution in cautions],
            "players": [
                {"id": each.id, "name": each.name, "bot": each.level, "host": each is self.host}
                for each in self.members
            ],
            "view": None if self.game is None else self.game.view(seat).as_dict(since),
        }

    def record(self) -> dict[str, Any]:
        if self.status != "over":
            raise Conflict("not_over", "The record holds every secret, so it waits for the end.")
        names = [member.name for member in self.members]
        return {**self.started_game().record(), "names": names, "talk": []}
