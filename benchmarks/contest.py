"""One bot at a table of another level: whole games, with its seat rotated."""

import argparse
import math
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import sobremesa

_Z = 1.96


class Result(NamedTuple):
    win_share: float
    score: int
    others_score: float
    """The other seats' mean score."""
    is_draw: bool
    moves: int


def result_of(name: str, players: int, level: str, against: str, seed: int) -> Result:
    game, mine = sobremesa.new_game(name, players, seed), seed % players
    levels = [level if seat == mine else against for seat in range(players)]
    bots = [sobremesa.bot(each, f"{seed}/{seat}") for seat, each in enumerate(levels)]
    while (seat := game.to_move) is not None:
        game.play(bots[seat].choose(game.view(seat)))
    share = 1 / len(game.winners) if mine in game.winners else 0.0
    others = (sum(game.scores) - game.scores[mine]) / (players - 1)
    moves = len(game.record()["moves"])
    return Result(share, game.scores[mine], others, len(game.winners) > 1, moves)


def win_share(results: list[Result]) -> tuple[float, float]:
    """Returns the mean share, and half the width of its 95% interval."""
    shares = [result.win_share for result in results]
    return statistics.mean(shares), _Z * statistics.stdev(shares) / math.sqrt(len(shares))


def score_ratio(results: list[Result]) -> tuple[float, float]:
    """Returns the seat's score over another seat's, and half the width of its 95% interval."""
    theirs = statistics.mean(result.others_score for result in results)
    if not theirs:
        return math.inf, math.nan
    ratio = statistics.mean(result.score for result in results) / theirs
    residuals = [result.score - ratio * result.others_score for result in results]
    return ratio, _Z * statistics.stdev(residuals) / theirs / math.sqrt(len(results))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=1_000_000, help="bots are tuned below it")
    parser.add_argument(
        "--pairings", nargs="+", default=["normal/random", "normal/easy", "easy/random"]
    )
    chosen = parser.parse_args()
    seeds = range(chosen.first_seed, chosen.first_seed + chosen.games)
    print("pairing        share of wins   score ratio    shared wins  moves")
    with ProcessPoolExecutor() as pool:
        for pairing in chosen.pairings:
            play = partial(result_of, chosen.game, chosen.players, *pairing.split("/"))
            results = list(pool.map(play, seeds, chunksize=10))
            wins = "{:.1%} ± {:.1%}".format(*win_share(results))
            ratio = "{:.2f} ± {:.2f}".format(*score_ratio(results))
            draws = statistics.mean(result.is_draw for result in results)
            moves = statistics.mean(result.moves for result in results)
            print(f"{pairing:<15}{wins:<16}{ratio:<15}{draws:<13.1%}{moves:.0f}", flush=True)


if __name__ == "__main__":
    main()
