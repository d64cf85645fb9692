from itertools import pairwise
from random import Random
from statistics import correlation

import pytest

from tests.support import random_deal, random_match
from tressette_core.ai.thinking import finish
from tressette_core.coach import luck
from tressette_core.coach.chance import chances
from tressette_core.coach.grades import BEST, MISTAKE
from tressette_core.coach.hint import hint
from tressette_core.coach.judging.moments import DECIDING, moments
from tressette_core.coach.judging.verdict import Verdict, judge
from tressette_core.coach.reasons.reason import Proof, Reason
from tressette_core.coach.review import review_deal
from tressette_core.rules import Rules


@pytest.mark.parametrize("plays", [0, 1, 2, 19, 20, 21, 39, 40])
def test_the_parts_add_up(plays):
    deal = random_deal(plays, plays, Rules(accusi=plays % 2 == 0))
    verdicts, expected, rest, costs, _ = finish(review_deal(deal))
    assert tuple(each.card for each in verdicts) == deal.plays
    assert [each.exact for each in verdicts] == [index >= 20 for index in range(plays)]
    assert len(expected) == plays + 1
    assert all(0 <= points <= 11 for points in expected)
    for seat in (0, 1):
        assert costs[seat] == pytest.approx(sum(v.cost for v in verdicts if v.seat == seat))
    points = deal.points[0] if deal.is_over else expected[-1]
    assert points - 5.5 == pytest.approx(rest - costs[0] + costs[1])


def test_once_the_stock_is_empty_only_mistakes_move_the_expected_score():
    deal = random_deal(3)
    verdicts, expected, rest, *_ = finish(review_deal(deal))
    assert any(each.mistake for each in verdicts[20:])
    for verdict, (before, after) in zip(verdicts[20:], pairwise(expected[20:]), strict=True):
        assert after - before == (verdict.cost if verdict.seat else -verdict.cost)
    assert expected[-1] == deal.points[0]
    assert rest == pytest.approx(finish(review_deal(deal.rewound(20))).luck)


def test_a_review_gives_the_verdicts_that_each_play_gets_alone():
    deal = random_deal(5)
    for index, verdict in enumerate(finish(review_deal(deal)).verdicts):
        before = deal.rewound(index)
        assert verdict == finish(judge(before.view(before.position.turn), deal.plays[index]))


def test_a_player_who_follows_every_hint_is_charged_nothing():
    deal, rng = random_deal(1, 0), Random(1)
    while not deal.is_over:
        view = deal.view(deal.position.turn)
        deal = deal.play(rng.choice(view.legal) if view.seat else finish(hint(view)).card)
    own, other = finish(review_deal(deal)).costs
    assert own == 0
    assert other > 1


def test_progress_rises_from_nothing_to_all_in_small_steps():
    progress = list(review_deal(random_deal(2)))
    assert (progress[0], progress[-1]) == (0, 1)
    assert all(-1e-9 < after - before < 0.15 for before, after in pairwise(progress))


@pytest.mark.parametrize("start", [7, 20, 33, 40])
def test_a_review_from_a_later_play_blames_nothing_before_it(start):
    deal = random_deal(4)
    whole, part = finish(review_deal(deal)), finish(review_deal(deal, start))
    assert part.verdicts == whole.verdicts[start:]
    assert part.expected == whole.expected[start:]
    assert part.costs[0] == pytest.approx(sum(v.cost for v in part.verdicts if v.seat == 0))
    assert finish(chances(deal, part)) == finish(chances(deal, whole))[start:]


def test_the_chance_of_the_match_does_not_swing_with_the_turn():
    changes = []
    for seed in range(8):
        deal = random_deal(seed, 19)
        review = finish(review_deal(deal))
        moves = [after - before for before, after in pairwise(finish(chances(deal, review)))]
        changes += pairwise(moves)
        for lead, move in zip(review.verdicts[::2], moves[::2], strict=True):
            assert (move == 0) == (lead.cost == 0)
            assert move >= 0 if lead.seat else move <= 0
    assert correlation(*zip(*changes, strict=True)) > -0.3


def test_the_chance_ends_with_the_result_and_is_the_same_from_the_other_seat():
    match = random_match(2)
    ours, theirs = (
        finish(chances(deal, finish(review_deal(deal))))
        for deal in (match.deal, match.deal.swapped())
    )
    assert ours[-1] == (match.winner == 0)
    assert [1 - each for each in theirs] == pytest.approx(ours)


def test_the_luck_of_the_deal_turns_with_the_seats_and_owes_nothing_to_the_play():
    deal = random_deal(6, 1)
    dealt = finish(luck.measure(deal)).deal
    assert dealt != 0
    assert finish(luck.measure(deal.swapped())).deal == pytest.approx(-dealt)
    assert finish(luck.measure(deal.rewound(0))) == (dealt, ())


def test_the_luck_of_a_draw_is_zero_over_all_that_the_stock_could_give():
    deal = random_deal(7, 18)
    drawn, stock = deal.deck[:36], deal.deck[36:]
    cuts = [deal._replace(deck=drawn + stock[i:] + stock[:i]).rewound(18) for i in range(4)]
    lucks = [finish(luck.measure(each)).draws[-1] for each in cuts]
    assert max(lucks) > 0.05
    assert sum(lucks) == pytest.approx(0)


def mistake(play, cost, kind="finish_thirds", idea="last_trick", key=0):
    proof = Proof(idea, 1, play, key) if play >= 20 else None
    judged = (0, 1, play, cost, play >= 20, MISTAKE, Reason(kind, 1))
    return Verdict(*judged, play, idea=idea, proof=proof)


def test_an_ace_thrown_away_comes_before_a_costlier_slip_that_is_hard_to_see():
    ace, deep, plain = mistake(4, 0.7, "ace_given"), mistake(20, 3, key=1), mistake(34, 3, key=2)
    assert moments([ace, deep, plain]) == [ace, plain, deep]


def test_the_deciding_moments_hold_a_find_and_no_repeat():
    first, again, other = mistake(30, 3), mistake(32, 2), mistake(34, 1, idea="way_back")
    find = Verdict(0, 1, 1, 0, True, BEST, None, 36, ((1, 7), (2, 5)), only_good=True)
    verdicts = [first, again, other, find, find._replace(obvious=True), first._replace(seat=1)]
    assert moments(verdicts) == [first, other, find, again]
    assert find in moments(verdicts)[:DECIDING]
