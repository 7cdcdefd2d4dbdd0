"""Who plays in training, and by which rules."""

import random
from typing import Any, NamedTuple

from benchmarks.styles import OLD
from sobremesa import describe
from sobremesa.bots.saboteur.categories import STYLES

# Those that play by the newest networks, and by some earlier generation's
LEARNER, EARLIER = "learner", "earlier"
QUIRKY = "quirky"


class League(NamedTuple):
    """What is listed twice is twice as common."""

    players: list[int]
    options: list[dict[str, Any]]
    styles: list[str]
    learners: float
    """The share of games with a learner. The rest are cheap, and teach values and beliefs."""
    lookahead: float
    """The share of its decisions at which several moves are tried, each in so many worlds."""
    worlds: int
    reach: float
    """TD's lambda: how far a state's value reaches past the network's opinion of the next."""
    games_a_batch: int
    policies: list[str]


_ROUND = {"rounds": 1}
_MINE = ["normal", "normal", *[QUIRKY] * 3, "hostile", "easy", LEARNER, EARLIER]
_MINE += [OLD + it for it in ("network", "normal", "hostile", "easy")] * 2
_OPEN = [LEARNER, LEARNER, EARLIER, OLD + "hard", *["normal"] * 6]
LEAGUES = {
    "saboteur": League(
        [5] * 8 + [7] * 8 + [3, 4, 6, 8, 9, 10],
        [_ROUND] * 16
        + [_ROUND | {"distance": 6}, _ROUND | {"distance": 10, "loose_paths": True}]
        + [_ROUND | {"box": {"cards": {"rockfall": 6, "map": 3}}}, _ROUND | {"box": {"hand": 3}}],
        _MINE,
        *(0.6, 1.0, 8, 0.65, 30, ["miner", "saboteur"]),
    ),
    "saboteur2": League(
        [6] * 12 + [2, 3, 4, 5, 7, 8, 10, 12],
        [_ROUND] * 12 + [_ROUND | {"lone_boss": True}, _ROUND | {"box": {"set_aside": 0}}],
        _MINE,
        *(0.45, 1.0, 2, 0.65, 15, ["digger", "saboteur", "geologist"]),
    ),
    "campo": League(
        [2] * 8 + [3, 4],
        [{"sudden_death": True}] * 7 + [{}, {}, {"box": {"size": 5, "tiles": {"mine": 4}}}],
        _OPEN,
        *(0.15, 0.05, 4, 0.9, 30, ["player"]),
    ),
    "gus": League(
        [2] * 8 + [3, 4],
        [{}, {}, describe("gus")["presets"]["fair"]],
        _OPEN,
        *(0.15, 0.2, 3, 0.95, 30, ["player"]),
    ),
}
_LIKE = {LEARNER: "hard", EARLIER: "hard", OLD + "network": "hard", OLD + "normal": "patient"}


class Seat(NamedTuple):
    style: str
    slips: float = 0.0
    """The chance that a move is made at random instead."""
    character: int = 0
    """Which quirky player it is."""

    def label(self) -> int:
        """The style that imitates it in rollouts."""
        name = _LIKE.get(self.style, self.style.removeprefix(OLD))
        return STYLES.index("careless" if self.slips > 0.1 else name)


def seats_at(league: League, players: int, is_printed: bool, luck: random.Random) -> list[Seat]:
    """Some tables are all alike, and some are careless. The released bots know no boxes."""
    has_learner = luck.random() < league.learners
    styles = [it for it in league.styles if is_printed or not it.startswith(OLD)]
    styles = [it for it in styles if has_learner or it not in (LEARNER, EARLIER)]
    styles = luck.choices(styles, k=luck.choice([1, 2, 8, 8]))
    kinds = [Seat(it, character=luck.getrandbits(30) if it == QUIRKY else 0) for it in styles]
    slips = luck.uniform(0.0, 0.8) ** 2 * (luck.random() < 0.25)
    seats = [
        luck.choice(kinds)._replace(slips=slips * luck.uniform(0.3, 1.5)) for _ in range(players)
    ]
    if has_learner:
        seats[luck.randrange(players)] = Seat(LEARNER)
    return seats
