"""A table as its log leaves it."""

import copy
from bisect import bisect_left
from collections import Counter
from typing import Any, Literal, NamedTuple

from sobremesa.core.game import Game
from sobremesa.core.options import RuleWarning
from sobremesa.core.reading import Field
from sobremesa.core.talk import Claim
from sobremesa.games import spec_of
from sobremesa.tables.errors import Conflict
from sobremesa.tables.model.entries import Entry
from sobremesa.tables.model.members import Attendance, Member
from sobremesa.tables.model.roster import Roster

# Some twenty times the longest game that bots play on our own board
MAX_PLIES = 20_000
# Entries that are neither moves nor talk
MAX_CHANGES = 2000
# A clock of more seconds makes a slow table, where people come and go between their turns.
LONGEST_LIVE_CLOCK = 3600
# Whoever misses so many of its deadlines in a row counts as gone.
MOST_MISSED = 3
LIES = "lies"
_MOVES_BETWEEN_COPIES = 200

Status = Literal["lobby", "playing", "over"]


class Move(NamedTuple):
    seat: int
    text: str
    timed_out: bool = False
    is_forced: bool = False
    """The server made it, since there was no other."""
    seconds: float = 0.0
    """Since the game began."""


class Stint(NamedTuple):
    """From that ply on, the seat was this person's or bot's. With a level, a bot made its moves."""

    seat: int
    ply: int
    name: str
    bot: str | None


class Cursor(NamedTuple):
    """How many game events, and how many lines of talk, there have been."""

    events: int = 0
    talk: int = 0


