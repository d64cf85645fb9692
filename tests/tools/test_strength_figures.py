from random import Random
from statistics import correlation
from xml.etree import ElementTree

from tressette_core.rules import Rules
from tressette_tools.strength_figures import calibration, forecasts_for_four, ladder
from tressette_tools.strength_figures.calibration import Forecast


def test_the_plot_stacks_the_steps():
    steps = [ladder.Step(0.5, 0.1)] * 10
    bars = [
        each.get("d")
        for each in ElementTree.fromstring(ladder.plot(steps))
        if "z" in each.get("d", "")
    ]
    tops = [float(bar.split("V")[1].split("h")[0]) for bar in bars]
    assert len(tops) == 10 and tops == sorted(set(tops), reverse=True)
    assert ladder.table(steps).count("+0.50 ± 0.10") == 10


def test_calibration_shows_a_forecast_that_is_wrong():
    matches = [[Forecast(0.95, number % 2)] * 3 for number in range(100)]
    assert "| 300 | 95% | 50% ± 10% |" in calibration.table(matches, 0.1, ".0%")


def test_a_match_is_forecast_before_each_card_with_a_stock():
    chances, points = calibration.forecasts(Rules(target=11), Random(0))
    assert len(chances) == len(points) and len(points) % 20 == 0
    assert sum(each.happened for each in chances) == len(chances) / 2
    assert sum(each.happened for each in points) == 5.5 * len(points)


def test_for_four_a_forecast_is_set_beside_what_came_of_it():
    made = [forecasts_for_four.forecasts(Rules(game="pairs"), Random(seed)) for seed in range(6)]
    assert all(len(points) == 6 and len(costs) <= 2 for points, costs in made)
    points = [each for of_deal, _ in made for each in of_deal]
    assert correlation(*zip(*points, strict=True)) > 0.5
    assert any(each.happened for _, costs in made for each in costs)
