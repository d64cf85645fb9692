"""The coach's registry, and figures that must agree with each other in every game."""

import pytest

from tests.support import A_PERDERE, IN_PAIRS, PLAIN, random_deal
from tressette_core.ai.thinking import finish
from tressette_core.coach import games
from tressette_core.coach.four.method import MethodForFour
from tressette_core.coach.grades import Bands
from tressette_core.coach.judging.examples import example
from tressette_core.coach.judging.verdict import judge
from tressette_core.coach.review import review_deal


@pytest.mark.parametrize(
    ("game", "change", "lack"),
    [
        ("pairs", {"stretch": None}, "a stretch"),
        ("pairs", {"spread": None}, "a spread"),
        ("pairs", {"bands": Bands(0.1, 0.5, 0.4)}, "rising bands"),
        ("pairs", {"method": MethodForFour(())}, "ideas"),
        ("pairs", {"themes": ("duck",)}, "an idea for each theme"),
        ("perdere", {}, "two sides"),
        ("scopa", {}, "not among the variants"),
    ],
)
def test_an_incomplete_coach_is_refused(game, change, lack):
    before = dict(games.COACHING)
    with pytest.raises(ValueError, match=lack):
        games.register(game, games.IN_PAIRS._replace(**change))
    assert before == games.COACHING


def test_points_are_lost_to_mistakes_only_by_a_seat_that_made_one():
    reviews = [finish(review_deal(random_deal(seed, 12, IN_PAIRS))) for seed in range(6)]
    with_noise_alone = 0
    for review in reviews:
        for seat, lost in enumerate(review.lost):
            assert bool(lost) == any(each.mistake for each in review.verdicts if each.seat == seat)
            with_noise_alone += review.costs[seat] > 0 == lost
    assert with_noise_alone and any(any(each.lost) for each in reviews)


def test_a_perdere_no_better_card_is_said_to_bring_more_points():
    verdicts = [v for n in range(6) for v in finish(review_deal(random_deal(n, 20, A_PERDERE)))[0]]
    mistakes = [each for each in verdicts if each.mistake]
    assert all(each.value(each.best) < each.expected for each in mistakes)
    assert {each.reason.kind for each in mistakes if "estimate" in each.reason.kind} == {
        "heavier_estimate"
    }


def mistakes_in(rules):
    for seed in range(99):
        deal = random_deal(seed, 6 + seed % 13, rules)
        view = deal.view(deal.position.turn)
        verdicts = (finish(judge(view, card)) for card in view.legal)
        if found := next((each for each in verdicts if each.mistake), None):
            yield deal, view, found


@pytest.mark.parametrize("rules", [PLAIN, IN_PAIRS._replace(accusi=True), A_PERDERE])
def test_an_example_is_a_legal_deal_that_fits_the_view_and_loses_points(rules):
    for _, (deal, view, verdict) in zip(range(2), mistakes_in(rules), strict=False):
        shown = finish(example(view, verdict.card))
        assert shown.start.view(view.seat) == view and shown.start.deck != deal.deck
        ends = []
        for line, card in ((shown.better, verdict.best), (shown.worse, verdict.card)):
            position = shown.start.position
            for each in line.cards:
                position = position.play(each)
            assert line.cards[0] == card and position.is_over
            ends.append(position.points[view.variant.side_of(view.seat)])
        assert ends == [shown.better.points, shown.worse.points]
        assert shown.loss == (ends[0] - ends[1]) * (-1 if view.variant.lowest_wins else 1)
        assert shown.loss > 0 and abs(shown.loss - verdict.cost) <= 1
    assert finish(example(view, verdict.card)) == shown
