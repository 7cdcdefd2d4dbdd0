"""A table as its log leaves it. It hands each entry to the part that the entry concerns."""

import copy
from collections import Counter
from hashlib import blake2b
from typing import Any, Literal, NamedTuple

from sobremesa.core.game import Game
from sobremesa.core.reading import Field
from sobremesa.core.spec import GameSpec
from sobremesa.games import spec_of
from sobremesa.tables.errors import Conflict
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.house_rules import HouseRules
from sobremesa.tables.model.match import Match, Move
from sobremesa.tables.model.members import Attendance, Member
from sobremesa.tables.model.roster import Roster
from sobremesa.tables.model.talk import Talk, note_on_seat

# The most entries that are neither moves nor talk
MAX_CHANGES = 2000
# A clock of more seconds makes a slow table, where people come and go between their turns.
LONGEST_LIVE_CLOCK = 3600
_FIRST_SETTINGS = {
    "clock": 0,
    "hints": False,
    "locked": False,
    "rotate": False,
    "auto_stand_in": False,
}

Status = Literal["lobby", "playing", "over"]


class Group(NamedTuple):
    """What a table knows of its group, which is a chain of tables."""

    id: str
    """The code of the group's first table."""
    name: str | None = None
    earlier_games: int = 0
    next_table: dict[str, str] | None = None
    """The `code` and `game` of the table that the group has gone on to."""


class Turn(NamedTuple):
    """When the mover's time began, and whether they have been reminded of its end."""

    began_at: float = 0.0
    is_reminded: bool = False


class Cursor(NamedTuple):
    """How many game events, and how many lines of talk, there have been."""

    events: int = 0
    talk: int = 0