class Table:
    def __init__(self, code: str, game_name: str, seed: str, group: str | None = None) -> None:
        self.code = code
        # The code of the group's first table
        self.group = group or code
        self.spec = spec_of(game_name)
        self.seed = seed
        self.seq = 0
        self.changes = 0
        self.erasures = 0
        self.options = self.spec.resolve({})
        self.settings: dict[str, Any] = {"clock": 0, "hints": False}
        self.roster = Roster()
        self.game: Game | None = None
        # It began in mid-game, and counts in no standings.
        self.is_practice = False
        # The game at its start and every so often, from which a long past is told in pages
        self.copies: list[Game] = []
        self.moves: list[Move] = []
        self._began_at = 0.0
        # The last move that was tried, with its ply, and the game that it gave
        self._trial: tuple[int, str, Game] | None = None
        self.stints: list[Stint] = []
        # By a person's key and the feat's name. They tell secrets until the game is over.
        self.feats: Counter[tuple[str, str]] = Counter()
        self.talk: list[dict[str, Any]] = []
        self.claims: list[Claim] = []
        self.talk_before_start = 0
        self.group_name: str | None = None
        self.earlier_games = 0
        # The options with which the group last had each other game
        self.other_rules: dict[str, dict[str, Any]] = {}
        self.rematch: dict[str, str] | None = None
        # For a slow table: when the mover's time began, and each seat's deadlines missed in a row
        self.timed_from, self.is_reminded = 0.0, False
        self.missed: Counter[int] = Counter()
        # These three are not in the log, so a restart begins them afresh.
        self.warnings: list[RuleWarning] = []
        self.attendance = Attendance()
        self.deadline: float | None = None

    def after(self, *entries: Entry) -> "Table":
        """A copy, as it would be with these in its log."""
        twin = copy.copy(self)
        for name in ("roster", "copies", "moves", "stints", "feats", "talk", "claims", "missed"):
            setattr(twin, name, getattr(self, name).copy())
        for entry in entries:
            twin.apply(entry)
        return twin

    def apply(self, entry: Entry) -> None:
        body, timed = entry.body, None if entry.kind == "move" else self._timed()
        match entry.kind:
            case "move":
                flags = body.get("timed_out", False), body.get("forced", False)
                self._move(Move(body["seat"], body["move"], *flags, self._seconds_until(entry.at)))
            case "reminder":
                self.is_reminded = True
            case "talk":
                self._tell(**body)
            case "options":
                self.options = self.spec.resolve(body["options"])
            case "settings":
                self.settings = self.settings | body
            case "game":
                self.other_rules = self.rules_besides(body["game"])
                self.spec = spec_of(body["game"])
                self.options = self.spec.resolve(body["options"])
                self.roster.shed_bots(self.spec.max_players)
            case "series":
                self.earlier_games, self.other_rules = body["games"], body.get("rules", {})
            case "group_name":
                self.group_name = body["name"]
            case "start":
                self._began_at = entry.at
                self._start(body["rules"], body.get("position"))
            case "rematch":
                self.rematch = body
            case "erased":
                pass
            case _:
                self._change_roster(entry)
        if self.game is None:
            self.roster.fit(self.spec.max_players)
        if timed is None or timed != self._timed():
            self.timed_from, self.is_reminded = entry.at, False
        self.seq += 1
        self.changes += entry.kind not in ("move", "talk", "erased", "reminder")

    def _seconds_until(self, at: float) -> float:
        """A server's clock may be set back."""
        return max(round(at - self._began_at, 1), self.moves[-1].seconds if self.moves else 0.0)

    def _timed(self) -> tuple[object, ...]:
        """The mover's time begins again with a move, or when any of this changes."""
        mover = self.mover
        return (self.settings["clock"], mover and (mover.key, mover.level))

    def rules_besides(self, game: str) -> dict[str, dict[str, Any]]:
        rules = self.other_rules | {self.spec.name: self.options}
        return {name: options for name, options in rules.items() if name != game}

    def _start(self, rules_version: int, position: object) -> None:
        seats, self.roster.is_dealt = self.seats, True
        self.is_practice = position is not None
        if self.is_practice:
            self.game = self.spec.from_position(
                Field(position, "position"), self.seed, rules_version
            )
        else:
            self.game = self.spec.new_game(len(seats), self.seed, self.options, rules_version)
        self.copies.append(self.game)
        self.stints = [Stint(seat, 0, each.name, each.level) for seat, each in enumerate(seats)]
        self.talk_before_start = len(self.talk)

    def _move(self, move: Move) -> None:
        if not move.timed_out:
            self._credit(move.seat, self.spec.feat_in(move.text))
            if self.missed and not move.is_forced and self.seats[move.seat].level is None:
                del self.missed[move.seat]
        elif not self.has_run_out:
            self._tell(move.seat, note="timed_out")
            self.missed[move.seat] += self.is_slow
        self.game = self.game_after(move.text)
        self.moves.append(move)
        if self.ply % _MOVES_BETWEEN_COPIES == 0:
            self.copies.append(self.game)

    def _change_roster(self, entry: Entry) -> None:
        before = self.seats.copy()
        self.roster.apply(entry, self.seq + 1)
        self.erasures += entry.kind == "forget"
        if self.game is None and entry.kind not in ("stand_in", "return", "take_over"):
            return
        for seat, (old, new) in enumerate(zip(before, self.seats, strict=True)):
            if old.key != new.key:
                self._tell(seat, note="take_over", other=old.name)
            elif old.level != new.level:
                self._tell(seat, note="stand_in" if new.level else "return")
            elif old.name != new.name and not new.is_forgotten:
                self._tell(seat, note="renamed", other=old.name)
            if old.key != new.key or (old.level and not new.level):
                del self.missed[seat]
            if self.status == "playing" and (old.key, old.level) != (new.key, new.level):
                self.stints.append(Stint(seat, self.ply, new.name, new.level))

    def _tell(self, seat: int, **words: str) -> None:
        at = self.event_count
        speaker = {"seat": seat, "name": self.seats[seat].name}
        self.talk.append({**speaker, "ply": self.ply, "at": at, **words})
        if "subject" in words:
            claim = Claim(seat, at, words["subject"], words["says"])
            is_repeat = claim in self.claims[-1:]
            self.claims.append(claim)
            if not is_repeat and self.spec.is_lie(claim, self.started_game().view(seat)):
                self._credit(seat, LIES)

    def _credit(self, seat: int, feat: str | None) -> None:
        """What a bot does for a person is not theirs."""
        member = self.seats[seat]
        if feat is not None and member.key is not None and member.level is None:
            self.feats[member.key, feat] += 1

    @property
    def seats(self) -> list[Member]:
        return self.roster.seats

    @property
    def status(self) -> Status:
        if self.game is None:
            return "lobby"
        return "over" if self.to_move is None else "playing"

    @property
    def is_stopped(self) -> bool:
        """Whether the limit on moves has ended the game, with no winner."""
        return self.ply >= MAX_PLIES and not self.started_game().is_over

    @property
    def to_move(self) -> int | None:
        return None if self.game is None or self.is_stopped else self.game.to_move

    @property
    def mover(self) -> Member | None:
        seat = self.to_move
        return None if seat is None else self.seats[seat]

    @property
    def is_slow(self) -> bool:
        return bool(self.settings["clock"] > LONGEST_LIVE_CLOCK)

    @property
    def has_run_out(self) -> bool:
        """Whether the clock made the mover's last move. A turn of several runs out only once."""
        return any(it.seat == self.to_move and it.timed_out for it in self.moves[-1:])

    @property
    def gone(self) -> frozenset[str | None]:
        """The keys of those whom the table need not wait for."""
        if not self.is_slow:
            return self.attendance.gone
        late = (seat for seat, count in self.missed.items() if count >= MOST_MISSED)
        return frozenset(self.seats[seat].key for seat in late) - self.attendance.looking

    @property
    def ply(self) -> int:
        return len(self.moves)

    @property
    def host(self) -> Member | None:
        """The most senior person who isn't gone, so hosting passes on, and comes back."""
        gone, is_playing = self.gone, self.status == "playing"
        # A stranger who walks in on a paused game must not be able to give its seats away.
        able = [it for it in self.roster.insiders if not (is_playing and it.is_latecomer)]
        return min(able, key=lambda it: (it.is_program, it.key in gone, it.rank), default=None)

    @property
    def event_count(self) -> int:
        return 0 if self.game is None else self.game.view(None).event_count

    @property
    def cursor(self) -> Cursor:
        return Cursor(self.event_count, len(self.talk))

    @property
    def tally(self) -> list[int]:
        """Each seat's wins with this group, this game included."""
        winners = [] if self.game is None or self.is_practice else self.game.winners
        return [member.wins + (seat in winners) for seat, member in enumerate(self.seats)]

    def started_game(self) -> Game:
        if self.game is None:
            raise Conflict("not_started", "The game has not started yet.")
        return self.game

    def game_after(self, move: str) -> Game:
        """A copy, or else the rules' refusal. A table's own game is replaced, and never changed."""
        if self._trial is None or self._trial[:2] != (self.ply, move):
            game = self.started_game().clone()
            game.play(move)
            self._trial = self.ply, move, game
        return self._trial[2]

    def game_when(self, events: int) -> Game:
        """As the first move that brought it to so many events left it."""
        self.started_game()
        later = bisect_left(self.copies, events, key=lambda it: it.view(None).event_count)
        start = max(0, later - 1)
        game = self.copies[start].clone()
        for move in self.moves[start * _MOVES_BETWEEN_COPIES :][:_MOVES_BETWEEN_COPIES]:
            if game.view(None).event_count >= events:
                break
            game.play(move.text)
        return game

    def awaits(self, member: Member) -> bool:
        """At a slow table, being away is normal."""
        return self.is_slow and member.is_inside and member.key not in self.gone

    def is_on_offer(self, member: Member) -> bool:
        """Never while its player is connected, unless they gave it up themselves."""
        is_guarded = member.offered_by == "host" and member.key in self.attendance.connected
        return member.offered_by is not None and not is_guarded
