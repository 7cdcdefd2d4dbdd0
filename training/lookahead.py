"""Teaches Saboteur's networks to pick moves, by trying several in the true state of the game.

One seat's move changes a round's result so little that rewards alone teach slowly. So a few of the
pupil's choices are each played on with the same cards, and a critic rates where they lead. The
pupil, who sees only its view, learns which rate best on average.
"""

import math
import random
import statistics
from collections import defaultdict
from pathlib import Path

from sobremesa.bots.learned.choices import SHORTFALL, Choices
from sobremesa.bots.saboteur.onlooker import onlooker_of
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.game import Saboteur
from sobremesa.games.saboteur.setup import SABOTEUR
from sobremesa.games.saboteur.state import DIG, THEFTS, State
from sobremesa.games.saboteur.turns import make_move
from training import mine
from training.course import Course, Trial
from training.critic import Critic, Story
from training.playouts import Playout
from training.pupil import School
from training.tables import CHOICES_IN, Sitting

_GAMES_AN_UPDATE = 200
# Only the critic learns from the first games. They are cheap: nobody looks ahead.
_WARM_UP_GAMES = {"saboteur": 12_000, "saboteur2": 6000}
_CHOICES_TRIED = {"saboteur": 6, "saboteur2": 8}
# In the base game. Saboteur 2's bots are slower, so its playouts stop at the pupil's next turn.
_TURNS_PAST_A_LAP = 3
_RATE = 2.5e-3


class Round:
    def __init__(self, name: str, seed: int, critic: Critic) -> None:
        self._name, self._seed, self._critic = name, seed, critic
        self._sitting = Sitting(name, seed)
        game, luck = self._sitting.game, self._sitting.luck
        assert isinstance(game, Saboteur)
        self._game, self._is_expanded = game, game._state.top.setup.expanded
        if self._is_expanded and luck.random() < 2 / 3:
            # As in a later round, where thieves go for the richest
            for dwarf in game._state.dwarves:
                dwarf.gold = luck.randint(0, 6)
        self._purses = game.scores
        self._onlooker = onlooker_of(game._state.top)
        self._pupils = self._sitting.pupils()
        told = list(range(game.players)) if self._is_expanded else [None]
        self.stories = {seat: Story(seat) for seat in told}
        self.trials: list[Trial] = []

    def play(self, school: School | None) -> None:
        """With no school, every seat is `normal`."""
        game, sitting = self._game, self._sitting
        while (seat := game.to_move) is not None and game._state.top.phase == DIG:
            self._note_the_state(seat, school is not None and seat in self._pupils)
            told = game._state.top.events.length
            if school is not None and seat in self._pupils:
                self._move_as_pupil(seat, school)
            elif sitting.is_plain:
                game.apply(Playout(game._state, self._onlooker, self._seed).choice())
            else:
                sitting.move_as("normal", seat)
            for event in game._state.top.events.since(told):
                self._onlooker.see(event)
        for story in self.stories.values():
            story.end_with(self._reward(game._state, story.seat))

    def _reward(self, state: State, seat: int | None) -> float:
        if seat is None:
            return float(state.top.outcomes[-1].gold_reached)
        ended = state.copy()
        while ended.top.phase == THEFTS:
            purses = [-1 if at == ended.top.to_move else it for at, it in enumerate(ended.loot())]
            make_move(ended, actions.steal(purses.index(max(purses))))
        return (ended.dwarves[seat].gold - self._purses[seat]) / 4

    def _note_the_state(self, mover: int, is_pupil: bool) -> None:
        story = self.stories[mover if self._is_expanded else None]
        story.states.append(mine.of_round(self._game._state, self._onlooker, is_pupil))
        story.values.append(self._critic.network.rate({}, story.states[-1:])[0])

    def _move_as_pupil(self, seat: int, school: School) -> None:
        sitting = self._sitting
        choices = CHOICES_IN[self._name](self._game.view(seat), sitting.talk)
        if len(choices.actions) == 1:
            sitting.apply(seat, choices.actions[0])
            return
        ratings = school.ratings(choices)
        tried = _worth_trying(choices, ratings, _CHOICES_TRIED[self._name], sitting.luck)
        self.trials.append(Trial(tried, [self._worth_of(it, seat) for it in tried.actions]))
        sitting.apply(seat, choices.actions[_in_order(ratings, 0.5, sitting.luck)[0]])

    def _worth_of(self, action: int, seat: int) -> float:
        playout = Playout(self._game._state, self._onlooker, self._seed)
        playout.make(action)
        if self._is_expanded:
            playout.play_until(seat)
            return self._value(playout, seat)
        playout.play(self._game.players + _TURNS_PAST_A_LAP)
        return self._value(playout, None) * (
            -1 if playout.state.dwarves[seat].role == SABOTEUR else 1
        )

    def _value(self, playout: Playout, seat: int | None) -> float:
        state, onlooker = playout.state, playout.onlooker
        if state.top.phase != DIG:
            return self._reward(state, seat)
        return self._critic.network.rate({}, [mine.of_round(state, onlooker, True)])[0]


def _in_order(ratings: list[float], daring: float, luck: random.Random) -> list[int]:
    """Indices, best first but for Gumbel noise."""
    noisy = [rating - daring * math.log(luck.expovariate(1.0)) for rating in ratings]
    return sorted(range(len(ratings)), key=noisy.__getitem__, reverse=True)


def _worth_trying(
    choices: Choices, ratings: list[float], count: int, luck: random.Random
) -> Choices:
    normals = min(range(len(ratings)), key=lambda index: choices.rows[index][SHORTFALL])
    wild = luck.randrange(len(ratings))
    tried = Choices(choices.network, choices.scene)
    for index in list(dict.fromkeys([normals, wild, *_in_order(ratings, 1.5, luck)]))[:count]:
        tried.offer(choices.actions[index], choices.rows[index])
    return tried


def train_by_lookahead(name: str, seeds: range, folder: Path) -> None:
    school, critic, figures = School(folder), Critic(), defaultdict(list)
    courses: dict[str, Course] = {}
    for update, start in enumerate(range(0, len(seeds), _GAMES_AN_UPDATE), start=1):
        left = 1 - start / len(seeds)
        rounds = [Round(name, seed, critic) for seed in seeds[start:][:_GAMES_AN_UPDATE]]
        for each in rounds:
            each.play(school if start >= _WARM_UP_GAMES[name] else None)
        for trial in (trial for each in rounds for trial in each.trials):
            network = trial.choices.network
            ratings = school.ratings(trial.choices)
            figures[network].append(trial.worths[ratings.index(max(ratings))] - trial.worths[0])
            if network not in courses:
                courses[network] = Course(school[network])
            courses[network].add(trial, _RATE * (0.05 + 0.95 * left))
        for network in courses:
            school[network].save()
        stories = [story for each in rounds for story in each.stories.values()]
        critic.learn(stories, _RATE * (0.15 + 0.5 * left))
        figures["critic"] += [(v - it.returns[-1]) ** 2 for it in stories for v in it.values]
        if update % 20 == 0:
            means = [f"{it} {statistics.fmean(figures[it]):.4f}" for it in sorted(figures)]
            print(
                f"{1 - left:.0%}: gain on normal a move, or error: {', '.join(means)}", flush=True
            )
            figures.clear()
    for course in courses.values():
        course.finish()
