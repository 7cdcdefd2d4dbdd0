"""Notes the truth behind a round of Saboteur, for the belief network. Other games have none."""

import random
from collections import Counter

from sobremesa import Game
from sobremesa.bots.saboteur.belief.history import History
from sobremesa.bots.saboteur.belief.learned import portrait_of, uses_last_turn
from sobremesa.bots.saboteur.categories import side_of
from sobremesa.games.saboteur.cards import GOLD
from sobremesa.games.saboteur.expansion.edition import is_expansion
from sobremesa.games.saboteur.game import Saboteur
from training.samples import Sample

MOST_ROLE_CARDS, NO_SEAT, NO_CARD = 15, -1, -2
_MOMENTS_A_TURN = 0.04


def hand_out_gold(game: Game, luck: random.Random) -> None:
    """As in a later round of Saboteur 2, where thieves go for the richest."""
    if isinstance(game, Saboteur) and is_expansion(game._state.public.setup):
        for dwarf in game._state.dwarves:
            dwarf.gold = luck.randint(0, 6)


def note_the_hands(
    game: Game, slips: list[float], luck: random.Random, samples: dict[str, Sample]
) -> None:
    if not isinstance(game, Saboteur) or luck.random() > _MOMENTS_A_TURN:
        return
    history, setup = History(game._state.public), game._state.public.setup
    for seat, dwarf in enumerate(game._state.dwarves):
        piles = [Counter(list(dwarf.hand)), Counter(dwarf.discards.since())]
        samples[f"{setup.rules.game}-belief"].add(
            portrait_rows=[portrait_of(history, seat, side_of(dwarf.role))],
            uses=[list(uses_last_turn(history, seat))],
            slips=[slips[seat]],
            piles=[[[pile[card] for card in range(len(setup.copies))] for pile in piles]],
            shares=[[copies / len(setup.full_deck) for copies in setup.copies]],
        )


def note_the_round(game: Game, samples: dict[str, Sample]) -> None:
    if not isinstance(game, Saboteur):
        return
    state, setup = game._state, game._state.public.setup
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
