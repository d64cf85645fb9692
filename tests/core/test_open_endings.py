"""Pairs with every card face up: the solver, hindsight, puzzles and drills."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.support import A_PERDERE, IN_PAIRS, PLAIN, WITH_TRUMPS, play_out, random_deal
from tressette_core.ai.thinking import finish
from tressette_core.cards import format_card, parse_cards, parse_suit
from tressette_core.coach.four import open_hands
from tressette_core.coach.games import coaching_of
from tressette_core.coach.puzzles.composing import pose, within_reach
from tressette_core.coach.puzzles.drills import find_drill
from tressette_core.coach.puzzles.solver import Solver, hindsight
from tressette_core.coach.review import review_deal
from tressette_core.table.match import Deal

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("rules", [IN_PAIRS, WITH_TRUMPS])
@pytest.mark.parametrize("slice_size", [1, open_hands.RESULTS_A_SLICE])
def test_hindsight_agrees_with_an_independent_solver_however_often_it_pauses(
    monkeypatch, slice_size, rules
):
    monkeypatch.setattr(open_hands, "RESULTS_A_SLICE", slice_size)
    lines = (FIXTURES / f"solved-endings-{rules.game}.jsonl").read_text().splitlines()
    for fields in map(json.loads, lines[:10] if slice_size == 1 else lines):
        deal = Deal.start(rules, fields["leader"], parse_cards(fields["deck"]))
        if deal.must_name_trumps:
            deal = deal.name_trumps(parse_suit(fields["trumps"]))
        found = finish(hindsight(play_out(deal, fields["plays"])))
        assert {format_card(card): points for card, points in found.items()} == fields["values"]


@pytest.mark.parametrize(
    ("rules", "plays"), [(IN_PAIRS, 19), (IN_PAIRS, 40), (A_PERDERE, 30), (PLAIN, 34)]
)
def test_hindsight_is_only_for_pairs_from_the_sixth_trick(rules, plays):
    assert finish(hindsight(random_deal(0, plays, rules))) is None


@pytest.mark.parametrize(
    ("game", "theme"),
    [
        (game, theme)
        for game in ("pairs", "marafone")
        for theme in (None, *coaching_of(game).themes)
    ],
)
def test_a_puzzle_of_four_is_won_by_its_solution_and_lost_by_most_cards(game, theme):
    (deal, goal, solution), idea, _ = finish(pose(Random(1), 1100, theme, game))
    assert deal.position.turn == 0 and 3 <= len(deal.position.hands[0]) <= 5
    assert idea == theme if theme else idea in coaching_of(game).ideas
    right = [card for card in deal.position.legal if finish(within_reach(deal.play(card), goal))]
    assert solution in right and len(right) <= (len(deal.position.legal) // 2 if theme else 1)
    line, given = finish(Solver().line(deal)), finish(Solver().hint(deal))
    assert line.points == goal and given.card in right and given.idea == idea


def test_there_are_no_puzzles_a_perdere():
    with pytest.raises(ValueError, match="no puzzles"):
        finish(pose(Random(0), game="perdere"))
    deal = random_deal(0, 40, A_PERDERE)
    assert finish(find_drill(deal, finish(review_deal(deal)).verdicts)) is None


def test_a_drill_in_pairs_is_the_players_own_mistake_and_fails_with_open_cards_too():
    drills = 0
    for seed in range(12):
        deal = random_deal(seed, 40, IN_PAIRS)
        if found := finish(find_drill(deal, finish(review_deal(deal, 20)).verdicts)):
            before, goal, solution = found[0]
            assert before.position.turn == 0 and before == deal.rewound(len(before.plays))
            assert finish(within_reach(before.play(solution), goal))
            assert not finish(within_reach(deal.rewound(len(before.plays) + 1), goal))
            drills += 1
    assert drills


def test_one_solver_serves_a_deal_from_any_seat():
    deal, solver = random_deal(4, 20, IN_PAIRS), Solver()
    values = finish(solver.values(deal))
    for _ in range(3):
        deal = deal.swapped()
        assert finish(solver.values(deal)) == values


def test_a_review_of_open_cards_is_exact_and_its_costs_make_up_the_result():
    deal = random_deal(5, 40, IN_PAIRS)
    review = finish(review_deal(deal, 20, is_open=True))
    assert review.expected[-1] == deal.points[0]
    assert review.expected[0] - sum(review.lost[::2]) + sum(review.lost[1::2]) == deal.points[0]
    mistakes = [each for each in review.verdicts if each.mistake]
    assert mistakes and all(each.exact for each in review.verdicts)
    assert all(each.better.points - each.worse.points == each.cost for each in mistakes)
