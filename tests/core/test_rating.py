import re
from pathlib import Path
from random import Random

import pytest

from tressette_core.coach import rating
from tressette_core.coach.rating import Result, level_rating, rate, rate_solver


def test_the_strengths_are_those_that_the_docs_measure():
    text = (Path(__file__).parents[2] / "docs" / "strength.md").read_text("utf-8")

    def edge(row):
        return float(re.search(rf"^\| {row} \|.* \+(\S+) ± \S+ \|$", text, re.MULTILINE)[1])

    steps = [edge(row) for row in ("Normal, Easy", "Hard, Normal", "Master, Hard")]
    assert steps == pytest.approx(rating.LEVEL_STEPS[1:], abs=0.3)
    assert [edge(f"`streak:{n}`") for n in range(10)] == pytest.approx(rating.RUNG_STEPS, abs=0.3)


def test_level_results_rate_a_player_at_that_level_ever_more_surely():
    few, many = (rate([Result("hard", 0, 4)] * count) for count in (1, 200))
    assert few.is_provisional
    assert not many.is_provisional
    assert rating.UNRATED.value < few.value < many.value
    assert many.value == pytest.approx(level_rating("hard"), abs=5)


def test_the_interval_holds_the_true_strength_nineteen_times_in_twenty():
    rng, true = Random(0), level_rating("normal") + rating.PER_POINT
    found = [
        rate(Result("normal", round(rng.gauss(1, rating.DEAL_SPREAD))) for _ in range(30))
        for _ in range(400)
    ]
    assert 0.92 <= sum(abs(each.value - true) <= each.margin for each in found) / 400 <= 0.99


def test_a_match_without_a_finished_deal_changes_nothing():
    assert rate([Result("easy", 0, 0)]) == rating.UNRATED


def test_a_solver_settles_where_it_solves_half():
    rng = Random(0)
    posed = [rng.uniform(1200, 1800) for _ in range(400)]
    found = rate_solver(
        (each, rng.random() < 1 / (1 + 10 ** ((each - 1500) / 400))) for each in posed
    )
    assert abs(found.value - 1500) < found.margin < 200


def test_a_hard_puzzle_gains_more_and_costs_less_than_an_easy_one():
    def after(puzzle, solved):
        return rate_solver([(puzzle, solved)]).value - rating.UNRATED_SOLVER.value

    assert after(1500, True) > after(900, True) > 0 > after(1500, False) > after(900, False)
