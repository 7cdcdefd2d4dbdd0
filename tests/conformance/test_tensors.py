"""What every game hands to learning environments."""

import numpy as np
import pytest

from sobremesa.envs._arena import Arena, blocks_of
from tests.conformance.matches import every_game, every_match
from tests.conformance.test_secrets import twins
from tests.support.catalogues import ROOT

# The pinned layouts in tests/envs hold both builds to the same bytes.
pytestmark = pytest.mark.one_build


def arena_of(match):
    return Arena(match.name, match.players, match.options)


@every_match
def test_every_legal_move_has_its_own_index_and_observations_keep_their_bounds(match):
    arena = arena_of(match)
    low, high = arena.bounds()
    for game in match.states(every=5):
        for seat in match.viewers(game)[:2]:
            indexed = arena.encoder.indexed(game.view(seat))
            assert list(indexed.values()) == (game.legal_actions() if seat == game.to_move else [])
            assert np.flatnonzero(arena.mask(indexed)).tolist() == sorted(indexed)
            observation = arena.observation(game.view(seat))
            assert ((low <= observation) & (observation <= high)).all()
    assert len(match.finished().record()["moves"]) <= arena.encoder.most_moves


@every_match
def test_observations_and_masks_hold_no_secret(match):
    arena = arena_of(match)

    def seen(game, seat):
        return arena.encoder.observe(game.view(seat)), arena.encoder.indexed(game.view(seat))

    for game in match.states(every=37):
        for seat in match.viewers(game)[:2]:
            for one, other in [twins(match, game, seat), (game, game.view(seat).sample(1))]:
                assert seen(one, seat) == seen(other, seat)


@every_game
def test_the_docs_name_every_block(spec):
    arena = Arena(spec.name, spec.max_players, {})
    page = (ROOT / "docs" / "environments.md").read_text(encoding="utf-8")
    for layout in (arena.encoder.observation, arena.encoder.actions):
        assert [
            it for it in blocks_of(layout, np.zeros(layout.size)) if f"`{it}`" not in page
        ] == []
