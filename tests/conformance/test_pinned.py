"""Stored files open for ever, and give the same game in the interpreted and the compiled build.

Never rewrite a file under samples/. A change of rules or format adds new ones.
"""

import json
from pathlib import Path

import pytest

import sobremesa
from sobremesa.games import GAMES
from tests.conformance.matches import every_game
from tests.support.samples import includes

SAMPLES = Path(__file__).parent.parent / "samples"
RECORDS = sorted(SAMPLES.glob("records/*.json"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_pinned_record_ends_in_its_pinned_position(path):
    game = sobremesa.from_record(json.loads(path.read_bytes()))
    pinned = json.loads((SAMPLES / "positions" / path.name).read_bytes())
    assert game.position() == sobremesa.from_position(pinned).position()
    # Stored positions of the base game have a list of thieves, which is always empty.
    assert includes({"thieves": [], **game.position()}, pinned)


@every_game
def test_the_current_rules_have_a_pinned_record(spec):
    records = [json.loads(path.read_bytes()) for path in RECORDS]
    pinned = {(record["game"], record["rules"]) for record in records}
    assert (spec.name, GAMES[spec.name].rules_version) in pinned
