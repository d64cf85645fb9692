"""Is luck zero on average, does cost order the levels, and do the two explain the result?

Each deck is played twice with the seats swapped. That cancels most of the real luck, so what is
left of the mean is the review's bias.
"""

from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from tressette_core.ai.thinking import finish
from tressette_core.coach import luck
from tressette_core.coach.advice import CALIBRATION
from tressette_core.coach.review import review_deal
from tressette_core.rules import STOCK_SIZE
from tressette_core.table.match import Deal
from tressette_tools.coach_figures.games import fresh_deal, play_on
from tressette_tools.intervals import mean, ratio

PAIRINGS = (
    ("normal", "easy"),
    ("master", "easy"),
    ("streak:6", "normal"),
    ("master", "normal"),
    ("master", "streak:6"),
)


class Account(NamedTuple):
    """Seat 0's, in points."""

    cost: float
    others_cost: float
    luck: float
    unexplained: float
    estimated: float  # what the other was charged in tricks 1-10, less its own charges


def report(pairs: int, rng: Random) -> Iterator[str]:
    every: list[Account] = []
    yield "| A | B | A's cost | B's cost | A's luck | unexplained |\n|---|---|--:|--:|--:|--:|"
    for players in PAIRINGS:
        rows = []
        for number in tqdm(range(pairs), " against ".join(players), leave=False, disable=None):
            start = fresh_deal(rng, accusi=number % 2 == 1)
            halves = [_account(play_on(each, players, rng)) for each in (start, start.swapped())]
            rows.append(Account(*map(fmean, zip(*halves, strict=True))))
        every += rows
        own, other, lucks, rest, _ = map(mean, zip(*rows, strict=True))
        yield f"| {' | '.join(players)} | {own:.2f} | {other:.2f} | {lucks:+z.2f} | {rest:+z.2f} |"
    yield f"\nThe stronger side's luck: {mean(each.luck for each in every):+z.3f}"
    yield f"Unexplained: {mean(each.unexplained for each in every):+z.3f}"
    fit = ratio([(CALIBRATION * (e.estimated + e.unexplained), e.estimated) for e in every])
    yield f"The calibration that would make that zero: {fit:.2f} (in use: {CALIBRATION})"


def _account(deal: Deal) -> Account:
    review, measured = finish(review_deal(deal)), finish(luck.measure(deal)).total
    estimated = sum(each.cost if each.seat else -each.cost for each in review.verdicts[:STOCK_SIZE])
    return Account(review.costs[0], review.costs[1], measured, review.luck - measured, estimated)
