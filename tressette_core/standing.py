"""How a match stands during a deal: public facts, the same from the table and from any seat."""

from collections.abc import Sequence
from typing import NamedTuple

from tressette_core.position import Trick
from tressette_core.rules import DEAL_POINTS, Rules, Score
from tressette_core.variants import variant_of


class Standing(NamedTuple):
    rules: Rules
    banked: Score  # the score before the deal, and the accusi announced in it
    thirds: Score
    tricks: Sequence[Trick]

    @property
    def went_out(self) -> int | None:
        """Play stops when a side goes out, so only the latest trick can have done it."""
        if not (self.rules.out and self.tricks):
            return None
        side = variant_of(self.rules).side_of(self.tricks[-1].winner)
        return side if self.banked[side] + self.thirds[side] // 3 >= self.rules.target else None

    @property
    def points(self) -> Score | None:
        variant = variant_of(self.rules)
        if len(self.tricks) == variant.tricks:
            return variant.points(self.thirds, self.tricks[-1].winner)
        return None if self.went_out is None else tuple(each // 3 for each in self.thirds)

    @property
    def score(self) -> Score:
        points = self.points
        return tuple(map(sum, zip(self.banked, points, strict=True))) if points else self.banked

    @property
    def made_cappotto(self) -> int | None:
        points = self.points if self.rules.cappotto else None
        return points.index(DEAL_POINTS) if points and DEAL_POINTS in points else None

    @property
    def winner(self) -> int | None:
        if self.points is None:
            return None
        for side in (self.went_out, self.made_cappotto):
            if side is not None:
                return side
        return variant_of(self.rules).winner(self.score, self.rules.target)
