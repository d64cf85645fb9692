"""Do the values of `four.master.assess` come true? Deals between four Masters."""

from random import Random

from tqdm import tqdm

from tressette_core.ai.four import master
from tressette_core.ai.thinking import finish
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_core.table.shuffle import shuffled_deck
from tressette_tools.strength_figures.calibration import Forecast, table

FORECASTS_A_DEAL = 6


def _played_out(deal: Deal) -> Deal:
    while not deal.is_over:
        deal = deal.play(*finish(master.think(deal.view(deal.position.turn))))
    return deal


def forecasts(rules: Rules, rng: Random) -> tuple[list[Forecast], list[Forecast]]:
    """One deal's forecasts of a side's points, and of what another card would cost it.

    A cost comes true as the difference that the other card makes when Masters play on from it.
    """
    whole = _played_out(Deal.start(rules, rng.randrange(4), shuffled_deck(rng)))
    points: list[Forecast] = []
    costs: list[Forecast] = []
    for plays in rng.sample(range(len(whole.plays)), FORECASTS_A_DEAL):
        deal, card = whole.rewound(plays), whole.plays[plays]
        view = deal.view(deal.position.turn)
        values, side = finish(master.assess(view)), view.variant.side_of(view.seat)
        points.append(Forecast(values[card], whole.position.points[side]))
        if len(values) > 1 and len(costs) < 2:
            other = rng.choice([each for each in values if each != card])
            sign = -1 if view.variant.lowest_wins else 1
            lost = whole.position.points[side] - _played_out(deal.play(other)).position.points[side]
            costs.append(Forecast(sign * (values[card] - values[other]), sign * lost))
    return points, costs


def report(rules: Rules, deals: int, seed: int) -> str:
    rng = Random(seed)
    played = [forecasts(rules, rng) for _ in tqdm(range(deals), unit="deal", leave=False)]
    points = table([each for each, _ in played], 2.75, ".2f", bands=4)
    costs = table([each for _, each in played], 0.3, ".2f", bands=4)
    return f"The points of the deal\n\n{points}\n\nThe cost of another card\n\n{costs}"
