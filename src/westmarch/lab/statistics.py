"""How far a measured rate can be trusted."""

from math import sqrt
from statistics import NormalDist
from typing import Final

_Z: Final = NormalDist().inv_cdf(0.975)


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays honest for few trials and for rates near 0 or 1."""
    centre = (successes + _Z**2 / 2) / (trials + _Z**2)
    margin = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return (centre - margin if successes else 0.0, centre + margin if successes < trials else 1.0)


def paired_interval(gained: int, lost: int, pairs: int, comparisons: int = 1) -> tuple[float, float]:
    """Tango's score interval for the difference of two rates measured on the same trials.

    `gained` pairs succeeded only in the second, and `lost` only in the first. With several `comparisons` it is wider
    (Bonferroni), so that all of them hold together at 95%.
    """
    z = NormalDist().inv_cdf(1 - 0.025 / comparisons)
    return -_upper_bound(lost, gained, pairs, z), _upper_bound(gained, lost, pairs, z)


def _upper_bound(gained: int, lost: int, pairs: int, z: float) -> float:
    """The largest difference that a score test does not reject, by bisection."""
    kept, rejected = (gained - lost) / pairs, 1.0
    for _ in range(50):
        difference = (kept + rejected) / 2
        linear = (2 * pairs - gained + lost) * difference - gained - lost
        root = sqrt(max(0.0, linear**2 + 8 * pairs * lost * difference * (1 - difference)))
        likeliest_loss_rate = (root - linear) / (4 * pairs)
        variance = pairs * (2 * likeliest_loss_rate + difference * (1 - difference))
        if (gained - lost - pairs * difference) ** 2 <= z**2 * variance:
            kept = difference
        else:
            rejected = difference
    return kept
