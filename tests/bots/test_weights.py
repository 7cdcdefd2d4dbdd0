"""The shipped weights and the features stay in step. A network ignores a mismatch in silence."""

import json
from collections import defaultdict

import pytest

import sobremesa
from sobremesa.bots import TACTICS
from sobremesa.bots.decision import value_inputs
from sobremesa.bots.fast_random import FastRandom
from sobremesa.bots.hard import SHIPPED, WEIGHTS
from sobremesa.bots.saboteur.belief.history import History
from sobremesa.bots.saboteur.belief.learned import portrait_of
from sobremesa.bots.saboteur.categories import STYLES
from sobremesa.bots.saboteur.search.rollout import world_of
from sobremesa.bots.saboteur.search.styles import inputs_for
from tests.support.play import states

pytestmark = pytest.mark.one_build

FEWEST_GAMES, MOST_GAMES = 6, 150


def rows_in(name, seed):
    """Yields a network's name and its inputs, for every decision of one game."""
    has_roles = name.startswith("saboteur")
    game = sobremesa.new_game(
        name, 6 if has_roles else 4, seed, **{"rounds": 1} if has_roles else {}
    )
    planner, level = TACTICS[name].planner, "random" if has_roles and seed % 2 else "normal"
    styles = [(seed + seat) % len(STYLES) for seat in range(game.players)]
    for state in states(game, level, seed=seed):
        seat = state.to_move
        decision = seat is not None and planner.decision_in(state.view(seat), (), SHIPPED)
        if not decision:
            continue
        if len(decision.actions) > 1:
            yield decision.policy, [decision.scene, *decision.rows]
            worlds = [decision.belief.sample(FastRandom(1)), planner.world_of(state, styles)]
            yield f"{name}-value", [value_inputs(world, seat, True) for world in worlds]
        if has_roles:
            history, terms = History(state.state.public), world_of(state, styles).terms()
            portraits = [portrait_of(history, seat, side) for side in range(sides_of(name))]
            yield f"{name}-belief", [*(turn.row for turn in history.done), *portraits]
            kinds = {terms.describe(action) for action in state.legal_actions()}
            pairs = [(it, side) for it in range(len(STYLES)) for side in range(sides_of(name))]
            yield f"{name}-styles", [inputs_for(*pair, kind) for pair in pairs for kind in kinds]


def sides_of(name):
    return 3 if name == "saboteur2" else 2


def kind_of(network):
    """A game's policies, one for each role, all take the same features."""
    kind = network.partition("-")[2]
    return kind if kind in ("value", "belief", "styles") else "policy"


@pytest.mark.parametrize("name", TACTICS)
def test_every_feature_has_weights_and_all_weights_have_a_feature(name):
    files = WEIGHTS.glob(f"{name}-*.json")
    known = {file.stem: set(json.loads(file.read_bytes())["inputs"]) for file in files}
    unused, unknown = defaultdict(set), set()
    for network, features in known.items():
        unused[kind_of(network)] |= features
    for seed in range(MOST_GAMES):
        for network, rows in rows_in(name, seed):
            features = set().union(*rows)
            unused[kind_of(network)] -= features
            unknown |= {(network, feature) for feature in features - known[network]}
        if seed + 1 >= FEWEST_GAMES and not any(unused.values()):
            break
    assert len(known) >= 2
    assert unknown == set()
    assert {kind: features for kind, features in unused.items() if features} == {}
