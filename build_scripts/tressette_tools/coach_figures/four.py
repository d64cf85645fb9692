"""What does an estimated cost really lose at a table of four?

The card played and the coach's card are each played out by four Masters, in the real deal: to the
mover, that is as likely as any other that fits its View.
"""

from bisect import bisect
from collections.abc import Iterator
from random import Random
from statistics import fmean

from tqdm import tqdm

from tressette_core.ai.thinking import finish
from tressette_core.coach.advice import advise
from tressette_core.coach.verdict import NOISES
from tressette_core.rules import Move
from tressette_core.table.match import Deal
from tressette_tools.coach_figures.games import fresh_deal, play_on
from tressette_tools.intervals import mean

PLAYERS = ("easy", "normal", "master")


def report(plays: int, rng: Random, game: str) -> Iterator[str]:
    samples = [_sample(rng, game) for _ in tqdm(range(plays), leave=False, disable=None)]
    edges = (0, NOISES[game] / 2, NOISES[game], 2 * NOISES[game])
    yield "| estimated cost | plays | mean estimate | mean loss |\n|---|--:|--:|--:|"
    for index, edge in enumerate(edges, 1):
        if band := [each for each in samples if bisect(edges, each[0]) == index]:
            costs, losses = zip(*band, strict=True)
            yield f"| from {edge} | {len(band)} | {fmean(costs):.2f} | {mean(losses):z.2f} |"


def _sample(rng: Random, game: str) -> tuple[float, int]:
    """The estimated cost of a play that the coach would not have made, and what it loses."""
    while True:
        deal = fresh_deal(rng, game=game)
        players = rng.choices(PLAYERS, k=len(deal.variant.seats))
        deal = play_on(deal, players, rng, until=rng.randrange(36))
        move = play_on(deal, players, rng, until=len(deal.plays) + 1).moves[-1]
        advice = finish(advise(deal.view(deal.position.turn)))
        if cost := advice.cost(move.card):
            gap = _points(deal, Move(advice.best, advice.signal), rng) - _points(deal, move, rng)
            return cost, -gap if deal.variant.lowest_wins else gap


def _points(deal: Deal, move: Move, rng: Random) -> int:
    end = play_on(deal.play(*move), ["master"] * len(deal.variant.seats), rng)
    return end.position.points[deal.variant.side_of(deal.position.turn)]
