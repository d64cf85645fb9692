"""What the history adds up to. Nothing here is stored: see docs/progress.md."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, pairwise
from math import sqrt
from typing import NamedTuple

from tressette_core.ai.levels import LEVELS
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import DECK
from tressette_core.coach.rating import UNRATED, Rating, Result, after_deals
from tressette_core.rules import TOP_RANKS
from tressette_core.variants import TWO, VARIANTS, Variant
from tressette_web.model.merging import finality
from tressette_web.model.modes import STREAK
from tressette_web.model.summary import Summary

#: A rating forgets: earlier matches than these would not move it by a point.
RATED_MATCHES = 1000
#: The ideas are those missed in so many of the latest reviewed matches, so that old faults fade.
RECENT_MATCHES = 30
PLOT_POINTS = 20
#: The fewest deals whose mean is worth setting beside another, and the most that are "lately".
FEWEST_COMPARED, MOST_COMPARED = 10, 50
OF_A_RANK = 4
_BATCH = 200


class Totals:
    """Of one of the three games. Matches are added oldest first."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.history: list[Summary] = []  # all that can be listed, whether they count or not
        self.results: dict[str, Counter[str]] = {row: Counter() for row in (*LEVELS, STREAK.name)}
        self.deals = 0
        self.top_cards = [0] * len(TOP_RANKS)
        self.unaided: list[Summary] = []
        self.reviewed: list[Summary] = []
        self.costs: list[float] = []  # of the unaided deals
        self.cost_times: list[int] = []

    def add(self, each: Summary) -> None:
        if each.result != "unfinished":
            row = self.results.get(each.level, self.results[STREAK.name])
            row[each.result] += 1
            if each.aided:
                row["aided"] += 1
        self.deals += each.deals
        for index, had in enumerate(each.top_cards):
            self.top_cards[index] += had
        if each.costs:
            self.reviewed.append(each)
        if each.deals and not each.aided:
            self.unaided.append(each)
            self.costs += each.costs
            self.cost_times += [each.time] * len(each.costs)

    @property
    def missed(self) -> list[tuple[str, int]]:
        """Each idea with how often it was missed, the commonest first."""
        recent = reversed(self.reviewed[-RECENT_MATCHES:])
        return Counter(idea for each in recent for idea in each.missed).most_common()

    @property
    def plot(self) -> list[float]:
        """The mean costs of stretches of deals that are as nearly equal as can be."""
        points = min(len(self.costs), PLOT_POINTS)
        bounds = [len(self.costs) * step // max(points, 1) for step in range(points + 1)]
        return [mean(self.costs[start:end]) for start, end in pairwise(bounds)]

    @property
    def compared(self) -> int:
        """How many of the first deals to set beside as many of the last: 0 while it is too soon."""
        count = min(len(self.costs) // 2, MOST_COMPARED)
        return count if count >= FEWEST_COMPARED else 0

    @property
    def by_chance(self) -> tuple[int, int]:
        """The range of one rank's cards that a seat gets 19 times in 20: a hypergeometric sum."""
        share = 1 / len(self.variant.seats)
        variance = OF_A_RANK * share * (1 - share) * (len(DECK) - OF_A_RANK) / (len(DECK) - 1)
        middle, spread = OF_A_RANK * share * self.deals, 1.96 * sqrt(variance * self.deals)
        return max(round(middle - spread), 0), round(middle + spread)


class Progress(NamedTuple):
    games: dict[str, Totals]
    rating: Rating  # at the game for two
    rated_deals: int
    days: dict[str, Summary]  # the daily deals, by date


def add_up(history: Iterable[Summary], playing: Iterable[Summary]) -> Thinking[Progress]:
    """From the history, oldest first, and the finished deals of the games still on a table."""
    games = {name: Totals(variant) for name, variant in VARIANTS.items()}
    seated = {each.id: each for each in playing}
    days: dict[str, Summary] = {}
    for number, each in enumerate(chain(history, seated.values())):
        if not each.mode.is_kept or seated.get(each.id, each) is not each:
            continue
        if each.id not in seated:
            games[each.mode.variant.name].history.append(each)
        if each.counts:
            games[each.mode.variant.name].add(each)
        elif each.label:
            days[each.label] = max(days.get(each.label, each), each, key=finality)
        if number % _BATCH == 0:
            yield
    rating, rated = UNRATED, games[TWO.name].unaided
    for each in rated[-RATED_MATCHES:]:
        # The score holds the accusi too, which favour neither side in the long run.
        edge = each.score[0] - each.score[1] if each.edge is None else each.edge
        rating = after_deals(rating, Result(each.level, edge, each.deals))
        yield
    return Progress(games, rating, sum(each.deals for each in rated), days)


def mean(values: list[float]) -> float:
    return sum(values) / len(values)
