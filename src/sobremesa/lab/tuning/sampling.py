"""Which candidates of a large space enter the race. Optuna's TPE sampler chooses them."""

import math
import warnings
from collections.abc import Iterator

from sobremesa.core.chance import Chance
from sobremesa.core.extras import needs_extra
from sobremesa.lab.tuning.race import Race
from sobremesa.lab.tuning.space import Candidate, Point, SearchSpace

with needs_extra("tune", "A search among so many candidates"):
    import optuna

# Asked for together, whatever the workers, so that those change no result
_TRIALS_AT_A_TIME = 8
_VALUES_SWEPT = 9
# In tolerances: what one step from the printed game costs
_COST_OF_A_CHANGE = 0.2


def enter_samples(space: SearchSpace, race: Race, trials: int, seed: str) -> None:
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", optuna.exceptions.ExperimentalWarning)
        sampler = optuna.samplers.TPESampler(
            seed=Chance(seed, "tune").below(2**31), multivariate=True, constant_liar=True
        )
    study, known = optuna.create_study(sampler=sampler), dict[Point, Candidate | None]()
    for point in list(dict.fromkeys(_single_changes(space)))[: trials // 2]:
        study.enqueue_trial(dict(zip(space.varied, point, strict=True)))
    for _ in range(math.ceil(trials / _TRIALS_AT_A_TIME)):
        asked = [study.ask() for _ in range(_TRIALS_AT_A_TIME)]
        points = [_point_for(trial, space) for trial in asked]
        new = {point: space.candidate(point) for point in points if point not in known}
        known |= new
        race.enter([it for it in new.values() if it is not None])
        for trial, point in zip(asked, points, strict=True):
            study.tell(trial, _cost_of(known[point], race))


def _point_for(trial: optuna.Trial, space: SearchSpace) -> Point:
    return tuple(
        trial.suggest_int(name, 0, length - 1)
        if space.is_ordered(name)
        else trial.suggest_categorical(name, range(length))
        for name, length in zip(space.varied, space.lengths, strict=True)
    )


def _cost_of(candidate: Candidate | None, race: Race) -> float:
    if candidate is None:
        return math.inf
    gap = race.aim.distance_of(candidate.totals).gap
    return gap / race.aim.tolerance + _COST_OF_A_CHANGE * candidate.change


def _single_changes(space: SearchSpace) -> Iterator[Point]:
    """Yields the points that change one option, which often win and are seldom drawn by chance."""

    def line(point: Point, axis: int) -> list[Point]:
        return [(*point[:axis], at, *point[axis + 1 :]) for at in range(space.lengths[axis])]

    def change_at(point: Point) -> float:
        candidate = space.candidate(point)
        return math.inf if candidate is None else candidate.change

    home, axes = tuple(length // 2 for length in space.lengths), range(len(space.lengths))
    for axis in axes:
        home = min(line(home, axis), key=change_at)
    yield home
    for axis in axes:
        yield from line(home, axis)[:: math.ceil(space.lengths[axis] / _VALUES_SWEPT)]