class Table:
    def __init__(self, code: str, game_name: str, seed: str, group_id: str | None = None) -> None:
        self.code, self.seed = code, seed
        # How many entries the log has: in all, besides moves and talk, and that forget someone
        self.seq = self.changes = self.erasures = 0
        self.group = Group(group_id or code)
        spec = spec_of(game_name)
        self.rules = HouseRules(spec, spec.resolve({}), {})
        self.settings: dict[str, Any] = _FIRST_SETTINGS
        self.roster = Roster()
        self.match: Match | None = None
        self.talk = Talk()
        self.turn = Turn()
        # At a slow table, how many deadlines in a row each seat has missed
        self.missed: Counter[int] = Counter()
        # This alone is not in the log. `Presence` keeps it up to date.
        self.attendance = Attendance()

    @property
    def spec(self) -> GameSpec:
        return self.rules.spec

    @property
    def seats(self) -> list[Member]:
        return self.roster.seats

    @property
    def game(self) -> Game | None:
        return None if self.match is None else self.match.game

    @property
    def moves(self) -> list[Move]:
        return [] if self.match is None else self.match.moves

    @property
    def ply(self) -> int:
        return len(self.moves)

    @property
    def to_move(self) -> int | None:
        return None if self.match is None else self.match.to_move

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return "over" if self.match.to_move is None else "playing"

    @property
    def is_slow(self) -> bool:
        return bool(self.settings["clock"] > LONGEST_LIVE_CLOCK)

    @property
    def cursor(self) -> Cursor:
        events = 0 if self.match is None else self.match.game.event_count
        return Cursor(events, len(self.talk.lines))

    @property
    def tally(self) -> list[int]:
        """Each seat's wins with this group, this game included."""
        winners = [] if self.match is None or self.match.is_practice else self.match.game.winners
        return [member.wins + (seat in winners) for seat, member in enumerate(self.seats)]

    def started_match(self) -> Match:
        if self.match is None:
            raise Conflict("not_started", "The game has not started yet.")
        return self.match

    def started_game(self) -> Game:
        return self.started_match().game

    def seed_for_next_entry(self) -> str:
        """Returns a seed for a bot or a timed-out move. It tells nothing of the table's own."""
        return blake2b(f"{self.seed}\nentry\n{self.seq}".encode(), digest_size=16).hexdigest()

    def after(self, *entries: Entry) -> "Table":
        """Returns a copy, as it would be with these entries in its log."""
        twin = copy.copy(self)
        twin.roster, twin.match = self.roster.copy(), self.match and self.match.copy()
        twin.talk, twin.missed = self.talk.copy(), self.missed.copy()
        for entry in entries:
            twin.apply(entry)
        return twin

    def apply(self, entry: Entry) -> None:
        body, timed = entry.body, None if entry.kind == "move" else self._what_is_timed()
        match entry.kind:
            case "move":
                self._move(entry)
            case "talk":
                self._say(**body)
            case "reminder":
                self.turn = self.turn._replace(is_reminded=True)
            case "options":
                self.rules = self.rules._replace(options=self.spec.resolve(body["options"]))
            case "game":
                self.rules = self.rules.switched_to(spec_of(body["game"]), body["options"])
                self.roster.shed_bots(self.spec.max_players)
            case "settings":
                self.settings = self.settings | body
            case "series":
                self.group = self.group._replace(earlier_games=body["games"])
                self.rules = self.rules._replace(of_other_games=body.get("rules", {}))
            case "group_name":
                self.group = self.group._replace(name=body["name"])
            case "rematch":
                self.group = self.group._replace(next_table=body)
            case "start":
                self._start(entry)
            case "erased":
                pass
            case _:
                self._change_roster(entry)
        if self.match is None:
            self.roster.fit(self.spec.max_players)
        if timed is None or timed != self._what_is_timed():
            self.turn = Turn(entry.at)
        self.seq += 1
        self.changes += entry.kind not in ("move", "talk", "erased", "reminder")
        self.erasures += entry.kind == "forget"

    def _what_is_timed(self) -> tuple[object, ...]:
        """Returns the clock and who is to move. A change of either begins the mover's time anew."""
        mover = None if self.to_move is None else self.seats[self.to_move]
        return (self.settings["clock"], mover and (mover.key, mover.level))

    def _start(self, entry: Entry) -> None:
        version, position = entry.body["rules"], entry.body.get("position")
        if position is None:
            game = self.spec.new_game(len(self.seats), self.seed, self.rules.options, version)
        else:
            game = self.spec.from_position(Field(position, "position"), self.seed, version)
        self.match = Match(game, self.seats, entry.at, is_practice=position is not None)
        self.roster.is_dealt = True
        self.talk.lines_in_lobby = len(self.talk.lines)

    def _move(self, entry: Entry) -> None:
        match, seat, text = self.started_match(), entry.body["seat"], entry.body["move"]
        timed_out, is_forced = entry.body.get("timed_out", False), entry.body.get("forced", False)
        if not timed_out:
            match.credit(self.seats[seat], self.spec.feat_in(text))
            if self.missed and not is_forced and self.seats[seat].level is None:
                del self.missed[seat]
        elif not match.has_run_out:
            self._say(seat, note="timed_out")
            self.missed[seat] += self.is_slow
        match.play(seat, text, entry.at, timed_out, is_forced)

    def _say(self, seat: int, **words: str) -> None:
        speaker, when = self.seats[seat], {"ply": self.ply, "at": self.cursor.events}
        claim = self.talk.add({"seat": seat, "name": speaker.name, **when, **words})
        if claim is not None and self.spec.is_lie(claim, self.started_game().view(seat)):
            self.started_match().credit(speaker, "lies")

    def _change_roster(self, entry: Entry) -> None:
        before = self.seats.copy()
        self.roster.apply(entry, self.seq + 1)
        if self.match is None and entry.kind not in ("stand_in", "return", "take_over"):
            # In a lobby the seats may have closed up, so they can't be compared one by one.
            return
        for seat, (old, new) in enumerate(zip(before, self.seats, strict=True)):
            if note := note_on_seat(old, new):
                self._say(seat, **note)
            if old.key != new.key or (old.level and not new.level):
                del self.missed[seat]
            if self.status == "playing" and (old.key, old.level) != (new.key, new.level):
                self.started_match().hand_over(seat, new)
