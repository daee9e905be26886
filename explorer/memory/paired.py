"""The mean of paired differences, with Student's 95% interval."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin, sqrt, tan
from statistics import fmean, stdev
from typing import NamedTuple

CONFIDENCE = 0.95
FEWEST_PAIRS = 3
"""For an interval. That of two pairs is 13 times as wide as the gap between their differences, and says nothing."""


class Difference(NamedTuple):
    mean: float
    interval: tuple[float, float] | None  # None for too few pairs, or if all the differences are equal


def paired_difference(pairs: Sequence[tuple[float, float]]) -> Difference:
    """The second share of each pair less the first, on average. The interval is cut at ±1.

    >>> mean, (low, high) = paired_difference([(0.5, 0.3), (0.6, 0.5), (0.7, 0.4)])
    >>> round(mean, 3), round(low, 3), round(high, 3)
    (-0.2, -0.448, 0.048)
    """
    differences = [round(second - first, 12) for first, second in pairs]  # equal ones must not differ by rounding
    mean = fmean(differences)
    if len(pairs) < FEWEST_PAIRS or len(set(differences)) == 1:
        return Difference(mean, None)
    margin = t_critical(len(pairs) - 1) * stdev(differences) / sqrt(len(pairs))
    return Difference(mean, (max(-1.0, mean - margin), min(1.0, mean + margin)))


@cache
def t_critical(freedom: int) -> float:
    """The two-sided 95% critical value of Student's t, found by bisection."""
    low, high = 0.0, pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _central_share(angle, freedom) < CONFIDENCE else (low, angle)
    return sqrt(freedom) * tan(low)


def _central_share(angle: float, freedom: int) -> float:
    """The chance that |t| < √freedom · tan(angle). For whole degrees of freedom it is a finite series in cos(angle)."""
    is_odd = freedom % 2 == 1
    term, series = cos(angle) if is_odd else 1.0, 0.0
    for power in range(freedom % 2, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * series) if is_odd else sin(angle) * series
