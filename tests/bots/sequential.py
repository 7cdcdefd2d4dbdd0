"""Claims about averages, tested on no more games than they need."""

import math
import statistics

_FIRST_LOOK = 12
_STANDARD_ERRORS = 2


def is_positive_on_average(margin_at, most):
    """Says whether the mean of `margin_at(seed)` over `most` seeds is above 0.

    It stops early once the mean is two standard errors above 0. It looks only each time that the
    sample has grown by half, since every look is a chance to stop by luck.
    """
    margins, next_look = [], _FIRST_LOOK
    for seed in range(most):
        margins.append(margin_at(seed))
        if len(margins) == next_look:
            next_look += next_look // 2
            error = statistics.stdev(margins) / math.sqrt(len(margins))
            # Margins that are all alike say nothing yet of how much they vary.
            if statistics.fmean(margins) > _STANDARD_ERRORS * error > 0:
                break
    return statistics.fmean(margins) > 0
