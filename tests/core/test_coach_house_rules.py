"""Hints and reviews under house rules."""

import pytest

from tests.support import IN_PAIRS, PLAIN, deck_for_four, deck_with, play_out, random_deal
from tressette_core.ai.thinking import finish
from tressette_core.cards import parse_card, parse_cards
from tressette_core.coach import luck
from tressette_core.coach.chance import chances
from tressette_core.coach.hint import hint
from tressette_core.coach.judging.examples import example
from tressette_core.coach.judging.verdict import judge
from tressette_core.coach.lessons import staging
from tressette_core.coach.puzzles.drills import find_drill
from tressette_core.coach.review import review_deal
from tressette_core.table.match import Deal

RACES = [each._replace(out=True) for each in (PLAIN, IN_PAIRS)]


def last_to_an_ace(rules, score):
    """Seat 0 plays last to the other side's Ace of coins, and holds the 3 and the 4."""
    if rules.game == "two":
        return play_out(Deal.start(rules, 1, deck_with("3d 4d", "Ad"), score), "Ad")
    deck = deck_for_four("3d 4d Jd Nd Kd 2d", "Ad 7d", "5d", "6d")
    return play_out(Deal.start(rules, 1, deck, score), "Ad 5d 6d")


@pytest.mark.parametrize("rules", RACES)
def test_the_card_that_goes_out_is_hinted_and_the_one_that_lets_them_out_is_a_mistake(rules):
    deal = last_to_an_ace(rules, (20, 20))
    view = deal.view(0)
    given = finish(hint(view))
    assert given.reason.kind == "goes_out" and deal.play(given.card).winner == 0
    for card in view.legal:
        verdict = finish(judge(view, card))
        assert verdict.mistake == (verdict.cost > 0) == (deal.play(card).winner == 1)
    thrown = finish(judge(view, parse_card("4d")))
    assert thrown.reason.kind == "out_missed"
    shown = finish(example(view, thrown.card))
    assert shown.better.cards == (thrown.best,) and shown.worse.cards == (thrown.card,)


@pytest.mark.parametrize("rules", RACES)
def test_letting_them_out_is_a_mistake_when_we_are_far_behind_too(rules):
    verdict = finish(judge(last_to_an_ace(rules, (17, 20)).view(0), parse_card("4d")))
    assert verdict.mistake and verdict.reason.kind == "lets_them_out"


@pytest.mark.parametrize("rules", RACES)
@pytest.mark.parametrize("score", [(18, 18), (19, 9), (15, 16)])
def test_a_deal_that_stops_early_is_reviewed_to_the_call(rules, score):
    deals = (random_deal(seed, 40, rules._replace(cappotto=True), score) for seed in range(99))
    deal = next(each for each in deals if each.went_out is not None and len(each.plays) < 40)
    review = finish(review_deal(deal))
    course = finish(chances(deal, review))
    assert len(review.verdicts) == len(deal.plays) == len(course) - 1
    assert all(0 <= each <= 1 for each in course) and course[-1] == (deal.winner == 0)
    last = review.verdicts[-1]
    assert not (last.mistake and deal.variant.side_of(last.seat) == deal.winner)
    if drill := finish(find_drill(deal, review.verdicts)):
        assert not drill[0].deal.rules.house_rules
    if deal.variant.has_stock and score == (18, 18):
        assert len(finish(luck.measure(deal)).draws) == min(len(deal.plays) // 2 - 1, 10)


def test_no_signal_is_advised_at_a_silent_table():
    for rules, speaks in ((IN_PAIRS, True), (IN_PAIRS._replace(silent=True), False)):
        deals = [random_deal(seed, 0, rules) for seed in range(8)]
        assert any(finish(hint(each.view(each.leader))).signal for each in deals) == speaks


def test_handing_over_a_cappotto_is_judged_by_the_match_and_only_under_the_rule():
    plain = play_out(staging.ending(1, [parse_cards("3d 4d"), parse_cards("Ad 5c")], 0), "Ad")
    deal, thrown = plain._replace(rules=PLAIN._replace(cappotto=True)), parse_card("4d")
    verdict = finish(judge(deal.view(0), thrown))
    assert verdict.mistake and verdict.best == parse_card("3d")
    assert dict(verdict.chances)[thrown] == 0 < dict(verdict.chances)[verdict.best]
    assert not finish(judge(plain.view(0), thrown)).chances
