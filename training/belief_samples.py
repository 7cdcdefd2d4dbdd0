"""Notes the truth behind a round of Saboteur, for its belief and styles networks."""

import contextlib
import random
from collections import Counter
from collections.abc import Iterator

from sobremesa import Game
from sobremesa.bots.saboteur.belief.history import History
from sobremesa.bots.saboteur.belief.learned import portrait_of, uses_last_turn
from sobremesa.bots.saboteur.categories import side_of
from sobremesa.bots.saboteur.search.rollout import world_of
from sobremesa.bots.saboteur.search.styles import inputs_for
from sobremesa.games.saboteur.expansion.edition import is_expansion
from sobremesa.games.saboteur.game import Saboteur
from sobremesa.games.saboteur.model.state import DIG
from sobremesa.games.saboteur.pieces.cards import GOLD
from training.samples import Sample

MOST_ROLE_CARDS, NO_SEAT, NO_CARD = 15, -1, -2
_HANDS_NOTED, _MOVES_NOTED = 0.04, 0.2


def hand_out_gold(game: Game, rng: random.Random) -> None:
    """Gives Saboteur 2's seats some gold, as in a later round, where thieves go for the richest."""
    if isinstance(game, Saboteur) and is_expansion(game.state.public.setup):
        for dwarf in game.state.dwarves:
            dwarf.gold = rng.randint(0, 6)


def note_the_hands(
    game: Game, styles: list[int], rng: random.Random, samples: dict[str, Sample]
) -> None:
    if not isinstance(game, Saboteur) or rng.random() > _HANDS_NOTED:
        return
    history, setup = History(game.state.public), game.state.public.setup
    for seat, dwarf in enumerate(game.state.dwarves):
        piles = [Counter(list(dwarf.hand)), Counter(dwarf.discards.since())]
        samples[f"{setup.rules.game}-belief"].add(
            portrait_rows=[portrait_of(history, seat, side_of(dwarf.role))],
            uses=[list(uses_last_turn(history, seat))],
            styles=[styles[seat]],
            piles=[[[pile[card] for card in range(len(setup.copies))] for pile in piles]],
            shares=[[copies / len(setup.full_deck) for copies in setup.copies]],
        )


@contextlib.contextmanager
def note_the_move(
    game: Game, styles: list[int], rng: random.Random, samples: dict[str, Sample], is_silent: bool
) -> Iterator[None]:
    """Notes the move made in the block, for imitation. Rollouts have no talk, so nor may it."""
    is_digging = isinstance(game, Saboteur) and game.state.public.phase == DIG
    if not (is_digging and is_silent and rng.random() < _MOVES_NOTED):
        yield
        return
    world, legal = world_of(game, styles), game.legal_actions()
    seat, sample = world.state.public.to_move, samples[f"{game.rules.game}-styles"]
    terms, side = world.terms(), side_of(world.state.dwarves[seat].role)
    for action in legal:
        row = inputs_for(styles[seat], side, terms.describe(action))
        sample.add(rows=[row], terms=[list(terms.values)])
    yield
    sample.add(counts=[len(legal)], chosen=[legal.index(game.actions_played()[-1])])


def note_the_round(game: Game, samples: dict[str, Sample]) -> None:
    if not isinstance(game, Saboteur):
        return
    state, setup = game.state, game.state.public.setup
    turns, roles = History(state.public).done, [dwarf.role for dwarf in state.dwarves]
    roles += [NO_SEAT] * (len(setup.role_cards) - len(roles)) + [NO_CARD] * MOST_ROLE_CARDS
    samples[f"{setup.rules.game}-belief"].add(
        rows=[turn.row for turn in turns],
        seats=[turn.seat for turn in turns],
        has_looked=[turn.row["has looked"] > 0 for turn in turns],
        counts=[len(turns)],
        roles=[roles[:MOST_ROLE_CARDS]],
        saboteurs=[setup.saboteur_cards],
        gold=[state.goals.index(GOLD)],
    )
