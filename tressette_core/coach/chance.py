"""Seat 0's chance of the match, between equals who play well, as a reviewed deal goes on."""

from collections.abc import Sequence
from math import ceil, erf, exp, fsum, prod, sqrt

from tressette_core.ai import match_odds
from tressette_core.ai.thinking import Thinking
from tressette_core.coach.games import coaching_of
from tressette_core.coach.judging.course import expected_for_four
from tressette_core.coach.review import DealReview
from tressette_core.rules import DEAL_POINTS
from tressette_core.table.match import Deal

#: Where the lowest score wins, what the highest gains in a deal.
PACE = 3.4


def chances(deal: Deal, review: DealReview) -> Thinking[tuple[float, ...]]:
    """One for each of `review.expected`."""
    start = len(deal.plays) - len(review.verdicts)
    replay = deal.rewound(start)
    found = []
    for count, points in enumerate(review.expected):
        if count:
            replay = replay.play(*deal.moves[start + count - 1])
        if replay.winner is not None:
            found.append(float(replay.winner == 0))
        elif (judged := _judged(review, count)) is not None and not replay.is_over:
            found.append(judged)
        elif deal.variant.has_stock:
            found.append((yield from _for_two(replay, points)))
        else:
            found.append(_for_four(replay, expected_for_four(replay, review.verdicts[:count])))
        yield
    return tuple(found)


def _judged(review: DealReview, count: int) -> float | None:
    """The chance that the verdicts themselves give after so many plays, in a race to go out."""
    verdict = review.verdicts[max(count - 1, 0)] if review.verdicts else None
    if not (verdict and verdict.chances):
        return None
    chance = dict(verdict.chances)[verdict.card if count else verdict.best]
    return 1 - chance if verdict.seat % 2 else chance


def _doubt(deal: Deal) -> float:
    first, tenth = coaching_of(deal.rules.game).doubt
    return sqrt(first**2 + (tenth**2 - first**2) * len(deal.position.tricks) / 9)


def _below(deviations: float) -> float:
    return (1 + erf(deviations / sqrt(2))) / 2


def _for_two(deal: Deal, expected: float) -> Thinking[float]:
    table = yield from match_odds.odds_table(deal.rules)
    ours, theirs = map(sum, zip(deal.score_before, deal.accusi, strict=True))
    weights = {round(expected): 1.0}
    if deal.position.stock:
        least, spared = (thirds // 3 for thirds in deal.position.thirds)
        outcomes = range(least, DEAL_POINTS - spared + 1)
        weights = {each: exp(-(((each - expected) / _doubt(deal)) ** 2) / 2) for each in outcomes}
    return fsum(
        weight * match_odds.odds(table, ours + points, theirs + DEAL_POINTS - points)
        for points, weight in weights.items()
    ) / fsum(weights.values())


def _for_four(deal: Deal, expected: Sequence[float]) -> float:
    """Each side's final score is taken to be normal, over the deals that the match has left."""
    variant, target = deal.variant, deal.rules.target
    scores = list(map(fsum, zip(deal.score_before, deal.accusi, expected, strict=True)))
    if variant.lowest_wins:
        deals_left = (target - max(scores)) / PACE
    else:
        deals_left = ceil((2 * target - 1 - round(fsum(scores))) / DEAL_POINTS)
        deals_left = 0 if max(scores) >= target + 1 else deals_left
    doubt = 0.0 if deal.is_over else _doubt(deal)
    of_a_deal = coaching_of(deal.rules.game).spread or 0.0
    spread = sqrt(doubt**2 + max(deals_left, deal.is_over) * of_a_deal**2)
    if not variant.lowest_wins:
        return _below((scores[0] - scores[1]) / (2 * spread))
    # The four scores share one total, which sets them further apart than if they were independent.
    spread *= sqrt(4 / 3)
    steps = {step / 2: exp(-((step / 2) ** 2) / 2) for step in range(-8, 9)}
    return fsum(
        weight * prod(_below((other - scores[0]) / spread - ours) for other in scores[1:])
        for ours, weight in steps.items()
    ) / fsum(steps.values())
