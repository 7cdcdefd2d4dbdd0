"""A network that sees every secret of a round of Saboteur, and learns what its states are worth."""

from collections import deque
from dataclasses import dataclass, field

import torch

from sobremesa.bots.learned.network import Features
from training.model import Model, descend

_STATES_A_STEP = 1000
_STEPS = 50
_UPDATES_REMEMBERED = 100
# How far a state's worth reaches past the critic's next opinion
_LAMBDA = 0.85
# The same where a story has only one seat's turns
_LAMBDA_A_LAP = 0.6


@dataclass
class Story:
    """A round from one point of view: its states, and the critic's opinion of each."""

    seat: int | None
    """None in the base game, whose one story is the miners'."""
    states: list[Features] = field(default_factory=list)
    values: list[float] = field(default_factory=list)
    returns: list[float] = field(default_factory=list)

    def end_with(self, reward: float) -> None:
        self.returns, following = [reward], reward
        reach = _LAMBDA if self.seat is None else _LAMBDA_A_LAP
        for value in reversed(self.values):
            self.returns.append(following)
            following = reach * following + (1 - reach) * value
        self.returns.reverse()


class Critic:
    def __init__(self) -> None:
        self._model = Model(64, 32)
        self.network = self._model.network()
        self._optimizer = torch.optim.AdamW(self._model.tensors(), weight_decay=0.02)
        self._memory: deque[tuple[torch.Tensor, torch.Tensor]] = deque(maxlen=_UPDATES_REMEMBERED)

    def learn(self, stories: list[Story], rate: float) -> None:
        states = self._model.matrix(state for story in stories for state in story.states).half()
        self._memory.append((states, torch.tensor([r for it in stories for r in it.returns[:-1]])))
        for _ in range(_STEPS):
            loss = torch.zeros(())
            for index in torch.randint(len(self._memory), (4,)).tolist():
                states, returns = self._memory[index]
                part = torch.randint(len(returns), (_STATES_A_STEP // 4,))
                values = self._model.ratings(self._model.sums(states[part].float()))
                loss = loss + (values - returns[part]).square().mean()
            descend(self._optimizer, loss, rate)
        self.network = self._model.network()
