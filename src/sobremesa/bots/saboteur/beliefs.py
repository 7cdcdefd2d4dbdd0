"""Who is probably a saboteur, and where the gold is, judging by this round's moves and talk."""

from collections.abc import Sequence
from typing import Final

from sobremesa.bots.saboteur.hearsay import Hearsay
from sobremesa.bots.saboteur.odds import chances_in_group, suspicion_from
from sobremesa.bots.saboteur.onlooker import Onlooker, onlooker_of
from sobremesa.core.talk import Claim
from sobremesa.games.saboteur.cards import GOLD
from sobremesa.games.saboteur.knowledge import UNSEEN, Knowledge
from sobremesa.games.saboteur.setup import SABOTEUR

_INSPECTED: Final = 1e9


class Beliefs:
    def __init__(
        self, known: Knowledge, talk: Sequence[Claim], onlooker: Onlooker, evidence: list[float]
    ) -> None:
        """The evidence is what each seat's moves say against it."""
        assert known.me is not None
        self._known = known
        self._i_am_saboteur = known.me.role == SABOTEUR
        self._evidence = evidence.copy()
        self._hints = onlooker.hints
        self._hearsay = Hearsay(known, talk, onlooker.looked) if talk else None
        if self._hearsay is not None:
            self._hearsay.weigh_honesty(self._evidence)
            self._hearsay.weigh_accusations(self._evidence, self._suspicion_as_insider())
        self._weigh_inspections()

        # For each seat, the chance that it is a saboteur
        self.suspicion = self._suspicion_as_insider()
        # The same for me, in the eyes of someone who doesn't know my role
        self.my_exposure = suspicion_from(known.top.setup, self._evidence)[known.seat]
        # For each goal, the chance that it is the gold
        self.gold = self._gold_chances()

    def _weigh_inspections(self) -> None:
        for seat, role in enumerate(self._known.inspected_roles):
            if role != UNSEEN:
                self._evidence[seat] = _INSPECTED if role == SABOTEUR else 1 / _INSPECTED

    def _suspicion_as_insider(self) -> list[float]:
        seat, players = self._known.seat, len(self._evidence)
        others = self._evidence + [1.0] * (len(self._known.top.setup.role_cards) - players)
        del others[seat]
        saboteurs = self._known.top.setup.saboteur_cards
        chances = chances_in_group(others, saboteurs - (1 if self._i_am_saboteur else 0))
        chances.insert(seat, 1.0 if self._i_am_saboteur else 0.0)
        return chances[:players]

    def _gold_chances(self) -> list[float]:
        goals = self._known.goals
        if GOLD in goals:
            return [1.0 if goal == GOLD else 0.0 for goal in goals]
        weights = [1.0 if goal == UNSEEN else 0.0 for goal in goals]
        for seat, hints in enumerate(self._hints):
            if seat != self._known.seat:
                for place in range(3):
                    weights[place] *= hints[place] ** (1.0 - self.suspicion[seat])
        if self._hearsay is not None:
            self._hearsay.weigh_goals(weights, self.suspicion)
        total = sum(weights)
        return [weight / total for weight in weights]


def by_rules_of_thumb(known: Knowledge, talk: Sequence[Claim]) -> Beliefs:
    onlooker = onlooker_of(known.top)
    return Beliefs(known, talk, onlooker, onlooker.evidence)
