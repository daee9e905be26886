"""Confidence intervals for a share."""

from math import sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share. With no trials, the share could be anything.

    >>> [round(end, 4) for end in wilson(81, 263)]
    [0.2553, 0.3662]
    """
    if trials == 0:
        return 0.0, 1.0
    centre = (successes + Z**2 / 2) / (trials + Z**2)
    half = Z * sqrt(max(0, successes * (trials - successes)) / trials + Z**2 / 4) / (trials + Z**2)
    return (centre - half if successes > 0 else 0.0), (centre + half if successes < trials else 1.0)
