"""How often the miners win a round of Saboteur, for several pairings of bots."""

import argparse
import math
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import sobremesa

PAIRINGS = [
    ("normal", "normal"),
    ("normal", "easy"),
    ("normal", "random"),
    ("easy", "normal"),
    ("easy", "easy"),
    ("easy", "random"),
    ("random", "random"),
]


def miners_win(players: int, miners: str, saboteurs: str, seed: int, talks: bool = False) -> bool:
    """Plays one round. Roles are dealt at random, so every seat gets its share of each."""
    game = sobremesa.new_game("saboteur", players, seed, rounds=1)
    levels = [saboteurs if role == "saboteur" else miners for role in game.position()["roles"]]
    bots = [sobremesa.bot(level, f"{seed}/{seat}") for seat, level in enumerate(levels)]
    talk: list[sobremesa.Claim] = []
    while (seat := game.to_move) is not None:
        game.play(bots[seat].choose(game.view(seat), talk))
        if talks:
            talk += bots[seat].speak(game.view(seat), talk)
    return bool(game.view(None).as_dict()["events"][-1]["won_by"] == "miners")


def wilson_interval(wins: int, rounds: int, z: float = 1.96) -> tuple[float, float]:
    middle = (wins + z * z / 2) / (rounds + z * z)
    spread = z * math.sqrt(wins * (rounds - wins) / rounds + z * z / 4) / (rounds + z * z)
    return middle - spread, middle + spread


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[5])
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=1_000_000, help="bots are tuned below it")
    parser.add_argument("--pairings", type=int, default=len(PAIRINGS), help="only the first few")
    parser.add_argument("--talk", action="store_true", help="bots make claims, as at a table")
    chosen = parser.parse_args()
    seeds = range(chosen.first_seed, chosen.first_seed + chosen.rounds)
    print("players  miners  saboteurs  miners win  95% interval")
    with ProcessPoolExecutor() as pool:
        for players in chosen.players:
            for miners, saboteurs in PAIRINGS[: chosen.pairings]:
                play = partial(miners_win, players, miners, saboteurs, talks=chosen.talk)
                wins = sum(pool.map(play, seeds, chunksize=20))
                low, high = wilson_interval(wins, len(seeds))
                rate = f"{wins / len(seeds):>10.1%}  {low:.1%} to {high:.1%}"
                print(f"{players:>7}  {miners:<6}  {saboteurs:<9}  {rate}", flush=True)


if __name__ == "__main__":
    main()
