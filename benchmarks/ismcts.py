"""OpenSpiel's own ISMCTS bot in one seat among ours, with the seat rotated."""

import argparse
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts

from benchmarks.hard import margin_of
from sobremesa.envs import openspiel

_TABLES = {
    "saboteur": "players=5,rounds=1",
    "saboteur2": "players=6,rounds=1",
    "campo": "players=2,sudden_death=True",
    "gus": "players=2",
}
_EXPLORATION = 0.7


def share_of_the_win(name: str, others: str, simulations: int, seed: int) -> float:
    game = pyspiel.load_game(f"sobremesa_{name}({_TABLES[name]})")
    rng, mine = np.random.RandomState(seed), seed % game.num_players()
    bots = [openspiel.bot(others, seed * 20 + seat) for seat in range(game.num_players())]
    bots[mine] = ismcts.ISMCTSBot(
        game, openspiel.RandomPlayouts(seed), _EXPLORATION, simulations, random_state=rng
    )
    bots[mine].set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.random))
    state = game.new_initial_state()
    while not state.is_terminal():
        is_chance = state.is_chance_node()
        state.apply_action(
            rng.randint(256) if is_chance else bots[state.current_player()].step(state)
        )
    return float(state.returns()[mine])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", nargs="+", choices=list(_TABLES), default=list(_TABLES))
    parser.add_argument("--others", nargs="+", default=["random", "normal"])
    parser.add_argument("--simulations", type=int, default=100, help="for each move")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--workers", type=int)
    chosen = parser.parse_args()
    with ProcessPoolExecutor(chosen.workers) as pool:
        for name in chosen.trials:
            for others in chosen.others:
                play = partial(share_of_the_win, name, others, chosen.simulations)
                shares = list(pool.map(play, range(1_000_000, 1_000_000 + chosen.games)))
                found = f"{statistics.mean(shares):.1%} ± {margin_of(shares):.1%}"
                print(f"{name}({_TABLES[name]}), among {others} bots: {found}", flush=True)


if __name__ == "__main__":
    main()
