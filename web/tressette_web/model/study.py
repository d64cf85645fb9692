"""A reviewed deal, as its screens need it."""

from typing import NamedTuple

from tressette_core.coach.moments import moments
from tressette_core.coach.review import DealReview
from tressette_core.coach.verdict import Verdict
from tressette_core.position import Position
from tressette_core.table.match import Deal
from tressette_web.model.cast import Cast
from tressette_web.model.turning import YOU


class Study(NamedTuple):
    deal: Deal
    review: DealReview
    chances: tuple[float, ...]  # of the match; none where the deal is part of no match
    cast: Cast | None  # None for a deal that someone else may have played
    step: int = 0  # which verdict is on show

    @property
    def verdict(self) -> Verdict:
        return self.review.verdicts[self.step]

    @property
    def before(self) -> Deal:
        """The deal just before the play on show."""
        return self.deal.rewound(self.verdict.play)

    @property
    def moments(self) -> list[Verdict]:
        return moments(self.review.verdicts, YOU)

    def step_of(self, verdict: Verdict) -> int:
        return verdict.play - self.review.verdicts[0].play

    def at(self, step: int) -> "Study":
        return self._replace(step=min(max(step, 0), len(self.review.verdicts) - 1))

    def trick_of(self, verdict: Verdict) -> int:
        return verdict.play // len(self.deal.variant.seats) + 1


def after_tricks(start: Position, cards: tuple[int, ...], tricks: int) -> Position:
    """Where a line stands once so many of its tricks are over."""
    position = start
    for card in cards:
        if len(position.tricks) == len(start.tricks) + tricks:
            break
        position = position.play(card)
    return position
