"""What each card is worth, by what happens with more or fewer of it.

All cards are varied at once. A deal is played with a random half of them made commoner and the rest
rarer, and then the other way round. So each game is evidence about every card.
"""

from collections.abc import Iterator

from sobremesa.core.chance import Chance
from sobremesa.core.errors import SobremesaError
from sobremesa.games import GAMES
from sobremesa.lab.analysis.results import Results, comparison_of
from sobremesa.lab.analysis.statistics import Difference, difference_of
from sobremesa.lab.analysis.totals import Totals
from sobremesa.lab.rule_sets import RuleSet
from sobremesa.lab.running.batches import BotFactories, PlayedGame, play_under_each
from sobremesa.lab.running.run import Run
from sobremesa.lab.study import Study

# Of a card with so many copies, two are added or taken out, and otherwise one.
_COMMON = 4


def card_worth(run: Run, study: Study) -> list[Results]:
    """Measures what one more copy of each card adds to each headline, under the first rule set."""
    totals, twice = Totals(2), study._replace(rule_sets=[study.rule_sets[0]] * 2)
    run.play_study(twice, totals, play_deal=_with_fewer_and_more)
    return list(_effects(study, totals))


def _counts_tried(study: Study) -> dict[str, tuple[int, int]]:
    copies = GAMES[study.game].deck.copies(study.rule_sets[0].rules)
    steps = {card: 2 if count >= _COMMON else 1 for card, count in copies.items()}
    return {card: (max(0, copies[card] - it), copies[card] + it) for card, it in steps.items()}


def _with_fewer_and_more(study: Study, deal: int, factories: BotFactories) -> list[PlayedGame]:
    """Plays a deal with two opposite decks.

    The first tally has, for each card, the game with fewer of it. The second has the other.
    """
    tried, chance = _counts_tried(study), Chance(study.seed_of(deal), "cards")
    flips = {card: chance.below(2) for card in tried}
    decks = [{card: tried[card][flip ^ side] for card, flip in flips.items()} for side in (0, 1)]
    try:
        rule_sets = [_with_deck(study.rule_sets[0], deck) for deck in decks]
    except SobremesaError:
        return []
    games = play_under_each(study._replace(rule_sets=rule_sets), deal, factories)
    headlines = GAMES[study.game].figures.headlines
    tallies = [
        {
            (card, name): games[flip ^ side].tally[figure]
            for card, flip in flips.items()
            for figure, name in headlines.items()
            if figure in games[flip ^ side].tally
        }
        for side in (0, 1)
    ]
    return [game._replace(tally=tally) for game, tally in zip(games, tallies, strict=True)]


def _with_deck(rule_set: RuleSet, copies: dict[str, int]) -> RuleSet:
    rules, spec = rule_set.rules, GAMES[rule_set.rules.game]
    changes = spec.deck.options_for(copies)
    changed = spec.rules_for(rules.players, rules.options | changes)
    return RuleSet(rule_set.label, changed, rule_set.chosen | changes)


def _effects(study: Study, totals: Totals) -> Iterator[Results]:
    for card, (fewer, more) in _counts_tried(study).items():
        for (key, item), name in GAMES[study.game].figures.headlines.items():
            found = difference_of(totals.sums(1, (card, name)), totals.sums(0, (card, name)))
            if found is not None:
                value, low, high = (it / (more - fewer) for it in found[:3])
                effect = Difference(value, low, high, found.p)
                yield comparison_of(
                    effect, card=card, fewer=fewer, more=more, measure=key, item=item
                )
