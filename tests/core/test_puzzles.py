from functools import cache
from random import Random

import pytest

from tests.support import random_deal
from tressette_core.ai import endgame
from tressette_core.ai.thinking import finish
from tressette_core.claim import can_claim
from tressette_core.coach.hint import hint
from tressette_core.coach.puzzles import drills
from tressette_core.coach.puzzles.composing import pose, within_reach
from tressette_core.coach.review import review_deal
from tressette_core.rules import Rules


@cache
def puzzles(rating):
    return [finish(pose(Random(seed), rating)).puzzle for seed in range(4)]


def brute_force(position):
    if position.is_over:
        return position.points[0]
    choose = max if position.turn == 0 else min
    return choose(brute_force(position.play(card)) for card in position.legal)


@pytest.mark.parametrize("rating", [1000, 1400])
def test_a_puzzle_is_a_real_deal_with_one_right_card(rating):
    for deal, goal, solution in puzzles(rating):
        assert deal == deal.rewound(len(deal.plays))
        assert (deal.rules, deal.position.stock, deal.position.turn) == (Rules(), (), 0)
        values = finish(endgame.solve(deal.position))
        assert [card for card in values if values[card] >= goal] == [solution]
        assert values[solution] == goal > deal.position.points[0]
        assert len(values) >= 3


def test_brute_force_agrees_on_easy_puzzles():
    for deal, goal, solution in puzzles(1000):
        for card in deal.position.legal:
            assert (brute_force(deal.position.play(card)) >= goal) == (card == solution)


def test_the_seed_decides_the_puzzle():
    assert finish(pose(Random(0), 1400)).puzzle == puzzles(1400)[0]
    assert len({each.deal.deck for each in puzzles(1400)}) == len(puzzles(1400))


def test_no_puzzle_is_solved_by_claiming():
    for seed in range(20):
        assert not can_claim(finish(pose(Random(seed))).puzzle.deal.view(0))


@pytest.mark.parametrize("theme", ["last_trick", "keep_winner", "guard_ace", "force_discards"])
def test_a_puzzle_on_a_theme_has_that_idea_and_most_cards_fail(theme):
    posed = finish(pose(Random(1), 1200, theme))
    deal, goal, solution = posed.puzzle
    assert posed.theme == finish(hint(deal.view(0))).reason.proof.idea == theme
    kept = [card for card in deal.position.legal if finish(within_reach(deal.play(card), goal))]
    assert solution in kept
    assert len(kept) <= len(deal.position.legal) / 2


@pytest.mark.parametrize("rating", [1000, 1400, 1800])
def test_a_puzzle_comes_near_the_rating_asked_for(rating):
    for seed in range(3):
        assert abs(finish(pose(Random(seed), rating)).rating - rating) <= 250


def test_an_unknown_theme_is_refused():
    with pytest.raises(ValueError, match="theme"):
        finish(pose(Random(0), theme="luck"))


def test_a_card_gives_the_goal_away_when_brute_force_says_so():
    for deal, goal, _ in puzzles(1000):
        rng = Random(goal)
        while not deal.is_over:
            deal = deal.play(rng.choice(deal.position.legal))
            assert finish(within_reach(deal, goal)) == (brute_force(deal.position) >= goal)


def test_a_drill_is_the_position_of_a_mistake_with_the_points_it_gave_away():
    deals = [random_deal(seed) for seed in range(8)]
    found = [(d, finish(drills.find_drill(d, finish(review_deal(d, 24)).verdicts))) for d in deals]
    assert sum(drill is not None for _, drill in found) >= 3
    for deal, drill in found:
        if drill:
            before, goal, solution = drill[0]
            assert before.position.turn == 0
            assert finish(within_reach(before.play(solution), goal))
            assert not finish(within_reach(deal.rewound(len(before.plays) + 1), goal))


def test_a_drill_comes_back_later_each_time_until_it_is_learnt():
    tries = [(1, True), (4, True), (11, True), (32, True)]
    assert [drills.due(0, tries[:count]) for count in range(5)] == [1, 4, 11, 32, None]
    assert drills.due(0, tries[::-1]) is None
    assert drills.due(0, [(1, True), (1, True), (2, True)]) == 4
    assert drills.due(0, [*tries[:3], (32, False)]) == 33
