"""The four grades, signals judged apart, and the choice of trumps."""

from itertools import permutations
from random import Random

import pytest

from tests.support import (
    A_PERDERE,
    IN_PAIRS,
    PLAIN,
    WITH_TRUMPS,
    deck_for_four,
    play_out,
    random_deal,
)
from tressette_core.ai import levels
from tressette_core.ai.thinking import finish
from tressette_core.cards import CUPS, SWORDS, parse_card, parse_cards, suit_of
from tressette_core.coach.equals import equals
from tressette_core.coach.four.open_hands import OpenHands
from tressette_core.coach.four.signals import misleads
from tressette_core.coach.grades import BEST, FAIR, GRADES
from tressette_core.coach.hint import hint
from tressette_core.coach.judging.advice import Advice, advise
from tressette_core.coach.judging.examples import Trials, example
from tressette_core.coach.judging.settled import is_decided
from tressette_core.coach.judging.verdict import judge, judge_all
from tressette_core.coach.lessons import for_marafone, staging
from tressette_core.coach.review import review_deal
from tressette_core.coach.trumps import judge_trumps, trumps_hint
from tressette_core.table.match import Deal

GAMES = [PLAIN, IN_PAIRS, A_PERDERE, WITH_TRUMPS]


def to_move(deal):
    return deal.view(deal.position.turn)


@pytest.mark.parametrize("rules", GAMES)
def test_equal_cards_get_one_grade_and_only_a_forced_card_gets_none(rules):
    seen, twins = set(), 0
    for seed in range(40):
        view = to_move(random_deal(seed, seed % 18, rules))
        verdicts = finish(judge_all(view))
        for card, verdict in verdicts.items():
            assert (verdict.grade is None) == (len(view.legal) == 1)
            assert (verdict.reason or verdict.merit).card == card
            if card % 10 == 9 and card - 1 in verdicts:  # the 3 and the 2
                assert verdict.cost == verdicts[card - 1].cost
                assert verdict.grade == verdicts[card - 1].grade
                twins += 1
            seen.add(verdict.grade)
    assert twins and seen == {None, *GRADES}


def test_cards_are_equal_across_one_that_is_played_or_beaten_but_not_one_that_holds_the_trick():
    deal = Deal.start(IN_PAIRS, 2, deck_for_four("Kd Jd 7d 5d", "4d", "Nd 3d", "2d 6d"))
    for trick, card, alike in (
        ("Nd 2d", "Kd", "Jd Kd"),
        ("Nd 6d", "Kd", "Kd"),
        ("Nd 6d", "7d", "5d 7d"),
        ("3d 2d", "7d", "7d"),
    ):
        assert equals(play_out(deal, trick).view(0), parse_card(card)) == parse_cards(alike)


@pytest.mark.parametrize("rules", GAMES[1:])
def test_late_blame_has_an_example_and_is_the_same_for_one_card_as_for_all(rules):
    views = [to_move(random_deal(seed, 28 + seed % 6, rules)) for seed in range(10)]
    blamed = [(v, each) for v in views for each in finish(judge_all(v)).values() if each.blamed]
    assert blamed
    for view, verdict in blamed:
        assert finish(judge(view, verdict.card))[:6] == verdict[:6]
        assert finish(example(view, verdict.card)).loss > 0


@pytest.mark.parametrize(("number", "wasted"), [(0, "6b"), (1, "5s")])
def test_play_outs_find_what_a_wasted_trump_loses(number, wasted):
    exercise = for_marafone.LESSONS[-1].exercises[number]
    view, kept, wasted = exercise.start().view(0), parse_card(exercise.right), parse_card(wasted)
    advice = Advice(kept, {kept: 1, wasted: 0}, False, game="marafone")
    assert finish(Trials(view, advice).cause(wasted)).idea in ("keep_last", "take_points")


def test_no_mistake_stands_that_no_layout_bears_out():
    views = (to_move(random_deal(seed, 35, A_PERDERE)) for seed in range(99))
    view, card = next(
        (view, card)
        for view in views
        for card in view.legal
        if len(equals(view, card)) < len(view.legal)
        if card != finish(advise(view)).best and not finish(example(view, card))
    )
    advice = finish(advise(view))
    harsh = advice._replace(values=advice.values | {card: advice.expected + 2})
    assert harsh.grade(card) == "mistake"
    assert finish(judge(view, card, harsh))[2:6] == (card, 0, False, BEST)


@pytest.mark.parametrize("rules", [IN_PAIRS, WITH_TRUMPS])
def test_the_last_choice_of_a_deal_costs_nothing_if_it_changes_nothing_in_any_layout(rules):
    idle = 0
    for seed in range(60):
        deal = random_deal(seed, 35, rules)
        view = to_move(deal)
        if len(view.legal) == 1 or view.shown:
            continue
        orders = ([(card,) for card in each] for each in permutations(view.unseen))
        layouts = [view.imagine_hands([*o[: view.seat], (), *o[view.seat :]]) for o in orders]
        if all(len(set(finish(OpenHands().solve(each)).values())) == 1 for each in layouts):
            assert {each.grade for each in finish(judge_all(view)).values()} == {BEST}
            idle += 1
    assert idle


