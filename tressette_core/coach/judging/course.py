"""The points to expect as a deal goes on, from what all the seats know between them.

Each seat sees different cards, so the outlook of whoever is to move would zigzag with the turn.
"""

from collections.abc import Sequence
from math import fsum

from tressette_core.ai.endgame import Table
from tressette_core.ai.thinking import Thinking
from tressette_core.coach.games import coaching_of
from tressette_core.coach.judging.advice import Advice, advise
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.rules import DEAL_POINTS
from tressette_core.table.match import Deal
from tressette_core.variants import TWO

EVEN = DEAL_POINTS / len(TWO.seats)


class Adviser:
    """Advice on the positions of one deal, each worked out once."""

    def __init__(self) -> None:
        self.table = Table()
        self._known: dict[tuple[int, ...], Advice] = {}

    def advise(self, deal: Deal) -> Thinking[Advice]:
        if deal.plays not in self._known:
            self._known[deal.plays] = yield from advise(deal.view(deal.position.turn), self.table)
        return self._known[deal.plays]

    def outlook(self, deal: Deal) -> Thinking[float]:
        """Seat 0's card points in a deal for two, as the seat to move expects them."""
        expected = (yield from self.advise(deal)).expected
        return DEAL_POINTS - expected if deal.position.turn else expected


def expected_for_two(deal: Deal, adviser: Adviser) -> Thinking[float]:
    """Seat 0's card points. A lead moves them by its cost alone, since it draws no card."""
    position = deal.position
    if deal.points:
        return float(deal.points[0])
    if not position.stock:
        return float((yield from adviser.outlook(deal)))
    before = deal.rewound(len(deal.plays) - 1) if position.trick else deal
    advice = yield from adviser.advise(before)
    leaders = yield from adviser.outlook(before)
    followers = yield from adviser.outlook(before.play(advice.best))
    points = stretched(before, (leaders + followers) / 2)
    if position.trick:
        cost = advice.cost(position.trick[0])
        points += cost if position.leader else -cost
    return _possible(deal, points)


def expected_for_four(deal: Deal, verdicts: Sequence[Verdict]) -> tuple[float, ...]:
    """Each side's card points, from the last outlook of each seat and the costs since."""
    variant = deal.variant
    if deal.points:
        return tuple(map(float, deal.points))
    outlooks = [DEAL_POINTS / len(variant.sides)] * len(variant.seats)
    for verdict in verdicts:
        if not variant.lowest_wins:
            for seat in variant.seats:
                same_side = variant.side_of(seat) == variant.side_of(verdict.seat)
                outlooks[seat] += -verdict.cost if same_side else verdict.cost
        outlooks[verdict.seat] = verdict.value(verdict.card)
    if variant.lowest_wins:
        spare = (DEAL_POINTS - fsum(outlooks)) / len(outlooks)
        return tuple(min(max(each + spare, 0.0), DEAL_POINTS) for each in outlooks)
    mean = EVEN + (fsum(outlooks[::2]) - fsum(outlooks[1::2])) / len(outlooks)
    points = _possible(deal, stretched(deal, mean))
    return points, DEAL_POINTS - points


def banked(deal: Deal) -> float:
    """Side 0's card points if what is still in play were shared evenly."""
    ours, theirs = deal.position.thirds
    return EVEN + (ours - theirs) / 6


def stretched(deal: Deal, mean: float) -> float:
    """Each seat's outlook leaves out the others' face-down cards, so their mean is too timid."""
    first, tenth = coaching_of(deal.rules.game).stretch or (1, 1)
    stretch = first + (tenth - first) * len(deal.position.tricks) / 9
    return banked(deal) + stretch * (mean - banked(deal))


def _possible(deal: Deal, points: float) -> float:
    ours, theirs = deal.position.thirds
    return float(min(max(points, ours // 3), DEAL_POINTS - theirs // 3))
