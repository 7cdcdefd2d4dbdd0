"""The shipped weights and the features stay in step. A network ignores a mismatch in silence."""

import json
import random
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

pytestmark = pytest.mark.one_build

FEWEST_GAMES, MOST_GAMES = 4, 80


def turns_of(game, seed):
    """Plays to the end, and yields each seat to move. Odd seeds play cards at random."""
    bot, rng = sobremesa.bot("normal", seed), random.Random(seed)
    while (seat := game.to_move) is not None:
        yield seat
        if seed % 2 and game.rules.game.startswith("saboteur"):
            by_verb = defaultdict(list)
            for move in game.legal_moves():
                by_verb[move.split()[0]].append(move)
            game.play(rng.choice(rng.choice(list(by_verb.values()))))
        else:
            game.play(bot.choose(game.view(seat)))


def rows_in(name, seed):
    """Yields a network's name and rows of its inputs, all through one game."""
    sides = range({"saboteur": 2, "saboteur2": 3}.get(name, 0))
    game = (
        sobremesa.new_game(name, 6, seed, rounds=1) if sides else sobremesa.new_game(name, 4, seed)
    )
    planner, kinds = TACTICS[name].planner, set()
    styles = [(seed + seat) % len(STYLES) for seat in range(game.players)]
    for seat in turns_of(game, seed):
        decision = planner.decision_in(game.view(seat), (), SHIPPED)
        if decision and len(decision.actions) > 1:
            yield decision.policy, [decision.scene, *decision.rows]
            worlds = [decision.belief.sample(FastRandom(1)), planner.world_of(game, styles)]
            yield f"{name}-value", [value_inputs(world, seat, True) for world in worlds]
        if decision and sides:
            history = History(game.state.public)
            portraits = [portrait_of(history, seat, side) for side in sides]
            yield f"{name}-belief", [*(turn.row for turn in history.done[-1:]), *portraits]
            kinds.update(map(world_of(game, styles).terms().describe, game.legal_actions()))
    for side in sides:
        rows = [inputs_for(style, side, kind) for style in range(len(STYLES)) for kind in kinds]
        yield f"{name}-styles", rows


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
