from random import Random
from statistics import fmean

import pytest

from tressette_core.coach.four.maxims import Maxim
from tressette_core.coach.games import coaching_of
from tressette_tools.figures import chance, costs, ideas


@pytest.mark.parametrize(
    ("game", "deals", "least", "kinds"),
    [("two", 10, 0.4, 5), ("pairs", 40, 0.6, 6), ("perdere", 25, 0.7, 3)],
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


def test_the_spread_between_deals_is_not_counted_as_error():
    rng = Random(0)
    samples = [(0.5, [rng.gauss(0.8, 1) for _ in range(12)]) for _ in range(3000)]
    assert 0.27 < float(costs.error(samples).split()[0]) < 0.33


def test_calibration_shows_a_forecast_that_is_wrong():
    forecasts = [([0.95] * 3, number % 2 == 0) for number in range(100)]
    assert "| 95.0% | 50.0% ± 10.0% |" in chance.calibration(forecasts, 2)
