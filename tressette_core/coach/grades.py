"""The four grades of a choice, by what it costs."""

from typing import NamedTuple

BEST, FAIR, INACCURATE, MISTAKE = GRADES = ("best", "fair", "inaccurate", "mistake")
BLAMED = (INACCURATE, MISTAKE)


class Bands(NamedTuple):
    """The cost from which each grade is given. Below the first, a cost may be mere error.

    >>> [Bands(0.1, 0.2, 0.5).grade(cost) for cost in (0.09, 0.1, 0.3, 1)]
    ['best', 'fair', 'inaccurate', 'mistake']
    """

    fair: float
    inaccurate: float
    mistake: float

    def grade(self, cost: float) -> str:
        return GRADES[sum(cost >= least for least in self)]
