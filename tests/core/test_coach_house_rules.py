"""Hints and reviews under house rules."""

import pytest

from tests.support import IN_PAIRS, PLAIN, random_deal
from tressette_core.ai.thinking import finish
from tressette_core.coach import luck
from tressette_core.coach.chance import chances
from tressette_core.coach.drills import find_drill
from tressette_core.coach.hint import hint
from tressette_core.coach.review import review_deal

RACES = [each._replace(out=True) for each in (PLAIN, IN_PAIRS)]


@pytest.mark.parametrize("rules", RACES)
@pytest.mark.parametrize("score", [(18, 18), (19, 9), (15, 16)])
def test_a_deal_that_stops_early_is_reviewed_to_the_call(rules, score):
    deals = (random_deal(seed, 40, rules._replace(cappotto=True), score) for seed in range(99))
    deal = next(each for each in deals if each.went_out is not None and len(each.plays) < 40)
    review = finish(review_deal(deal))
    course = finish(chances(deal, review))
    assert len(review.verdicts) == len(deal.plays) == len(course) - 1
    assert all(0 <= each <= 1 for each in course) and course[-1] == (deal.winner == 0)
    if drill := finish(find_drill(deal, review.verdicts)):
        assert not drill[0].deal.rules.house_rules
    if deal.variant.has_stock and score == (18, 18):
        assert len(finish(luck.measure(deal)).draws) == min(len(deal.plays) // 2 - 1, 10)


def test_no_signal_is_advised_at_a_silent_table():
    for rules, speaks in ((IN_PAIRS, True), (IN_PAIRS._replace(silent=True), False)):
        deals = [random_deal(seed, 0, rules) for seed in range(8)]
        assert any(finish(hint(each.view(each.leader))).signal for each in deals) == speaks
