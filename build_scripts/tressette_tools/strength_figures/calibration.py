"""Do Master's forecasts come true? Matches against itself, forecast before every card."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from tressette_core.ai import master
from tressette_core.ai.thinking import finish
from tressette_core.rules import SEATS, Rules
from tressette_core.table.match import Match
from tressette_core.table.shuffle import shuffled_deck
from tressette_tools import intervals

BANDS = 10


class Forecast(NamedTuple):
    said: float
    happened: float


def forecasts(rules: Rules, rng: Random) -> tuple[list[Forecast], list[Forecast]]:
    """One match's forecasts of its winner and of each deal's points, while there is a stock."""
    match = Match(rules).start_deal(shuffled_deck(rng), rng.choice(SEATS))
    chances, points = [], []
    while True:
        deal, expectations = match.deal, []
        while not deal.is_over:
            view = deal.view(deal.position.turn)
            if view.stock_count:
                assessment = finish(master.assess(view))
                chances.append((view.seat, assessment.win_chance))
                expectations.append((view.seat, assessment.expected))
                card = rng.choices(view.legal, [assessment.policy[c] for c in view.legal])[0]
            else:
                card = finish(master.think(view, rng))
            deal = deal.play(card)
        points += [Forecast(said, deal.position.points[seat]) for seat, said in expectations]
        match = match.with_deal(deal)
        if match.winner is not None:
            return [Forecast(said, seat == match.winner) for seat, said in chances], points
        match = match.start_deal(shuffled_deck(rng))


def table(matches: list[list[Forecast]], band_width: float, style: str, bands: int = BANDS) -> str:
    """Forecasts of one match share its luck, so the match is the unit of each interval."""
    by_band: dict[int, dict[int, list[Forecast]]] = defaultdict(lambda: defaultdict(list))
    for number, made in enumerate(matches):
        for forecast in made:
            by_band[int(min(forecast.said / band_width, bands - 1))][number].append(forecast)
    lines = ["| forecasts | mean forecast | came true |", "|---|---|---|"]
    for _, by_match in sorted(by_band.items()):
        said = [forecast.said for made in by_match.values() for forecast in made]
        sums = [(sum(f.happened for f in made), len(made)) for made in by_match.values()]
        mean_said, outcome = sum(said) / len(said), intervals.ratio(sums)
        lines.append(f"| {len(said):,} | {mean_said:{style}} | {outcome:{style}} |")
    return "\n".join(lines)


def report(rules: Rules, matches: int, seed: int) -> str:
    rng = Random(seed)
    played = [forecasts(rules, rng) for _ in tqdm(range(matches), unit="match", leave=False)]
    chances = table([each for each, _ in played], 1 / BANDS, ".1%")
    points = table([each for _, each in played], 2.75, ".2f")
    return f"The chance of the match\n\n{chances}\n\nThe points of the deal\n\n{points}"
