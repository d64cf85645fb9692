"""Means, their 95% intervals, and percentiles: the statistics behind every figure in the docs."""

from collections.abc import Iterable, Sequence
from math import ceil, fsum, sqrt
from statistics import NormalDist
from typing import NamedTuple

# Student's 97.5% points for few degrees of freedom, where the series below is poor.
_FIRST_T_VALUES = (12.706, 4.303, 3.182, 2.776)


class Estimate(NamedTuple):
    """A format applies to both figures, and its sign to the mean alone.

    >>> f"{mean([0, 1, 2, 3]):+.2f}", f"{mean([0.25]):.0%}", f"{mean([]):.2f}"
    ('+1.50 ± 2.05', '25%', '—')
    """

    mean: float | None  # None without data
    margin: float | None  # the half-width of the 95% interval; None from a single sample

    def __format__(self, style: str) -> str:
        if self.mean is None:
            return "—"
        interval = "" if self.margin is None else f" ± {self.margin:{style.lstrip('+')}}"
        return f"{self.mean:{style}}{interval}"


def mean(samples: Iterable[float]) -> Estimate:
    """The mean of independent samples."""
    return ratio([(float(sample), 1) for sample in samples])


def ratio(groups: Sequence[tuple[float, float]]) -> Estimate:
    """The mean of samples that share their luck in groups, from each group's sum and count."""
    if not groups:
        return Estimate(None, None)
    count = len(groups)
    size = fsum(weight for _, weight in groups)
    middle = fsum(total for total, _ in groups) / size
    if count == 1:
        return Estimate(middle, None)
    variance = fsum((total - middle * weight) ** 2 for total, weight in groups) / (count - 1)
    return Estimate(middle, _student(count - 1) * sqrt(variance * count) / size)


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank.

    >>> [percentile(range(1, 201), percent) for percent in (50, 95, 100)]
    [100, 190, 200]
    """
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by the Cornish-Fisher series.

    >>> [round(_student(freedom), 2) for freedom in (1, 5, 10, 1000)]
    [12.71, 2.57, 2.23, 1.96]
    """
    if freedom <= len(_FIRST_T_VALUES):
        return _FIRST_T_VALUES[freedom - 1]
    z = NormalDist().inv_cdf(0.975)
    return (
        z
        + (z**3 + z) / (4 * freedom)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    )
