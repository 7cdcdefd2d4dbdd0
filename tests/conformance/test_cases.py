"""Positions with their right results."""

import json
from pathlib import Path

import pytest

import sobremesa
from sobremesa.games import GAMES
from tests.support.play import refusal_of

FOLDER = Path(__file__).with_name("cases")
CASES = [case for name in GAMES for case in json.loads((FOLDER / f"{name}.json").read_bytes())]


def unordered(key, value):
    if key in ("hands", "effects", "crystals"):
        return [sorted(items) for items in value]
    return sorted(value) if key in ("face_up", "mined") else value


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_case(case):
    game = sobremesa.from_position(case["position"], seed=0)
    for move in case["moves"]:
        game.play(move)
    for move in case.get("legal", []):
        assert refusal_of(game, move) is None, move
        assert game.canonical_move(move) in game.legal_moves()
    for move in case.get("illegal", []):
        assert refusal_of(game, move) is not None, move
        assert move not in game.legal_moves()
    found = {**game.position(), "winners": game.winners}
    for key, wanted in case.get("expect", {}).items():
        assert unordered(key, found[key]) == unordered(key, wanted), key
