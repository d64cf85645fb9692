from random import Random
from statistics import fmean

import pytest

from tests.support import A_PERDERE, IN_PAIRS, WITH_TRUMPS, random_deal
from tressette_core.ai.thinking import finish
from tressette_core.coach.four.maxims import Maxim
from tressette_core.coach.games import coaching_of
from tressette_core.coach.judging.imagining import played_on
from tressette_core.rules import Move

pytest.importorskip("numba", reason="play-outs need the `train` extra")

from tressette_tools.figures import chance, costs, grades, ideas, playouts


@pytest.mark.parametrize(
    ("game", "deals", "least", "kinds"),
    [("two", 10, 0.4, 5), ("pairs", 40, 0.6, 6), ("perdere", 25, 0.7, 3), ("marafone", 40, 0.7, 5)],
)
def test_most_of_a_beginners_mistakes_have_one_of_several_ideas(game, deals, least, kinds):
    rng = Random(0)
    found = [idea for _ in range(deals) for idea in ideas.missed(game, "easy", rng)]
    assert 1 - found.count(None) / len(found) >= least
    assert len(set(found) - {None}) >= kinds


def test_the_trial_of_a_maxim_tells_it_from_its_opposite():
    [find] = [each.find for each in coaching_of("pairs").method.maxims if each.idea == "keep_good"]

    def opposite(sight):
        return (each._replace(keeps=each.breaks, breaks=each.keeps) for each in find(sight))

    def loss(maxim):
        return fmean(lost for *_, lost in ideas.trials("pairs", [maxim], 30, Random(0)))

    assert loss(Maxim("sound", find)) > 0 > loss(Maxim("silly", opposite))


@pytest.mark.parametrize("rules", [IN_PAIRS, A_PERDERE, WITH_TRUMPS])
def test_compiled_play_outs_end_as_the_games_own_do(rules):
    deals = [random_deal(seed, 4 * (2 + seed % 7), rules) for seed in range(14)]
    forks = [playouts.Fork(each, Move(each.legal[0]), Move(each.legal[-1])) for each in deals]

    def loss(deal, move, better, _):
        side = deal.variant.side_of(deal.position.turn)
        worse, best = (finish(played_on(deal, each, 0)).points[side] for each in (move, better))
        return [worse - best if deal.variant.lowest_wins else best - worse]

    # Its arithmetic is not the game's integers, so a near tie may go the other way.
    found = playouts.losses(rules.game, forks)
    assert sum(lost != loss(*fork) for lost, fork in zip(found, forks, strict=True)) <= 1
    assert len({lost for [lost] in found}) > 2


def test_a_random_seat_is_blamed_far_more_often_than_normal_and_master_never():
    def blamed(level):
        rng = Random(0)
        return sum(v.blamed for _ in range(12) for v, _ in grades.choices("pairs", level, rng))

    assert blamed("random") > blamed("normal") > blamed("master") == 0


def test_the_spread_between_deals_is_not_counted_as_error():
    rng = Random(0)
    samples = [(0.5, [rng.gauss(0.8, 1) for _ in range(12)]) for _ in range(3000)]
    assert 0.27 < float(costs.error(samples).split()[0]) < 0.33


def test_calibration_shows_a_forecast_that_is_wrong():
    forecasts = [([0.95] * 3, number % 2 == 0) for number in range(100)]
    assert "| 95.0% | 50.0% ± 10.0% |" in chance.calibration(forecasts, 2)
