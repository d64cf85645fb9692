"""A reviewed deal, as its screens need it."""

from collections.abc import Mapping
from typing import NamedTuple

from tressette_core.cards import Card
from tressette_core.coach.grades import BEST
from tressette_core.coach.judging.moments import moments
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.coach.odds.estimate import Odds
from tressette_core.coach.reasons.lines import Line
from tressette_core.coach.review import DealReview
from tressette_core.coach.trumps import TrumpsVerdict
from tressette_core.position import Position
from tressette_core.table.match import Deal
from tressette_core.view import View
from tressette_web.model.table.cast import Cast
from tressette_web.model.table.turning import YOU

#: The step before the first card, at which trumps are named.
NAMING = -1


class Study(NamedTuple):
    deal: Deal
    review: DealReview
    chances: tuple[float, ...]  # of the match; none where the deal is part of no match
    cast: Cast | None  # None for a deal that someone else may have played
    solution_from: int | None = None  # the first play that a puzzle's solution made
    #: By play: each legal card's points with all hands seen, where that has been worked out.
    hindsight: Mapping[int, Mapping[Card, int]] = {}
    step: int = 0  # which verdict is on show, or `NAMING`
    came_from: int | None = None  # the step at which another seat's card was tapped
    lists_all: bool = False  # the moments after the deciding ones too
    #: As the player saw it: their odds at each of `own_stops`. Empty while all cards are shown.
    odds: Mapping[int, Odds] = {}

    @property
    def is_own(self) -> bool:
        """This person had seat 0, so that there is an "us" and a "your partner"."""
        return self.cast is not None and self.cast[YOU].character == "you"

    @property
    def verdict(self) -> Verdict:
        """While trumps are named, that of the first card."""
        return self.review.verdicts[max(self.step, 0)]

    @property
    def naming(self) -> TrumpsVerdict | None:
        """The verdict on the trumps, if that is the one on show."""
        return self.review.trumps if self.step == NAMING else None

    @property
    def stops(self) -> list[int]:
        """The steps at which somebody had a choice; as the player saw it, only their own."""
        if self.odds:
            return list(self.odds)
        choices = [step for step, each in enumerate(self.review.verdicts) if each.grade]
        return [NAMING] * bool(self.review.trumps) + choices or [0]

    @property
    def own_stops(self) -> list[int]:
        return [NAMING] * bool(self.trumps_of(YOU)) + list(map(self.step_of, self.choices_of(YOU)))

    @property
    def own_view(self) -> View:
        return (self.deal.as_dealt() if self.naming else self.before).view(YOU)

    @property
    def first_step(self) -> int:
        """The one to open on: what most decided the deal, or else the player's first choice."""
        trumps, found = self.trumps_of(YOU), self.moments or self.choices_of(YOU)
        if trumps and trumps.blamed and not any(each.cost > trumps.cost for each in found):
            return NAMING
        return self.step_of(found[0]) if found else self.stops[0]

    @property
    def before(self) -> Deal:
        """The deal just before the play on show."""
        return self.deal.rewound(self.verdict.play)

    @property
    def played(self) -> list[Verdict]:
        """Those of the cards that the players chose for themselves."""
        return [each for each in self.review.verdicts if not self.is_solution(each)]

    @property
    def moments(self) -> list[Verdict]:
        return moments(self.played, YOU)

    @property
    def partners_last(self) -> Verdict | None:
        """The latest card that the partner chose before the player's card on show."""
        if (
            not self.deal.variant.has_partners
            or self.verdict.seat != YOU
            or self.naming
            or self.odds
        ):
            return None
        partner = self.deal.variant.next_seat(YOU, 2)
        latest = next((v for v in self.review.verdicts[self.step :: -1] if v.seat == partner), None)
        return latest if latest and len(latest.values) > 1 else None

    def choices_of(self, seat: int) -> list[Verdict]:
        return [each for each in self.played if each.seat == seat and each.grade]

    def trumps_of(self, seat: int) -> TrumpsVerdict | None:
        named = self.review.trumps
        return named if named and named.seat == seat else None

    def lost(self, seat: int) -> float:
        """By every choice that was not graded best, but for those judged by the match."""
        cards = (each for each in self.choices_of(seat) if not each.chances)
        own = (*cards, self.trumps_of(seat))
        return sum(each.cost for each in own if each and each.grade != BEST)

    def is_solution(self, verdict: Verdict) -> bool:
        return self.solution_from is not None and verdict.play >= self.solution_from

    def step_of(self, verdict: Verdict) -> int:
        return verdict.play - self.review.verdicts[0].play

    def at(self, step: int, came_from: int | None = None) -> "Study":
        """At the first choice from `step` on, or else at the last."""
        step = next((each for each in self.stops if each >= step), self.stops[-1])
        return self._replace(step=step, came_from=came_from)

    @property
    def stop(self) -> int:
        """Which of `stops` is on show."""
        return self.stops.index(self.step)

    def at_stop(self, stop: int) -> "Study":
        return self.at(self.stops[min(max(stop, 0), len(self.stops) - 1)])

    def trick_of(self, verdict: Verdict) -> int:
        return verdict.play // len(self.deal.variant.seats) + 1


class Forks(NamedTuple):
    """A mistake and the better card, each played to the end from `start`."""

    start: Position
    better: Line
    worse: Line
    is_example: bool  # the cards that the mover could not see are imagined
    #: Where the mistake was judged by the match: the side that wins it in each line, if any does.
    winners: Mapping[Line, int | None] = {}

    @property
    def tricks(self) -> int:
        return max(len(self.better.tricks), len(self.worse.tricks))

    def after(self, line: Line, tricks: int) -> Position:
        """Where a line stands once so many of its tricks are over."""
        position = self.start
        for card in line.cards:
            if len(position.tricks) == len(self.start.tricks) + tricks:
                break
            position = position.play(card)
        return position


def to_halves(points: float) -> float:
    """An estimate is good for no more.

    >>> to_halves(3.8), to_halves(-1.4)
    (4.0, -1.5)
    """
    return round(2 * points) / 2


def shown_chance(verdict: Verdict, card: Card) -> int:
    """Of the match after a card, in per cent to the nearest five. Only a certainty is 0 or 100."""
    chance = dict(verdict.chances)[card]
    return round(100 * chance) if chance in (0, 1) else min(max(5 * round(20 * chance), 5), 95)


def in_percent(chance: float) -> int:
    """Only a certainty reads 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
