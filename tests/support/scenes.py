"""Live tables that follow a script: a game's record, from `tests/browser/scripts`."""

import json
from contextlib import contextmanager

import sobremesa
from sobremesa.games import GAMES
from tests.support.catalogues import ROOT
from tests.support.local_server import LocalServer
from tests.support.play import events_of, retraced
from tests.support.server import Server


def script(name):
    return json.loads((ROOT / "tests" / "browser" / "scripts" / f"{name}.json").read_bytes())


def lobby_for(server, record):
    """Opens a table that will deal as the record's did. Returns its host's seat."""
    server.seed = record["seed"]
    return server.open_table(record["game"], **record["options"])


@contextmanager
def lobby_at_the_command(folder, record, *flags, **settings):
    """Like `lobby_for`, at `sobremesa serve` in a process of its own.

    The command takes no seed, so it is given a database that has the lobby already.
    """
    with LocalServer(folder) as earlier:
        host = lobby_for(earlier, record)
    with Server(folder, *flags, **settings) as server:
        yield host.by_way_of(server)


class Scene:
    """A table, the people's seats at it, and a copy of its game as far as it has been played."""

    def __init__(self, record, seats):
        self.record, self.seats = record, seats
        self.server, self.code = seats[0].server, seats[0].code
        self.game, self.ply = sobremesa.from_record(record | {"moves": []}), 0

    @classmethod
    def start(cls, server, name, bots=0):
        """Starts that script's table. The bots have the last seats, and move only by the script."""
        record = script(name)
        server.seed = record["seed"]
        people = record["players"] - bots
        return cls(record, server.started_table(people, bots, record["game"], **record["options"]))

    @classmethod
    def before(cls, server, name, is_wanted, back=0):
        """Plays that script up to its first wanted move, or to `back` moves earlier still.

        `is_wanted` is asked about the events that each move makes, and the game that it leaves.
        """
        scene, told = cls.start(server, name), 0
        for ply, game in enumerate(retraced(scene.record)):
            news = game.view(None).as_dict(told)["events"]
            if ply and is_wanted(news, game):
                return scene.play(ply - 1 - back)
            told += len(news)
        raise AssertionError(f"The script {name} has no such move.")

    @property
    def move(self):
        """The one that comes next."""
        return self.record["moves"][self.ply]

    @property
    def mover(self):
        return self.seats[self.game.to_move]

    @property
    def is_forced(self):
        """Whether the mover's screen makes the next move by itself. A die is always tapped."""
        view = self.game.view(self.game.to_move)
        return GAMES[view.game].forced_move(view) not in (None, "roll")

    @property
    def ranked_scores(self):
        return [str(score) for score in sorted(self.game.scores, reverse=True)]

    def seat(self, *people):
        """Opens the first seats in those people's browsers, and returns them."""
        return [each.take_over(seat) for each, seat in zip(people, self.seats, strict=False)]

    def play(self, plies=1):
        last = self.ply + plies
        return self.play_until(lambda _: self.ply == last)

    def play_until(self, is_wanted):
        first = self.ply
        while not is_wanted(self.game):
            self.note_move()
        self.server.play(self.code, *self.record["moves"][first : self.ply])
        return self

    def play_to_the_end(self):
        return self.play_until(lambda game: game.is_over)

    def note_move(self):
        """Moves the copy on, when the next move has been made some other way."""
        self.game.play(self.move)
        self.ply += 1

    def tap_to_the_end(self, people, tap):
        """Has each person make their seat's moves with `tap(person, scene)`, and plays the rest.

        `people` has the person of each of the first seats.
        """
        try:
            while (seat := self.game.to_move) is not None:
                if seat < len(people):
                    people[seat].wait_for_ply(self.ply)
                    tap(people[seat], self)
                    people[seat].wait_for_ply(self.ply + 1)
                    self.note_move()
                else:
                    self.play()
        finally:
            made = [move.text for move in self.server.stored(self.code).moves]
            assert made == self.record["moves"][: len(made)], "The taps made another move."
        for each in people:
            each.wait_for_ply(self.ply)

    def moves_of(self, seats):
        """Returns the script's moves by those seats, each as its words."""
        turns = zip(retraced(self.record), self.record["moves"], strict=False)
        return [move.split() for game, move in turns if game.to_move in seats]

    def last_event(self, kind):
        return [event for event in events_of(self.game) if event["type"] == kind][-1]


def has(kind, **facts):
    return lambda news, _: any(it["type"] == kind and facts.items() <= it.items() for it in news)
