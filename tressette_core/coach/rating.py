"""Ratings with their uncertainty: one from deals against the computer, one from puzzles.

Each is a function of the results in their order, so that histories from two devices need only be
merged. Every result moves the rating by a Kalman filter, the further the less sure it was.
"""

from collections.abc import Iterable
from math import hypot, log, sqrt, tanh
from typing import NamedTuple

from tressette_core.ai import levels

#: A point a deal of edge wins 76 matches to 21 in 100, which Elo's scale calls 200.
PER_POINT = 200
EASY = 800
#: Each level's edge over the one below, and each rung's, as `figures ladder` measures them.
LEVEL_STEPS = (0.0, 2.15, 2.77, 1.10)
RUNG_STEPS = (0.60, 1.15, 0.51, 0.82, 0.65, 0.55, 0.65, 0.47, 0.46, 0.40)
#: Steps do not quite add up between distant levels: an edge flattens out toward this.
GREATEST_EDGE = 7.0
#: How far one deal's edge strays from its mean.
DEAL_SPREAD = 3.4
#: How far a person's strength may move in a deal, and in a puzzle.
DEAL_DRIFT, PUZZLE_DRIFT = 6.0, 12.0
#: With a margin above this, a rating is only a first guess.
PROVISIONAL = 250


class Scale(NamedTuple):
    """How the deals of one game are rated."""

    level_steps: tuple[float, ...]
    deal_spread: float
    partner: str | None = None  # the level beside the player: a pair is as strong as its mean

    @property
    def per_point(self) -> float:
        """Where deals swing more, a point of edge wins fewer matches."""
        return PER_POINT * DEAL_SPREAD / self.deal_spread


FOR_TWO = Scale(LEVEL_STEPS, DEAL_SPREAD)
IN_PAIRS = Scale((0.0, 2.59, 0.76, 1.72), 5.2, partner="master")
WITH_TRUMPS = Scale((0.0, 2.12, 1.08, 1.23), 4.5, partner="master")


class Rating(NamedTuple):
    value: float = 1200.0
    deviation: float = 400.0

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        return 1.96 * self.deviation

    @property
    def is_provisional(self) -> bool:
        return self.margin > PROVISIONAL


class RatedDeals(NamedTuple):
    """Some finished deals of one game, played without help against one level."""

    level: str
    edge: int  # the card points of the player's side less the other's, over all the deals
    deals: int = 1


UNRATED = Rating()
UNRATED_SOLVER = Rating(1000.0, 250.0)


def level_rating(level: str, scale: Scale = FOR_TWO) -> int:
    """The top rung is Master, so the rungs' steps are scaled to end there.

    >>> [level_rating(each) for each in ("easy", "normal", "streak:3", "master", "streak:20")]
    [800, 1230, 1392, 2004, 2004]
    """
    streak = levels.streak_of(level)
    if streak is None:
        edge = sum(scale.level_steps[: levels.LEVELS.index(level) + 1])
    else:
        edge = sum(RUNG_STEPS[: streak + 1]) * sum(scale.level_steps) / sum(RUNG_STEPS)
    return round(EASY + scale.per_point * edge)


def after_deals(rating: Rating, result: RatedDeals, scale: Scale = FOR_TWO) -> Rating:
    if not result.deals:
        return rating
    side = [rating.value, level_rating(scale.partner, scale)] if scale.partner else [rating.value]
    gap = sum(side) / len(side) - level_rating(result.level, scale)
    lead = tanh(gap / scale.per_point / GREATEST_EDGE)
    surprise = result.edge / result.deals - GREATEST_EDGE * lead
    drifted = hypot(rating.deviation, DEAL_DRIFT * sqrt(result.deals))
    slope, noise = (1 - lead**2) / scale.per_point / len(side), scale.deal_spread**2 / result.deals
    return _updated(rating.value, drifted, surprise, slope, noise)


def after_puzzle(rating: Rating, puzzle_rating: float, solved: bool) -> Rating:
    chance = 1 / (1 + 10 ** ((puzzle_rating - rating.value) / 400))
    noise = chance * (1 - chance)
    drifted = hypot(rating.deviation, PUZZLE_DRIFT)
    return _updated(rating.value, drifted, solved - chance, noise * log(10) / 400, noise)


def rate(results: Iterable[RatedDeals], scale: Scale = FOR_TWO) -> Rating:
    rating = UNRATED
    for result in results:
        rating = after_deals(rating, result, scale)
    return rating


def rate_solver(tries: Iterable[tuple[float, bool]]) -> Rating:
    """From each puzzle's rating and whether it was solved at the first try, without help."""
    rating = UNRATED_SOLVER
    for puzzle_rating, solved in tries:
        rating = after_puzzle(rating, puzzle_rating, solved)
    return rating


def _updated(value: float, deviation: float, surprise: float, slope: float, noise: float) -> Rating:
    """`slope` is what a point of rating adds to the expected result, `noise` its variance."""
    gain = deviation**2 * slope / (deviation**2 * slope**2 + noise)
    return Rating(value + gain * surprise, deviation * sqrt(1 - gain * slope))
