"""A network that sees every secret of a round of Saboteur, and learns what its states are worth."""

from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

import torch

from sobremesa.bots.learned.network import Features
from training.model import Model, descend

_STATES_A_STEP = 1000
_STEPS = 25
_UPDATES_REMEMBERED = 400
# At the end, for each update remembered
_LAST_STEPS = 20
_LAST_RATE = 6e-4
# How far a state's worth reaches past the critic's next opinion
_LAMBDA = 0.7
# The same where a story has only one seat's turns
_LAMBDA_A_LAP = 0.6


@dataclass
class Story:
    """A round from one point of view: its states, and the critic's opinion of each."""

    is_of_one_seat: bool
    """The base game has one story, the miners', with about every other turn in it."""
    states: list[Features] = field(default_factory=list)
    values: list[float] = field(default_factory=list)
    returns: list[float] = field(default_factory=list)

    def end_with(self, reward: float) -> None:
        self.returns, following = [reward], reward
        reach = _LAMBDA_A_LAP if self.is_of_one_seat else _LAMBDA
        for value in reversed(self.values):
            self.returns.append(following)
            following = reach * following + (1 - reach) * value
        self.returns.reverse()


class Critic:
    def __init__(self, file: Path) -> None:
        self._file, self._model = file, Model(64, 32)
        if file.exists():
            self._model.load(file)
        self.network = self._model.network()
        self._optimizer = torch.optim.AdamW(self._model.tensors(), weight_decay=0.02)
        self._memory: deque[tuple[torch.Tensor, torch.Tensor]] = deque(maxlen=_UPDATES_REMEMBERED)

    def learn(self, stories: list[Story], rate: float) -> None:
        states = self._model.matrix(state for story in stories for state in story.states).half()
        self._memory.append((states, torch.tensor([r for it in stories for r in it.returns[:-1]])))
        for _ in range(_STEPS):
            self._revise(rate)
        self.network = self._model.network()

    def finish(self) -> None:
        """Ever smaller steps, so that the last few batches leave no mark of their own."""
        steps = _LAST_STEPS * len(self._memory)
        for step in range(steps):
            self._revise(_LAST_RATE * (1 - step / steps))
        self._model.save(self._file)

    def _revise(self, rate: float) -> None:
        loss = torch.zeros(())
        for index in torch.randint(len(self._memory), (4,)).tolist():
            states, returns = self._memory[index]
            part = torch.randint(len(returns), (_STATES_A_STEP // 4,))
            values = self._model.ratings(self._model.sums(states[part].float()))
            loss = loss + (values - returns[part]).square().mean()
        descend(self._optimizer, loss, rate)
