"""The types that each game declares for its JSON data are those of real games."""

import json
from itertools import cycle
from typing import get_args

import pytest
from pydantic import ConfigDict, TypeAdapter

import sobremesa
from sobremesa.games import GAMES
from sobremesa.games.campo.schema import Card
from sobremesa.games.schemas import SCHEMAS
from sobremesa.server.models.states import View
from tests.support.play import states

# The keys of every game's view, which the server declares
SHARED_KEYS = View.__annotations__.keys() - {"events"}
NO_CARDS = dict.fromkeys(get_args(Card.__value__), 0)
# The players, who plays, and the options. Random moves seldom reach Saboteur's gold.
TABLES = {
    "saboteur": [
        (4, "random", {"rounds": 2, "selfish": True, "saboteurs_know_each_other": True}),
        (3, "easy", {"rounds": 2, "distance": 4}),
    ],
    "saboteur2": [
        (4, "random", {"rounds": 1, "saboteurs_know_each_other": True}),
        (3, "easy", {"distance": 4}),
    ],
    "campo": [(4, "random", {}), (4, "easy", {"sudden_death": True, "box": {"deck": NO_CARDS}})],
    "gus": [(2, "easy", {}), (3, "random", {"patience": 20})],
}
MOST_GAMES = 40


def checker(declared, extra="forbid"):
    """Checks a list of them, since only then does the configuration reach a TypedDict."""
    adapter = TypeAdapter(list[declared], config=ConfigDict(strict=True, extra=extra))
    return lambda values: adapter.validate_json(json.dumps(values))


def declared_event_types(facts):
    events = TypeAdapter(facts).json_schema()["properties"]["events"]["items"]
    return set(events["discriminator"]["mapping"])


@pytest.mark.parametrize("name", GAMES)
def test_real_games_have_the_declared_keys_and_events_and_no_others(name):
    schema, tables = SCHEMAS[name], TABLES[name]
    check_facts, check_overlays = checker(schema.facts), checker(schema.overlays)
    check_secrets = checker(schema.secrets, extra="ignore")
    unseen = declared_event_types(schema.facts)

    for seed, (players, level, options) in zip(range(MOST_GAMES), cycle(tables), strict=False):
        told = 0
        for game in states(sobremesa.new_game(name, players, seed, **options), level, seed):
            views = [game.view(seat) for seat in [*range(players), None]]
            written = [view.as_dict(told) for view in views]
            check_facts([{key: it[key] for key in it.keys() - SHARED_KEYS} for it in written])
            check_overlays([GAMES[name].overlays(view) for view in views])
            unseen -= {event["type"] for event in written[0]["events"]}
            told = views[0].event_count
        check_secrets([game.position()])
        if not unseen and seed + 1 >= len(tables):
            break
    assert unseen == set()
