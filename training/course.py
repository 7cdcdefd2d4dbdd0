"""What a pupil is shown of the choices that were tried, and how it learns from them."""

from typing import NamedTuple

import torch

from sobremesa.bots.learned.choices import Choices
from sobremesa.bots.saboteur.search.race import WORTH_OF_A_POINT
from training.model import Model, descend, log_shares
from training.pupil import Offers, Pupil

_DECISIONS_A_LESSON = 250
_LESSONS_A_STEP = 3
# Steps of revision for each new lesson, and for each lesson again at the end
_STEPS, _LAST_STEPS = 3, 2
_LAST_RATE = 2e-3
# In rewards: a move that is this much worse is picked e times less often.
_TEMPERATURE = WORTH_OF_A_POINT / 2


class Trial(NamedTuple):
    """The choices that were tried, `normal`'s first, and what each was worth."""

    choices: Choices
    worths: list[float]


class Lesson:
    def __init__(self, model: Model, trials: list[Trial]) -> None:
        self.offers = Offers(model, [it.choices for it in trials])
        self.gains = torch.tensor([worth - it.worths[0] for it in trials for worth in it.worths])

    def loss(self, model: Model, estimates_too: bool) -> torch.Tensor:
        """Picking well counts most. Estimating every choice's worth steadies the last revision."""
        ratings, owners = self.offers.ratings(model), self.offers.owners
        logs = log_shares(ratings, owners, _DECISIONS_A_LESSON)
        loss = -20 * (logs.exp() * (self.gains - _TEMPERATURE * logs)).sum()
        if estimates_too:
            errors = WORTH_OF_A_POINT * ratings - self.gains
            means = (
                torch.zeros(_DECISIONS_A_LESSON).index_add(0, owners, errors) / owners.bincount()
            )
            loss = loss + 50 * (errors - means[owners]).square().sum()
        return loss / _DECISIONS_A_LESSON


class Course:
    def __init__(self, pupil: Pupil) -> None:
        self._pupil = pupil
        self._waiting: list[Trial] = []
        self.lessons: list[Lesson] = []

    def add(self, trial: Trial, rate: float) -> None:
        self._waiting.append(trial)
        if len(self._waiting) == _DECISIONS_A_LESSON:
            self.lessons.append(Lesson(self._pupil.model, self._waiting))
            self._waiting = []
            for _ in range(_STEPS):
                self._revise(rate, estimates_too=False)

    def finish(self) -> None:
        steps = _LAST_STEPS * len(self.lessons)
        for step in range(steps):
            self._revise(_LAST_RATE * (1 - step / steps), estimates_too=True)
        self._pupil.save()

    def _revise(self, rate: float, estimates_too: bool) -> None:
        picked = torch.randint(len(self.lessons), (_LESSONS_A_STEP,)).tolist()
        losses = [self.lessons[index].loss(self._pupil.model, estimates_too) for index in picked]
        descend(self._pupil.optimizer, torch.stack(losses).mean(), rate)
