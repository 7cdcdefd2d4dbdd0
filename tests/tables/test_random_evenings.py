"""Whatever people do, nobody holds two seats or sees another's secret, and no table is stuck."""

import random
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache

import pytest

from sobremesa.core.errors import SobremesaError
from sobremesa.games import GAMES
from sobremesa.server.snapshots import own_state
from sobremesa.tables.commands import joining, lobby, membership, play, seating
from sobremesa.tables.commands.rematch import opening_entries
from sobremesa.tables.model.absences import host_of
from sobremesa.tables.model.members import Attendance, Profile
from sobremesa.tables.model.table import Cursor, Table

KEYS = [f"key {number}" for number in range(8)]
SHORT = {"saboteur": {"rounds": 1}, "saboteur2": {"rounds": 1}, "campo": {"sudden_death": True}}
STEPS = 400


class Evening:
    def __init__(self, seed):
        self.luck, self.done = random.Random(seed), Counter()
        self.begin(Table("AAAAA", "campo", str(seed)), [])

    def begin(self, table, entries):
        self.table = table
        self.seats_seen = defaultdict(set)
        for entry in entries:
            self.apply(entry)

    def do(self, command, *arguments):
        if entry := command(self.table, *arguments):
            self.apply(entry)

    def apply(self, entry):
        table = self.table
        guarded = [
            (seat, each.key)
            for seat, each in enumerate(table.seats)
            if table.game and each.key in table.attendance.connected and each.offered_by != "owner"
        ]
        table.apply(entry)
        self.done[entry.kind] += 1
        assert all(table.seats[seat].key == key for seat, key in guarded), "a seat was taken"
        self.check_the_roster()
        self.check_the_secrets()

    def check_the_roster(self):
        everyone, seats = self.table.roster.everyone, self.table.seats
        named = [each for each in self.table.roster.shown if not each.is_forgotten]
        for values in (
            [each.key for each in everyone if each.key],
            [each.id for each in everyone],
            [each.name.lower() for each in named],
            [each.colour for each in seats],
            [each.face for each in seats if each.key],
        ):
            assert len(set(values)) == len(values), values
        assert all(each.level or each.is_inside for each in seats), "nobody plays a seat"

    def check_the_secrets(self):
        game = self.table.game
        for key in KEYS if game else ():
            told = own_state(self.table, key, Cursor(game.event_count))
            assert told["view"] == game.view(told["seat"]).as_dict(game.event_count)
            if told["seat"] is not None and not game.is_over:
                assert self.table.seats[told["seat"]].key == key
                self.seats_seen[key].add(told["seat"])
                assert len(self.seats_seen[key]) == 1, "someone saw two hands"

    def step(self):
        table, pick = self.table, self.luck.choice
        ids = [each.id for each in table.roster.everyone] or [1]
        key, target, game = pick(KEYS), pick(ids), pick(list(SHORT))
        asker = pick([key, *[host.key if (host := host_of(table)) else key] * 2])
        profile = Profile(
            pick(["Ana", "ANA", "Bo", "Churro"]), pick(["owl", None]), pick(["red", None])
        )
        wish = pick(["wants_now", "wants_next"])
        deeds = [
            *[(joining.join, joining.Joiner(key, profile), pick([wish, wish, None]))] * 4,
            (membership.leave, key),
            (membership.remove, asker, target),
            (membership.unseat, asker, target),
            *[(membership.set_place, asker, target, pick([wish, wish, "sitting_out"]))] * 3,
            (membership.hand_hosting, asker, target),
            (membership.set_profile, key, profile),
            (membership.forget, pick([key, None, None, None])),
            *[(seating.stand_in, asker, target, "random")] * 2,
            (seating.come_back, key),
            *[(seating.offer, asker, target, pick([True, True, False]))] * 2,
            *[(seating.give, asker, target, pick(ids))] * 4,
            (lobby.set_settings, asker, {pick(["locked", "rotate"]): pick([True, False, False])}),
            (lobby.add_bot, asker, "random", {}),
            (lobby.set_game, asker, GAMES[game], SHORT[game]),
            (lobby.start, asker),
            *[(self.come_and_go,)] * 2,
            *[(self.play, 12)] * 2,
            (self.rematch, game, pick([True, False])),
        ]
        with suppress(SobremesaError):
            self.do(*pick(deeds))

    def come_and_go(self, table):
        here = frozenset(key for key in KEYS if self.luck.random() < 0.5)
        table.attendance = Attendance(here, frozenset(KEYS) - here)

    def play(self, table, moves):
        for _ in range(moves):
            if table.to_move is not None:
                move = self.luck.choice(table.game.legal_moves())
                self.do(play.move, table.to_move, table.ply, move)

    def rematch(self, table, game, starts):
        blank = Table("BBBBB", game, str(self.luck.random()))
        entries = opening_entries(table, blank, blank.spec.resolve(SHORT[game]), starts, {})
        self.begin(blank, entries)
        assert {it.key for it in blank.roster.insiders} == {it.key for it in table.roster.insiders}
        blank.attendance = table.attendance
        self.done["rematch"] += 1

    def carry_on_alone(self, key):
        """With everyone else gone, one member gets to the start of a game."""
        self.table.attendance = Attendance(frozenset([key]), frozenset(KEYS) - {key})
        for member in self.table.seats if self.table.status == "playing" else ():
            self.do(seating.stand_in, key, member.id, "random")
        self.play(self.table, 5000)
        if self.table.status == "over":
            self.rematch(self.table, "campo", starts=False)
        while len(self.table.seats) > self.table.spec.max_players:
            last = [each for each in self.table.seats if each.key][-1]
            self.do(membership.set_place, key, last.id, "sitting_out")
        while len(self.table.seats) < self.table.spec.min_players:
            self.do(lobby.add_bot, key, "random", {})
        self.do(lobby.start, key)


@cache
def evening_of(seed):
    evening = Evening(seed)
    for step in range(STEPS):
        evening.step()
        table = evening.table
        members = [it.key for it in table.roster.insiders if not it.is_latecomer]
        if step % 100 == 99 and members:
            evening.carry_on_alone(evening.luck.choice(members))
            assert evening.table.status == "playing"
    return evening


@pytest.mark.parametrize("seed", range(20))
def test_a_random_evening(seed):
    evening_of(seed)


def test_random_evenings_do_all_that_they_claim_to():
    done = sum((evening_of(seed).done for seed in range(3)), Counter())
    kinds = {
        "join",
        "place",
        "stand_in",
        "return",
        "offer",
        "take_over",
        "host",
        "forget",
        "rematch",
    }
    assert kinds <= done.keys()
