"""A deal looked back on: a verdict a play, the course of the score, and luck apart from skill."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from tressette_core.ai.thinking import Thinking
from tressette_core.coach.judging.course import EVEN, Adviser, expected_for_four, expected_for_two
from tressette_core.coach.judging.verdict import Verdict, judge
from tressette_core.coach.puzzles.solver import Solver
from tressette_core.coach.trumps import TrumpsVerdict, judge_trumps
from tressette_core.rules import DEAL_POINTS
from tressette_core.table.match import Deal
from tressette_core.variants import TWO

T = TypeVar("T")


class DealReview(NamedTuple):
    """For two, `expected[-1] - EVEN == luck - costs[0] + costs[1]`, also in an unfinished deal."""

    verdicts: tuple[Verdict, ...]
    #: The card points of seat 0's side, before the first verdict and after each.
    expected: tuple[float, ...]
    luck: float  # seat 0's: all that the costs leave unexplained
    costs: tuple[float, ...]  # the sum of each seat's verdicts
    trumps: TrumpsVerdict | None = None  # where their naming is part of what is reviewed

    @property
    def lost(self) -> tuple[float, ...]:
        """What each seat's mistakes cost. Unlike `costs`, it leaves out what may be noise."""
        mistakes = [each for each in self.verdicts if each.mistake]
        seats = range(len(self.costs))
        return tuple(sum(each.cost for each in mistakes if each.seat == seat) for seat in seats)

    def blamed(self, seat: int) -> list[Verdict]:
        """Its inaccurate cards and its mistakes, the costliest first."""
        own = (each for each in self.verdicts if each.seat == seat and each.blamed)
        return sorted(own, key=lambda each: -each.cost)


def review_deal(
    deal: Deal, start: int = 0, is_open: bool = False
) -> Generator[float, None, DealReview]:
    """Judge every play after the first `start`, yielding the share of the work that is done.

    `is_open` says that every hand was on show from there on, as in a puzzle.
    """
    if not 0 <= start <= len(deal.plays):
        raise ValueError(f"a deal of {len(deal.plays)} plays cannot be reviewed from {start}")
    efforts = [_effort(deal, index) for index in range(start, len(deal.plays) + 1)]
    verdicts: list[Verdict] = []
    expected = []
    adviser = Adviser()
    solver = Solver() if is_open and deal.variant.has_partners else None
    # An open ending is played for its points, whatever the score of the match that it came from.
    replay = (deal.alone() if is_open else deal).rewound(start)
    trumps = None
    if deal.trumps is not None and not start:
        naming = judge_trumps(deal.as_dealt().view(deal.leader), deal.trumps)
        trumps = yield from _reporting(naming, 0.0, 0.0)

    def step() -> Thinking[Deal]:
        if solver:
            expected.append(float((yield from solver.points(replay))))
        elif deal.variant.has_stock:
            expected.append((yield from expected_for_two(replay, adviser)))
        else:
            expected.append(expected_for_four(replay, verdicts)[0])
        if replay.plays == deal.plays:
            return replay
        move = deal.moves[len(replay.plays)]
        if solver:
            verdicts.append((yield from solver.judge(replay, move.card)))
            return replay.play(*move)
        view, advice = replay.view(replay.position.turn), (yield from adviser.advise(replay))
        verdicts.append((yield from judge(view, move.card, advice, adviser.table, move.signal)))
        return replay.play(*move)

    for index, effort in enumerate(efforts):
        done = sum(efforts[:index]) / sum(efforts)
        yield done
        replay = yield from _reporting(step(), done, effort / sum(efforts))
    yield 1.0

    seats = deal.variant.seats
    costs = tuple(sum(each.cost for each in verdicts if each.seat == seat) for seat in seats)
    luck = _luck(deal, expected[-1], costs)
    return DealReview(tuple(verdicts), tuple(expected), luck, costs, trumps)


def _luck(deal: Deal, points: float, costs: tuple[float, ...]) -> float:
    if deal.variant.lowest_wins:
        # What one seat takes on needlessly is spared to the others, a share each.
        spared = sum(costs[1:]) / len(costs[1:])
        return DEAL_POINTS / len(costs) - points + costs[0] - spared
    return points - EVEN + sum(costs[::2]) - sum(costs[1::2])


def _effort(deal: Deal, index: int) -> float:
    """Roughly the work of judging a play: the first exact ones take the longest."""
    is_exact = deal.variant.has_stock and index >= TWO.stock_size
    return 6 * 0.75 ** (index - TWO.stock_size) if is_exact else 1.0


def _reporting(thinking: Thinking[T], done: float, share: float) -> Generator[float, None, T]:
    """Run `thinking`, whose length is unknown, with progress that creeps through its `share`."""
    left = share
    while True:
        try:
            next(thinking)
        except StopIteration as end:
            result: T = end.value
            return result
        left *= 0.98
        yield done + share - left
