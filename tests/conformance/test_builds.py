"""The compiled and the interpreted build play the very same games."""

import inspect
import json
import os
import subprocess
import sys

import pytest

import sobremesa
from tests.conformance.matches import every_game
from tests.support.catalogues import ROOT

PLAY = """
import inspect, json, sys
import sobremesa
from sobremesa.bots import LEVELS, hard
from sobremesa.core.chance import Chance
from sobremesa.core.playouts import play_at_random

name, hard.EFFORT = sys.argv[1], 0.1
game = sobremesa.new_game(name, 4, 7, **({"rounds": 1} if "saboteur" in name else {}))
bots = [sobremesa.bot(level, 1) for level in LEVELS]
samples = []
while not game.is_over:
    view = game.view(game.to_move)
    game.play(bots[game.to_move].choose(view))
    if view.event_count % 7 == 0:
        samples.append(view.sample(1))
        play_at_random(samples[-1], Chance("1", "test"))
played = [game.record(), [sample.position() for sample in samples]]
print(json.dumps([inspect.isfunction(sobremesa.Game.apply), played]))
"""


@pytest.mark.skipif(inspect.isfunction(sobremesa.Game.apply), reason="this build is interpreted")
@every_game
def test_bots_of_every_level_and_playouts_move_alike(spec):
    def played(**environment):
        command = [sys.executable, "-c", PLAY, spec.name]
        return json.loads(subprocess.check_output(command, env=os.environ | environment))

    is_interpreted, interpreted = played(PYTHONPATH=str(ROOT / "src"))
    assert is_interpreted
    assert played() == [False, interpreted]
