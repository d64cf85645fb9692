"""Whether the points taken so far leave the match in any doubt."""

from itertools import combinations_with_replacement

from tressette_core.cards import Card, thirds_of
from tressette_core.coach.four.sight import PARTNER, US, Sight
from tressette_core.coach.reasons.reason import Reason
from tressette_core.rules import DEAL_POINTS, Score
from tressette_core.view import View


def beyond_blame(view: View, card: Card) -> Reason | None:
    """Why the points that `card` loses cannot matter: the match is decided, or it decides it."""
    if is_decided(view, view.thirds):
        return Reason("match_decided", card)
    if not view.variant.lowest_wins and Sight(view).takers[card] in (US, PARTNER):
        thirds = list(view.thirds)
        thirds[view.variant.side_of(view.seat)] += sum(map(thirds_of, (*view.trick, card)))
        if is_decided(view, tuple(thirds)):
            return Reason("clinches", card)
    return None


def is_decided(view: View, thirds: Score) -> bool:
    """With these thirds taken, is the mover's side sure to win the match, or sure to lose it?"""
    variant, rules, banked = view.variant, view.rules, view.score_now
    if max(banked) + DEAL_POINTS < rules.target or not variant.has_declared(len(view.plays)):
        return False
    whole, winners, may_go_out = [each // 3 for each in thirds], set(), set[int]()
    for takers in combinations_with_replacement(variant.sides, DEAL_POINTS - sum(whole)):
        points = variant.points(tuple(3 * (whole[s] + takers.count(s)) for s in variant.sides), 0)
        score = tuple(map(sum, zip(banked, points, strict=True)))
        is_cappotto = rules.cappotto and DEAL_POINTS in points
        winner = points.index(DEAL_POINTS) if is_cappotto else variant.winner(score, rules.target)
        if winner is None:
            return False
        winners.add(winner)
        may_go_out.update(s for s in variant.sides if rules.out and score[s] >= rules.target)
    winners |= may_go_out
    return len(winners) == 1 or variant.side_of(view.seat) not in winners
