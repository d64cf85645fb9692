"""What the history adds up to, in a size that does not grow with it."""

from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from tressette_core.ai.levels import LEVELS
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import DECK
from tressette_core.coach.games import coaching_of
from tressette_core.coach.rating import UNRATED, RatedDeals, Rating, Scale, after_deals
from tressette_core.rules import TOP_RANKS
from tressette_core.variants import VARIANTS, Variant
from tressette_web.model.keeping.summary import Summary, is_spare
from tressette_web.model.keeping.tournaments import wins_a_cup
from tressette_web.model.keeping.trend import Trend
from tressette_web.model.modes import STREAK
from tressette_web.model.table.turning import US

#: The ideas are those missed in so many of the latest reviewed matches, so that old faults fade.
RECENT_MATCHES = 30
#: So many of each game's latest matches stay out of the stored totals, to be listed or amended.
KEPT_APART = 30
OF_A_RANK = 4
#: The row of free play against a rung of the ladder.
RUNGS = "rungs"
ROWS = (*LEVELS, STREAK.name, RUNGS)


@dataclass
class Totals:
    """Of one of the games. Matches are added oldest first."""

    game: str
    through: tuple[int, str] = (-1, "")  # the place of the last match taken in for good
    listed: int = 0  # matches, whether they count or not
    results: dict[str, dict[str, int]] = field(default_factory=dict)  # by row, then by result
    deals: int = 0
    top_cards: list[int] = field(default_factory=lambda: [0] * len(TOP_RANKS))
    rating: Rating = UNRATED
    rated: int = 0  # deals
    costs: Trend = field(default_factory=Trend)  # of the unaided deals
    ideas: list[list[str]] = field(default_factory=list)  # missed, in each recent match
    days: dict[str, str] = field(default_factory=dict)  # "matched", "played" or "begun", by date
    cups: dict[str, int] = field(default_factory=dict)  # when each was won, by tournament

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.game]

    @property
    def scale(self) -> Scale | None:
        return coaching_of(self.game).scale

    def add(self, each: Summary) -> None:
        if wins_a_cup(each):
            self.cups.setdefault(each.run, each.time)
        if each.counts:
            self._count(each)
        elif each.label and not is_spare(each.id) and self.days.get(each.label, "begun") == "begun":
            self.days[each.label] = _how_it_went(each)

    def _count(self, each: Summary) -> None:
        if each.result != "unfinished":
            row = self.results.setdefault(_row(each), {})
            for name in (each.result, *["aided"] * each.aided):
                row[name] = row.get(name, 0) + 1
        self.deals += each.deals
        self.top_cards = [sum(pair) for pair in zip(self.top_cards, each.top_cards, strict=True)]
        if each.costs or each.missed:
            self.ideas = [*self.ideas[1 - RECENT_MATCHES :], each.missed]
        for cost in each.costs:
            self.costs.add(cost, each.time)
        if each.mode.is_rated and (scale := self.scale):
            # The score holds the accusi too, which favour neither side in the long run.
            edge = each.score[0] - each.score[1] if each.edge is None else each.edge
            self.rating = after_deals(self.rating, RatedDeals(each.level, edge, each.rated), scale)
            self.rated += each.rated

    @property
    def missed(self) -> list[tuple[str, int]]:
        """Each idea with how often it was missed, the commonest first."""
        return Counter(idea for match in reversed(self.ideas) for idea in match).most_common()

    @property
    def by_chance(self) -> tuple[int, int]:
        """The range of one rank's cards that a seat gets 19 times in 20: a hypergeometric sum."""
        share = 1 / len(self.variant.seats)
        variance = OF_A_RANK * share * (1 - share) * (len(DECK) - OF_A_RANK) / (len(DECK) - 1)
        middle, spread = OF_A_RANK * share * self.deals, 1.96 * sqrt(variance * self.deals)
        return max(round(middle - spread), 0), round(middle + spread)


class Ledger(NamedTuple):
    """The history, as the totals of its older matches and the summaries of the rest."""

    totals: dict[str, Totals]  # by game
    recent: list[Summary]  # oldest first

    @property
    def is_in_order(self) -> bool:
        """False once a match has changed that the totals have taken in, or should have."""
        settled = filter(_is_settled, self.recent)
        return all(history_order(each) > self.totals[game_of(each)].through for each in settled)


def no_totals() -> dict[str, Totals]:
    return {game: Totals(game) for game in VARIANTS}


def history_order(each: Summary) -> tuple[int, str]:
    return each.order, each.id


def game_of(each: Summary) -> str:
    return each.mode.variant.name


def taken_in(ledger: Ledger) -> Thinking[Ledger]:
    """With all but the latest matches moved into its totals, which are changed in place."""
    left = Counter(game_of(each) for each in ledger.recent if _is_settled(each))
    recent = []
    for each in ledger.recent:
        totals = ledger.totals[game_of(each)]
        if _is_settled(each) and left[totals.game] > KEPT_APART:
            left[totals.game] -= 1
            totals.add(each)
            totals.listed, totals.through = totals.listed + 1, history_order(each)
        else:
            recent.append(each)
        yield
    return Ledger(ledger.totals, recent)


def added_up(ledger: Ledger, playing: Iterable[Summary]) -> Thinking[dict[str, Totals]]:
    """All of it, with the finished deals of the games still on a table."""
    games, seated = deepcopy(ledger.totals), {each.id: each for each in playing}
    for each in (*(each for each in ledger.recent if each.id not in seated), *seated.values()):
        if each.mode.is_kept:
            games[game_of(each)].add(each)
            games[game_of(each)].listed += each.id not in seated
        yield
    return games


def _is_settled(each: Summary) -> bool:
    """A daily deal, a set or a live match that was abandoned can still be finished."""
    may_go_on = each.result == "abandoned" and (each.label or each.mode.is_set or each.mode.is_live)
    return each.result != "unfinished" and not may_go_on


def _row(each: Summary) -> str:
    if each.mode.is_ranked:
        return STREAK.name
    return each.level if each.level in LEVELS else RUNGS


def _how_it_went(day: Summary) -> str:
    if day.result != "practised":
        return "begun"
    if day.goal is None:
        return "played"
    points = day.score[US]
    is_matched = points <= day.goal if day.mode.variant.lowest_wins else points >= day.goal
    return "matched" if is_matched else "played"
