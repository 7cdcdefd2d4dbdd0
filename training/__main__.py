"""python -m training {clues,player,chances} GAME"""

import argparse
import gc
import sys
from pathlib import Path

try:
    import torch
except ImportError:
    sys.exit("Training needs PyTorch: uv pip install torch")

from training.chances import train_chances
from training.lookahead import train_by_lookahead
from training.rewards import train_by_rewards
from training.tables import TABLES
from training.watching import train_by_watching

_SHIPPED = Path(__file__).parent.parent / "src" / "sobremesa" / "bots" / "learned" / "weights"
_TRAINERS = {
    "clues": {"saboteur": train_by_watching, "saboteur2": train_by_watching},
    "player": {
        **{"saboteur": train_by_lookahead, "saboteur2": train_by_lookahead},
        **{"campo": train_by_rewards, "gus": train_by_rewards},
    },
    "chances": {"campo": train_chances, "gus": train_chances},
}

parser = argparse.ArgumentParser(prog="python -m training")
parser.add_argument("network", choices=list(_TRAINERS))
parser.add_argument("game", choices=list(TABLES))
parser.add_argument("--games", type=int, required=True, help="how many to learn from")
parser.add_argument("--first-seed", type=int, default=0)
parser.add_argument("--weights", type=Path, default=_SHIPPED, help="weights here are trained on")
chosen = parser.parse_args()
if chosen.game not in _TRAINERS[chosen.network]:
    parser.error(f"{chosen.game} has no network for {chosen.network}")
if chosen.first_seed + chosen.games > 1_000_000:
    parser.error("seeds from 1,000,000 on are kept for the benchmarks")
# Training makes no cycles, and looking for them among so many objects takes a quarter of its time.
gc.disable()
torch.set_num_threads(1)
torch.manual_seed(chosen.first_seed)
seeds = range(chosen.first_seed, chosen.first_seed + chosen.games)
_TRAINERS[chosen.network][chosen.game](chosen.game, seeds, chosen.weights)
