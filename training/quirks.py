"""Flawed players of Saboteur, one for each number. Beliefs learn their caution from them."""

import functools
import random

from sobremesa import Game
from sobremesa.bots.saboteur.categories import category_of
from sobremesa.bots.saboteur.easy import appeal_of
from sobremesa.bots.saboteur.heuristics.assessment import NEVER
from sobremesa.bots.saboteur.normal import by_rules_of_thumb, worth_of
from sobremesa.games.saboteur.expansion.edition import is_expansion
from sobremesa.games.saboteur.game import knowledge_in
from sobremesa.games.saboteur.model import actions
from sobremesa.games.saboteur.pieces.roles import BOSS, MINER, SABOTEUR


def quirky_action(game: Game, character: int, rng: random.Random) -> int:
    """Picks a move between `normal` and `easy`, with its own patience, hunches and favourites."""
    known, traits = knowledge_in(game.view(game.to_move)), random.Random(character)
    assert known.me is not None
    patience, crudeness, whim = traits.uniform(-0.5, 1.3), traits.random(), traits.random() / 2
    strikes_at = (1 - patience) * len(known.public.setup.full_deck) / 2
    if known.me.role == SABOTEUR and known.deck_size > strikes_at:
        known.me.role = BOSS if is_expansion(known.public.setup) else MINER
    mine = by_rules_of_thumb(known, ())
    mine.exposure = max(mine.exposure, -2 * patience)
    if traits.random() < 0.5:
        hunches = random.Random(character + known.seat)
        for seat in set(range(game.players)) - {known.seat}:
            mine.belief.suspicion[seat] = hunches.random() ** 2
    strength = traits.random()

    def worth(action: int) -> float:
        plays = actions.verb_of(action) == actions.PLAY
        sort = category_of(actions.card_in(action)) if plays else "discard"
        sense = max(worth_of(mine, action), NEVER / 10)
        blend = crudeness * appeal_of(known, action) + (1 - crudeness) * sense
        return blend + strength * _leaning(character, sort) + whim * rng.random()

    return max(game.legal_actions(), key=worth)


@functools.lru_cache(1000)
def _leaning(character: int, sort: str) -> float:
    return random.Random(f"{character} {sort}").gauss(0, 1)
