"""How far is an estimated cost from what the play really loses?

The card played and the coach's card are each played out by Master, on both sides, in the same
imagined deals. The spread between those deals is known, and is taken out of the error.
"""

from bisect import bisect
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import fmean, variance

from tqdm import tqdm

from tressette_core.ai import endgame
from tressette_core.ai.sampling import HiddenHands
from tressette_core.ai.thinking import finish
from tressette_core.cards import Card
from tressette_core.coach.verdict import NOISE, judge
from tressette_core.rules import DEAL_POINTS, SEATS, STOCK_SIZE
from tressette_core.table.match import Deal
from tressette_core.view import View
from tressette_tools.coach_figures.games import fresh_deal, play_on
from tressette_tools.intervals import mean

WORLDS = 12
PLAYERS = ("easy", "normal", "master")
BANDS = (NOISE / 2, NOISE, 2 * NOISE)

Sample = tuple[float, list[int]]  # an estimated cost, and the points lost in each imagined deal


def report(plays: int, rng: Random) -> Iterator[str]:
    samples = [sample(rng) for _ in tqdm(range(plays), leave=False, disable=None)]
    yield "| estimated cost | plays | mean estimate | mean loss | error (root mean square) |"
    yield "|---|---|---|---|---|"
    names = [f"under {BANDS[0]}", *(f"from {edge}" for edge in BANDS)]
    for index, name in enumerate(names):
        if len(band := [each for each in samples if bisect(BANDS, each[0]) == index]) > 1:
            yield _row(name, band)
    yield _row("all", samples)


def sample(rng: Random) -> Sample:
    """A play in tricks 1-10 that the coach would not have made."""
    while True:
        players = rng.choices(PLAYERS, k=len(SEATS))
        deal = play_on(fresh_deal(rng), players, rng, until=rng.randrange(STOCK_SIZE))
        view = deal.view(deal.position.turn)
        card = play_on(deal, players, rng, until=len(deal.plays) + 1).plays[-1]
        verdict = finish(judge(view, card))
        if verdict.cost:
            break
    losses = []
    for hidden in islice(HiddenHands(view).sample(rng), WORLDS):
        world, seed = _imagined(view, hidden, rng), rng.random()
        losses.append(_points(world, verdict.best, seed) - _points(world, card, seed))
    return verdict.cost, losses


def _imagined(view: View, hidden: list[Card], rng: Random) -> Deal:
    stock = [card for card in view.unseen if card not in hidden]
    rng.shuffle(stock)
    dealt = {view.seat: view.dealt, view.opponent: (*view.opponent_dealt, *hidden)}
    deal = Deal.start(view.rules, view.leader, (*dealt[0], *dealt[1], *view.draws, *stock))
    for card in view.plays:
        deal = deal.play(card)
    return deal


def _points(deal: Deal, card: Card, seed: float) -> int:
    end = play_on(deal.play(card), ("master", "master"), Random(seed), until=STOCK_SIZE).position
    points = finish(endgame.best_points(end))
    return points if end.turn == deal.position.turn else DEAL_POINTS - points


def _row(name: str, samples: list[Sample]) -> str:
    squares = [(cost - fmean(lost)) ** 2 - variance(lost) / len(lost) for cost, lost in samples]
    margin = mean(squares).margin or 0
    low, error, high = (max(0, fmean(squares) + side * margin) ** 0.5 for side in (-1, 0, 1))
    estimate = fmean(cost for cost, _ in samples)
    loss = f"{mean(fmean(lost) for _, lost in samples):z.2f}"
    spread = f"{error:.2f} ({low:.2f}–{high:.2f})"
    return f"| {name} | {len(samples)} | {estimate:.2f} | {loss} | {spread} |"