def ace_thrown(score, thirds, rules=PLAIN):
    """The Ace under their 3, which loses a point."""
    deal = staging.ending(1, [parse_cards("Ad 4d 3c"), parse_cards("3d 5c 4c")], thirds)
    deal = play_out(deal._replace(score_before=score, rules=rules), "3d")
    return finish(judge(deal.view(0), parse_card("Ad")))


@pytest.mark.parametrize(
    ("score", "grade"),
    [((0, 0), "mistake"), ((15, 15), "mistake"), ((18, 2), FAIR), ((2, 20), FAIR)],
)
def test_points_lost_once_the_match_is_decided_are_counted_but_not_blamed(score, grade):
    verdict = ace_thrown(score, 12)
    assert (verdict.cost, verdict.grade, verdict.line[0]) == (1, grade, verdict.best)
    assert verdict.blamed or verdict.merit.kind == "match_decided"


def test_a_card_that_wins_the_match_is_not_blamed():
    deal = staging.ending(0, [parse_cards("3b 7b"), parse_cards("2b Nb")], 14)
    early, clinching = (
        finish(judge(deal._replace(score_before=score).view(0), parse_card("3b")))
        for score in ((0, 0), (16, 3))
    )
    assert early.mistake and early.cost == clinching.cost
    assert (clinching.grade, clinching.merit.kind) == (FAIR, "clinches")


@pytest.mark.parametrize(
    ("rules", "score", "thirds", "is_settled"),
    [
        (IN_PAIRS, (20, 15), (12, 0), True),
        (IN_PAIRS, (20, 15), (9, 0), False),
        (IN_PAIRS._replace(out=True), (20, 15), (12, 0), False),
        (IN_PAIRS._replace(cappotto=True), (21, 2), (2, 0), False),
        (A_PERDERE, (20, 1, 14, 15), (3, 3, 0, 0), True),
        (A_PERDERE, (1, 20, 5, 6), (3, 3, 0, 0), False),
    ],
)
def test_a_match_is_decided_only_if_no_way_of_sharing_the_rest_changes_it(
    rules, score, thirds, is_settled
):
    assert is_decided(random_deal(0, 4, rules, score).view(0), thirds) == is_settled


@pytest.mark.parametrize(
    ("move", "is_untrue"),
    [
        ("4d:busso", False),
        ("4d:liscio", True),
        ("2d:busso", False),  # the Ace is then second only to the 3
        ("4c:busso", True),
        ("4c:liscio", False),
        ("3s:busso", True),
        ("4b:volo", False),
    ],
)
def test_a_signal_is_judged_apart_from_its_card(move, is_untrue):
    deal = Deal.start(IN_PAIRS, 0, deck_for_four("2d Ad 4d Kc 5c 4c 3s 6s 5s 4b"))
    said, silent = (
        finish(review_deal(play_out(deal, each))).verdicts[0] for each in (move, move[:2])
    )
    assert (said.misleads, silent.misleads) == (is_untrue, False)
    assert (said.grade, said.cost) == (silent.grade, silent.cost)


@pytest.mark.parametrize("rules", [IN_PAIRS, WITH_TRUMPS])
def test_a_hinted_lead_never_misleads_and_is_explained_by_its_own_suit(rules):
    for seed in range(40):
        view = to_move(random_deal(seed, 4 * (seed % 5), rules))
        card, reason = finish(hint(view))
        assert not misleads(view, card, reason.signal)
        assert reason.other is None or suit_of(reason.other) == suit_of(card)


CRICCA = Deal.start(WITH_TRUMPS, 0, deck_for_four("3s 2s As Kc 7c 5c 4c 6d Nb 5b"))


def test_the_marafona_is_hinted_and_giving_it_up_is_a_mistake():
    assert finish(trumps_hint(CRICCA.view(0))).reason.kind == "trumps.marafona"
    passed_over = finish(judge_trumps(CRICCA.view(0), CUPS))
    assert (passed_over.best, passed_over.grade) == (SWORDS, "mistake")
    verdicts = finish(judge_all(CRICCA.name_trumps(SWORDS).view(0)))
    assert verdicts.pop(parse_card("As")).idea == "marafona"
    assert {(each.grade, each.idea) for each in verdicts.values()} == {("mistake", "marafona")}


@pytest.mark.parametrize(("out", "score"), [(False, ()), (True, (18, 17))])
def test_masters_trumps_are_best_and_in_a_race_no_others_are_blamed(out, score):
    grades = set()
    for seed in range(8):
        deal = random_deal(seed, 0, WITH_TRUMPS._replace(out=out), score).as_dealt()
        view = deal.view(deal.leader)
        suit = finish(levels.name_trumps("master", view, Random(0)))
        verdict = finish(review_deal(deal.name_trumps(suit))).trumps
        assert (verdict.grade, verdict.cost, verdict.best) == (
            BEST,
            0,
            finish(trumps_hint(view)).suit,
        )
        grades.update(verdict.grades)
    assert ("mistake" in grades) != out
