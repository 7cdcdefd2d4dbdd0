"""Intervals and tests in which a game, and not a round or a seat, is the independent unit.

A figure is a ratio of sums. Its variance is the usual one of cluster sampling, by the delta method.
"""

import math
from fractions import Fraction
from statistics import NormalDist
from typing import NamedTuple

from sobremesa.lab.analysis.measures import PARTS
from sobremesa.lab.analysis.totals import Sums

# The chance of calling any one of a study's differences real when none is
RISK = 0.05
# With fewer games than this behind a figure, no difference in it is judged.
FEWEST_GAMES = 30

_POWER = 0.8
_Z = NormalDist().inv_cdf(1 - RISK / 2)
_FIRST_T_QUANTILES = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764}


class Estimate(NamedTuple):
    value: float
    low: float | None
    high: float | None


class Difference(NamedTuple):
    value: float
    low: float
    high: float
    p: float


def estimate_of(sums: Sums, is_share: bool) -> Estimate:
    value = _ratio(sums)
    if sums.games < 2:
        return Estimate(float(value), None, None)
    variance, quantile = _variance(sums), _t_quantile(sums.games - 1)
    if not is_share:
        margin = quantile * math.sqrt(variance)
        return Estimate(float(value), float(value) - margin, float(value) + margin)
    # As many independent trials as would be this sure. With no variance, each game is one.
    trials = float(value * (1 - value) / variance) if variance else sums.games
    return Estimate(float(value), *_wilson(float(value), trials, quantile))


def difference_of(sums: Sums, first: Sums) -> Difference | None:
    """Tests a figure against the first rule set's. Luck that both had on the same deals cancels."""
    games = min(sums.games, first.games)
    if games < FEWEST_GAMES:
        return None
    mine, theirs = _ratio(sums) * PARTS, _ratio(first) * PARTS
    products = sums.ab - theirs * sums.am - mine * sums.nb + mine * theirs * sums.nm
    covariance = products / (sums.n * first.n * PARTS**2)
    variance = _plain_variance(sums) + _plain_variance(first) - 2 * covariance
    return _tested(_ratio(sums) - _ratio(first), variance * games / (games - 1), games)


def departure_of(sums: Sums, fair_share: Fraction) -> Difference | None:
    """Tests a share against an equal one. Returns None if there are too few games."""
    if sums.games < FEWEST_GAMES:
        return None
    # A seat that has hardly won has hardly any variance, so take the one it would have if fair.
    value, variance = _ratio(sums), _variance(sums)
    spread = value * (1 - value)
    if_fair = (
        fair_share * (1 - fair_share) * (variance / spread if spread else Fraction(1, sums.games))
    )
    return _tested(value - fair_share, max(variance, if_fair), sums.games)


def beyond_chance(p_values: list[float]) -> list[bool]:
    """Says which p-values pass Holm's correction for that many comparisons."""
    verdicts = [False] * len(p_values)
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[index] > RISK / (len(p_values) - rank):
            break
        verdicts[index] = True
    return verdicts


def games_to_tell(size: float, margin: float, games: int, comparisons: int) -> int:
    """Estimates the games needed to find a difference of that size four times in five.

    `margin` is half the width of the interval that `games` games gave.
    """
    normal = NormalDist()
    errors = normal.inv_cdf(1 - RISK / 2 / max(1, comparisons)) + normal.inv_cdf(_POWER)
    return int(float(f"{games * max(1.5, (errors * margin / _Z / size) ** 2):.2g}"))


def _ratio(sums: Sums) -> Fraction:
    return Fraction(sums.a, sums.n * PARTS)


def _plain_variance(sums: Sums) -> Fraction:
    ratio = Fraction(sums.a, sums.n)
    return (sums.aa - 2 * ratio * sums.an + ratio * ratio * sums.nn) / (sums.n * PARTS) ** 2


def _variance(sums: Sums) -> Fraction:
    return _plain_variance(sums) * sums.games / (sums.games - 1)


def _tested(difference: Fraction, variance: Fraction, games: int) -> Difference:
    value, error, freedom = float(difference), math.sqrt(variance), games - 1
    margin = _t_quantile(freedom) * error
    if not error:
        return Difference(value, value, value, 0.0 if value else 1.0)
    # Wallace's normal approximation to Student's t
    z = math.sqrt(freedom * math.log1p((value / error) ** 2 / freedom))
    z *= (8 * freedom + 1) / (8 * freedom + 3)
    return Difference(value, value - margin, value + margin, math.erfc(z / math.sqrt(2)))


def _t_quantile(freedom: int) -> float:
    """Returns Student's t quantile. Past the first few, Fisher's expansion is within 0.2%."""
    terms = [(_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96]
    terms.append((3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384)
    expansion = _Z + sum(term / freedom**power for power, term in enumerate(terms, start=1))
    return _FIRST_T_QUANTILES.get(freedom, expansion)


def _wilson(share: float, trials: float, quantile: float) -> tuple[float, float]:
    squared = quantile * quantile
    middle = (share * trials + squared / 2) / (trials + squared)
    spread = quantile * math.sqrt(trials * share * (1 - share) + squared / 4) / (trials + squared)
    return max(0.0, middle - spread), min(1.0, middle + spread)
