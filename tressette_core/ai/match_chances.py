"""Each card's chance of the match, in a deal that `out` or `cappotto` may decide."""

from collections.abc import Mapping
from math import exp, fsum

from tressette_core.ai import match_odds
from tressette_core.ai.games import master_of
from tressette_core.ai.race.goals import (
    SAVING_A_POINT,
    Goals,
    by_side,
    race_for_cappotto,
    race_to_go_out,
    sure_results,
)
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.rules import DEAL_POINTS
from tressette_core.view import View

#: How far a side's points end from those expected, for each square root of a trick still hidden.
_DOUBT_FOR_TWO, _DOUBT_FOR_FOUR = 0.36, 0.65


def is_exact(view: View) -> bool:
    """Is every card known, so that a race is solved and its chances are 0 or 1?"""
    return view.variant.has_stock and not view.stock_count


def match_chances(view: View, values: Mapping[Card, float]) -> Thinking[dict[Card, float] | None]:
    """For each legal card, the chance of the mover's side, which expects `values` in points.

    None unless the deal is a race, or a cappotto is in the air, or a card settles the match now.
    A chance of 0 or 1 is proven.
    """
    sure = sure_results(view)
    if goals := race_to_go_out(view):
        return (yield from master_of(view).race_chances(view, goals)) | sure
    goals = race_for_cappotto(view)
    if not (goals or sure):
        return None
    chances = yield from _by_points(view, values, goals)
    if goals and not is_exact(view):
        for card, first in (yield from master_of(view).race_chances(view, goals)).items():
            rest = chances[card]
            chances[card] = first * rest if goals == SAVING_A_POINT else first + (1 - first) * rest
    return chances | sure


def _by_points(
    view: View, values: Mapping[Card, float], cappotto: Goals | None
) -> Thinking[dict[Card, float]]:
    """Unless they are exact, these suppose that there is no `cappotto`: that is forecast apart."""
    table = yield from match_odds.odds_table(view.rules)
    ours, theirs = by_side(view, view.score_now)

    def after(points: int) -> float:
        if view.rules.cappotto and points in (0, DEAL_POINTS):
            return points / DEAL_POINTS
        return match_odds.odds(table, ours + points, theirs + DEAL_POINTS - points)

    if is_exact(view):
        return {card: after(round(values[card])) for card in view.legal}
    least, spared = (max(thirds // 3, bool(cappotto)) for thirds in by_side(view, view.thirds))
    outcomes = range(min(least, DEAL_POINTS - spared), DEAL_POINTS - spared + 1)
    if view.stock_count:
        doubt = _DOUBT_FOR_TWO * (view.stock_count / 2 + 1) ** 0.5
    else:
        doubt = _DOUBT_FOR_FOUR * len(view.hand) ** 0.5
    chances = {}
    for card in view.legal:
        weights = [exp(-(((each - values[card]) / doubt) ** 2) / 2) for each in outcomes]
        mean = fsum(w * after(each) for w, each in zip(weights, outcomes, strict=True)) / fsum(
            weights
        )
        chances[card] = max(0.01, min(mean, 0.99))
    return chances
