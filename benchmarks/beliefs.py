"""How well calibrated the reviews' figures are, and with them the `hard` bot's role beliefs."""

import argparse
import statistics
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import sobremesa
from benchmarks.hard import TRIALS, Trial, margin_of
from benchmarks.styles import style_named, take_a_turn
from sobremesa.bots.saboteur.belief.onlooker import onlooker_of
from sobremesa.bots.saboteur.review import public_suspicion
from sobremesa.games.saboteur.game import knowledge_in
from sobremesa.games.saboteur.model.state import DIG
from sobremesa.games.saboteur.pieces.roles import SABOTEUR
from sobremesa.tables.replays.reviews import review_of

_BINS = 5

# For each forecaster: each chance that it gave, with what was true
Forecasts = dict[str, list[tuple[float, float]]]


def forecasts_of(trial: Trial, style: str, seed: int) -> Forecasts:
    """Collects the forecasts about every seat, before every move of one round or game."""
    hides_roles = trial.game.startswith("saboteur")
    options = trial.options | ({"rounds": 1} if hides_roles else {})
    game = sobremesa.new_game(trial.game, trial.players, seed, **options)
    found = defaultdict[str, list[tuple[float, float]]](list)
    while (seat := game.to_move) is not None:
        if hides_roles:
            _forecast_roles(game, found)
        take_a_turn(game, style, f"{seed}/{seat}", None)
    if not hides_roles:
        *positions, shares = review_of(game.record())["charts"][0]["values"]
        for chances in positions:
            found["prior"] += [(1 / trial.players, share) for share in shares]
            found["network"] += zip(chances, shares, strict=True)
    return found


def _forecast_roles(game: sobremesa.Game, found: Forecasts) -> None:
    spectators = game.view(None)
    public = knowledge_in(spectators).public
    if public.phase == DIG:
        dwarves = [knowledge_in(game.view(seat)).me for seat in range(game.players)]
        truths = [float(dwarf is not None and dwarf.role == SABOTEUR) for dwarf in dwarves]
        prior = public.setup.saboteur_cards / len(public.setup.role_cards)
        found["prior"] += [(prior, truth) for truth in truths]
        found["rules of thumb"] += zip(
            list(onlooker_of(public).posterior().suspicion), truths, strict=True
        )
        found["network"] += zip(public_suspicion(spectators), truths, strict=True)


def brier_scores(games: list[Forecasts], forecaster: str) -> list[float]:
    """Scores each game apart, since the forecasts within a game are not independent."""
    return [statistics.fmean((p - truth) ** 2 for p, truth in it[forecaster]) for it in games]


def report(games: list[Forecasts]) -> None:
    for forecaster in games[0]:
        scores = brier_scores(games, forecaster)
        print(f"  {forecaster:<16}Brier {statistics.fmean(scores):.3f} ± {margin_of(scores):.3f}")
    bins = defaultdict(list)
    for chance, truth in (pair for game in games for pair in game["network"]):
        bins[min(_BINS - 1, int(chance * _BINS))].append((chance, truth))
    means = [list(map(statistics.fmean, zip(*bins[it], strict=True))) for it in sorted(bins)]
    sizes = [len(bins[it]) for it in sorted(bins)]
    for (said, truth), size in zip(means, sizes, strict=True):
        print(
            f"  {size / sum(sizes):4.0%} of the time it said {said:4.0%}, and {truth:4.0%} were so"
        )
    gap = statistics.fmean([abs(said - truth) for said, truth in means], sizes)
    print(f"  which is {100 * gap:.1f} points out on average")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", nargs="+", choices=list(TRIALS), default=list(TRIALS))
    parser.add_argument("--styles", nargs="+", type=style_named, default=["normal"])
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--first-seed", type=int, default=1_000_000, help="bots are tuned below it")
    chosen = parser.parse_args()
    seeds = range(chosen.first_seed, chosen.first_seed + chosen.games)
    with ProcessPoolExecutor() as pool:
        for name in chosen.trials:
            for style in chosen.styles:
                print(f"{name}, among {style} bots", flush=True)
                report(
                    list(pool.map(partial(forecasts_of, TRIALS[name], style), seeds, chunksize=20))
                )


if __name__ == "__main__":
    main()
