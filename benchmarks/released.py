"""The bots of a release, run from git history in a process of their own, as fixed opponents."""

import functools
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from sobremesa import Claim, Game

RELEASE = "7722bce"
_ROOT = Path(__file__).resolve().parent.parent
_FOLDER = _ROOT / ".cache" / "release" / RELEASE
SOURCE, _PYTHON = _FOLDER / "source", _FOLDER / "venv" / "bin" / "python"
# It follows the game move by move. `network` is `hard` with no search.
_PROGRAM = """
import json, sys, sobremesa
from benchmarks.styles import Hostile
from sobremesa.bots.saboteur.search import race
playouts = race.PLAYOUTS
for line in sys.stdin:
    deal, moves, style, seed, talk = json.loads(line)
    game = sobremesa.new_game(*deal[:3], **deal[3]) if deal else game
    for move in moves:
        game.play(move)
    race.PLAYOUTS = 0 if style == "network" else playouts
    speaker = sobremesa.bot({"network": "hard", "hostile": "normal"}.get(style, style), seed)
    bot, seat = Hostile(seed) if style == "hostile" else speaker, game.to_move
    heard = [sobremesa.Claim(*claim) for claim in talk or ()]
    game.play(move := bot.choose(game.view(seat), heard))
    said = [] if talk is None else speaker.speak(game.view(seat), heard)
    print(json.dumps([move, said]), flush=True)
"""


def install() -> None:
    """The first time, this takes some minutes."""
    if not (_FOLDER / "installed").exists():
        SOURCE.mkdir(parents=True, exist_ok=True)
        files = subprocess.check_output(["git", "archive", RELEASE], cwd=_ROOT)
        subprocess.run(["tar", "-x"], input=files, cwd=SOURCE, check=True)
        subprocess.run([sys.executable, "-m", "venv", _FOLDER / "venv"], check=True)
        subprocess.run([_PYTHON, "-m", "pip", "install", SOURCE], check=True)
        (_FOLDER / "installed").touch()


class _Released:
    def __init__(self) -> None:
        plain = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        self._process = subprocess.Popen(
            [_PYTHON, "-c", _PROGRAM],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=SOURCE,
            env=plain,
        )
        self._game: Game | None = None
        self._told = 0

    def turn(
        self, game: Game, style: str, seed: str, talk: Sequence[Claim] | None
    ) -> tuple[str, list[Claim]]:
        """Its move, which must then be made, and what it says after it."""
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        rules, deal = game.rules, None
        if game is not self._game:
            options = {name: value for name, value in rules.options.items() if value}
            self._game, self._told = game, 0
            deal = [rules.game, rules.players, game.origin.seed, options]
        moves = [game.move_text(action) for action in game._history.since(self._told)]
        self._told += len(moves) + 1
        print(json.dumps([deal, moves, style, seed, talk]), file=self._process.stdin, flush=True)
        move, said = json.loads(self._process.stdout.readline())
        return move, [Claim(*claim) for claim in said]


@functools.cache
def released() -> _Released:
    return _Released()
