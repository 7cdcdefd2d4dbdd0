"""The compiled and the interpreted build play the very same games."""

import json
import os
import subprocess
import sys

import pytest

import sobremesa
from sobremesa import native
from sobremesa.bots import LEVELS, hard
from sobremesa.core.chance import Chance
from sobremesa.core.playouts import play_at_random
from sobremesa.games import GAMES

# Interpreted, a search takes seconds. So `hard` searches only at every few of its moves.
_SEARCHES_EVERY = 5


def played(name):
    """Plays a game among all the levels, and some of its samples to their ends."""
    game = sobremesa.new_game(name, 4, 7, **({"rounds": 1} if "saboteur" in name else {}))
    bots, samples, hard_moves = [sobremesa.bot(level, 1) for level in LEVELS], [], 0
    while not game.is_over:
        view = game.view(game.to_move)
        hard_moves += LEVELS[game.to_move] == "hard"
        hard.EFFORT = 0.1 if hard_moves % _SEARCHES_EVERY == 2 else 0.0
        game.play(bots[game.to_move].choose(view))
        if view.event_count % 7 == 0:
            samples.append(view.sample(1))
            play_at_random(samples[-1], Chance("1", "test"))
    return [game.record(), [sample.position() for sample in samples]]


@pytest.mark.skipif(not native.IS_COMPILED, reason="this build is interpreted")
def test_bots_of_every_level_and_playouts_move_alike(tmp_path, monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", hard.EFFORT)  # so that it is put back
    interpreted = os.environ | {"SOBREMESA_ENGINE": str(tmp_path / "no engine")}
    command = [sys.executable, "-P", __file__]
    is_compiled, games = json.loads(subprocess.check_output(command, env=interpreted))
    assert not is_compiled
    for name in GAMES:
        assert played(name) == games[name], name


if __name__ == "__main__":
    print(json.dumps([native.IS_COMPILED, {name: played(name) for name in GAMES}]))
