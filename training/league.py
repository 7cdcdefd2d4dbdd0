"""Who plays in training, and by which rules."""

import random
from typing import Any, NamedTuple

from sobremesa import describe
from sobremesa.bots.saboteur.categories import STYLES

# The styles that play by the newest networks, and by those of some earlier generation
LEARNER, EARLIER = "learner", "earlier"
QUIRKY = "quirky"
# `network` plays by the shipped networks.
BY_NETWORKS = (LEARNER, EARLIER, "network")


class League(NamedTuple):
    """How one game is trained. Players, options and styles are drawn from these lists."""

    players: list[int]
    options: list[dict[str, Any]]
    styles: list[str]
    learners: float
    """The share of games with a learner. The rest are cheap, and teach values and beliefs."""
    lookahead: float
    """The share of its decisions at which several moves are tried, each in so many worlds."""
    worlds: int
    td_lambda: float
    """How far a state's value reaches past the network's opinion of the next."""
    games_a_batch: int
    policies: list[str]


_ROUND = {"rounds": 1}
_SABOTEUR_STYLES = ["normal", "normal", *[QUIRKY] * 3, "hostile", "easy", LEARNER, EARLIER]
_SABOTEUR_STYLES += ["network", "patient", "hostile", "easy"] * 2
_OTHER_STYLES = [LEARNER, LEARNER, EARLIER, "network", *["normal"] * 6]
LEAGUES = {
    "saboteur": League(
        [5] * 8 + [7] * 8 + [3, 4, 6, 8, 9, 10],
        [_ROUND] * 16
        + [_ROUND | {"distance": 6}, _ROUND | {"distance": 10, "loose_paths": True}]
        + [_ROUND | {"box": {"cards": {"rockfall": 6, "map": 3}}}, _ROUND | {"box": {"hand": 3}}],
        _SABOTEUR_STYLES,
        learners=0.6,
        lookahead=1.0,
        worlds=8,
        td_lambda=0.65,
        games_a_batch=30,
        policies=["miner", "saboteur"],
    ),
    "saboteur2": League(
        [6] * 12 + [2, 3, 4, 5, 7, 8, 10, 12],
        [_ROUND] * 12 + [_ROUND | {"lone_boss": True}, _ROUND | {"box": {"set_aside": 0}}],
        _SABOTEUR_STYLES,
        learners=0.45,
        lookahead=1.0,
        worlds=2,
        td_lambda=0.65,
        games_a_batch=15,
        policies=["digger", "saboteur", "geologist"],
    ),
    "campo": League(
        [2] * 8 + [3, 4],
        [{"sudden_death": True}] * 7 + [{}, {}, {"box": {"size": 5, "tiles": {"mine": 4}}}],
        _OTHER_STYLES,
        learners=0.15,
        lookahead=0.05,
        worlds=4,
        td_lambda=0.9,
        games_a_batch=30,
        policies=["player"],
    ),
    "gus": League(
        [2] * 8 + [3, 4],
        [{}, *describe("gus")["presets"].values()],
        _OTHER_STYLES,
        learners=0.15,
        lookahead=0.2,
        worlds=3,
        td_lambda=0.95,
        games_a_batch=30,
        policies=["player"],
    ),
}


class Seat(NamedTuple):
    style: str
    slips: float = 0.0
    """The chance that a move is made at random instead."""
    character: int = 0
    """Which quirky player it is."""

    def label(self) -> int:
        """Returns the index of the style that imitates this seat in rollouts."""
        name = "hard" if self.style in BY_NETWORKS else self.style
        return STYLES.index("careless" if self.slips > 0.1 else name)


def seats_at(league: League, players: int, rng: random.Random) -> list[Seat]:
    """Draws the players for a table. At some tables all are alike, and some tables are careless."""
    has_learner = rng.random() < league.learners
    styles = [it for it in league.styles if has_learner or it not in (LEARNER, EARLIER)]
    styles = rng.choices(styles, k=rng.choice([1, 2, 8, 8]))
    kinds = [Seat(it, character=rng.getrandbits(30) if it == QUIRKY else 0) for it in styles]
    slips = rng.uniform(0.0, 0.8) ** 2 * (rng.random() < 0.25)
    seats = [
        rng.choice(kinds)._replace(slips=slips * rng.uniform(0.3, 1.5)) for _ in range(players)
    ]
    if has_learner:
        seats[rng.randrange(players)] = Seat(LEARNER)
    return seats
