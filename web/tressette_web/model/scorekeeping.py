"""An evening with real cards, as the scorekeeper has it."""

from collections.abc import Iterator
from typing import NamedTuple

from tressette_core.house_rules import named_sets
from tressette_core.rules import DEAL_POINTS, Score
from tressette_core.variants import MARAFONE, PAIRS, PERDERE, Variant

#: The game for two is scored as pairs is.
GAMES = {variant.name: variant for variant in (PAIRS, MARAFONE, PERDERE)}
#: What any accuso, and a marafona, is worth at least.
ACCUSO = 3
MOST_ACCUSI = 40
MOST_LINES = 99


class ChalkedDeal(NamedTuple):
    """One deal. A side's card points are given, or follow from those of the others."""

    given: tuple[int | None, ...]
    accusi: Score
    went_out: int | None = None  # the side that won the match at once: by a call, or a cappotto

    @staticmethod
    def blank(variant: Variant) -> "ChalkedDeal":
        return ChalkedDeal((None,) * len(variant.sides), variant.no_score)

    @property
    def left(self) -> int:
        return DEAL_POINTS - sum(filter(None, self.given))

    @property
    def points(self) -> Score | None:
        """None until enough is given.

        >>> [ChalkedDeal(given, ()).points for given in ((4, 2, None, 1), (4, None, 7, None))]
        [(4, 2, 4, 1), (4, 0, 7, 0)]
        """
        if self.left and self.given.count(None) > 1:
            return None
        return tuple(self.left if each is None else each for each in self.given)

    @property
    def is_whole(self) -> bool:
        return self.points is not None or self.went_out is not None

    def room_for(self, side: int) -> int:
        """The most that this side can be given."""
        return self.giving(side, 0).left

    def giving(self, side: int, points: int) -> "ChalkedDeal":
        """One side always follows: if this was the one, the next does now."""
        given = [*self.given]
        given[side] = points
        if None not in given:
            given[(side + 1) % len(given)] = None
        return ChalkedDeal(tuple(given), self.accusi)

    def declaring(self, side: int, more: int, variant: Variant) -> "ChalkedDeal":
        """0 rubs out the side's accusi. So does a second marafona, as a deal has one at most."""
        held = self.accusi[side]
        accusi = [*(variant.no_score if variant.has_trumps else self.accusi)]
        is_rubbed_out = not more or (variant.has_trumps and held)
        accusi[side] = 0 if is_rubbed_out else min(held + more, MOST_ACCUSI)
        return self._replace(accusi=tuple(accusi))

    def sweeper(self, variant: Variant) -> int | None:
        """The side with all the points, in a game where some clubs give it the match."""
        points = self.points or ()
        may_win = "cappotto" in variant.house_rules and DEAL_POINTS in points
        return points.index(DEAL_POINTS) if may_win else None

    def scored(self, variant: Variant) -> Score:
        """The card points that go on the score. The game's own count knows about a cappotto."""
        points = self.points
        if points is None or self.went_out is not None:
            return variant.no_score
        return variant.points(tuple(3 * each for each in points), 0)


class Slate(NamedTuple):
    variant: Variant
    names: tuple[str, ...]  # by side; "" for the usual one
    target: int
    wins: Score  # in the matches before this one
    lines: tuple[ChalkedDeal, ...]
    draft: ChalkedDeal  # the deal being played, whose accusi come long before its points

    @staticmethod
    def of(variant: Variant) -> "Slate":
        target = next(iter(named_sets(variant.name).values())).target
        names = ("",) * len(variant.sides)
        return Slate(variant, names, target, variant.no_score, (), ChalkedDeal.blank(variant))

    @property
    def is_blank(self) -> bool:
        return self == self.wiped()

    def totals(self) -> Iterator[Score]:
        """The score after each line."""
        score = self.variant.no_score
        for line in self.lines:
            parts = zip(score, line.scored(self.variant), line.accusi, strict=True)
            score = tuple(map(sum, parts))
            yield score

    @property
    def score(self) -> Score:
        return (self.variant.no_score, *self.totals())[-1]

    @property
    def winner(self) -> int | None:
        if self.lines and self.lines[-1].went_out is not None:
            return self.lines[-1].went_out
        return self.variant.winner(self.score, self.target)

    @property
    def tally(self) -> Score:
        """The matches won, this one included."""
        return tuple(wins + (side == self.winner) for side, wins in enumerate(self.wins))

    def may_go_out(self, side: int) -> bool:
        """Could this side reach the target before the present deal is over?"""
        best = self.score[side] + self.draft.accusi[side] + DEAL_POINTS
        return "out" in self.variant.house_rules and best >= self.target

    def with_line(self, line: ChalkedDeal) -> "Slate":
        return self._replace(lines=(*self.lines, line), draft=ChalkedDeal.blank(self.variant))

    def corrected(self, index: int, line: ChalkedDeal | None) -> "Slate":
        """With no `line`, it is rubbed out."""
        middle = (line,) if line else ()
        return self._replace(lines=(*self.lines[:index], *middle, *self.lines[index + 1 :]))

    def next_match(self) -> "Slate":
        return self.wiped()._replace(wins=self.tally)

    def wiped(self) -> "Slate":
        return Slate.of(self.variant)._replace(names=self.names, target=self.target)
