from random import Random

import pytest

from tressette_core.ai.levels import LEVELS
from tressette_core.coach import rating
from tressette_core.coach.rating import RatedDeals, level_rating, rate, rate_solver


@pytest.mark.parametrize(
    ("scale", "ratings"),
    [(rating.FOR_TWO, [800, 1230, 1784, 2004]), (rating.IN_PAIRS, [800, 1139, 1238, 1463])],
)
def test_the_levels_have_the_ratings_against_which_stored_matches_were_rated(scale, ratings):
    assert [level_rating(level, scale) for level in LEVELS] == ratings


@pytest.mark.parametrize("level", LEVELS)
def test_in_pairs_the_partners_strength_is_not_the_players(level):
    def settled(edge):
        return rate([RatedDeals(level, edge, 100)] * 200, rating.IN_PAIRS).value

    own, partner = (level_rating(each, rating.IN_PAIRS) for each in (level, "master"))
    assert (settled(0) + partner) / 2 == pytest.approx(own, abs=5)
    assert settled(100) - settled(0) == pytest.approx(2 * rating.IN_PAIRS.per_point, abs=10)


def test_level_results_rate_a_player_at_that_level_ever_more_surely():
    few, many = (rate([RatedDeals("hard", 0, 4)] * count) for count in (1, 200))
    assert few.is_provisional
    assert not many.is_provisional
    assert rating.UNRATED.value < few.value < many.value
    assert many.value == pytest.approx(level_rating("hard"), abs=5)


def test_the_interval_holds_the_true_strength_nineteen_times_in_twenty():
    rng, true = Random(0), level_rating("normal") + rating.PER_POINT
    found = [
        rate(RatedDeals("normal", round(rng.gauss(1, rating.DEAL_SPREAD))) for _ in range(30))
        for _ in range(400)
    ]
    assert 0.92 <= sum(abs(each.value - true) <= each.margin for each in found) / 400 <= 0.99


def test_a_match_without_a_finished_deal_changes_nothing():
    assert rate([RatedDeals("easy", 0, 0)]) == rating.UNRATED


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
