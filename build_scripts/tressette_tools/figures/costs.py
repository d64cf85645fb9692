"""How far is an estimated cost from what the play really loses?

Masters play the card and the coach's card out in the same imagined deals. The spread between those
deals is known, and is taken out of the error.
"""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, variance

from tqdm import tqdm

from tressette_core.ai.thinking import finish
from tressette_core.coach.games import coaching_of
from tressette_core.coach.judging.advice import advise
from tressette_core.coach.judging.solved_layouts import corrected
from tressette_core.coach.odds.estimate import odds_of
from tressette_tools.figures.games import fresh_deal, play_on, spoken
from tressette_tools.figures.playouts import Fork, losses
from tressette_tools.intervals import mean, ratio

#: For two, each is played out to a solved ending, which is slow.
WORLDS, WORLDS_FOR_TWO = 128, 16
PLAYERS = ("easy", "normal", "master")
#: Estimates are drawn evenly from the bands that start here.
BANDS = (0.1, 0.3, 0.5, 0.7, 1.0)

Sample = tuple[float, list[float]]  # an estimated cost, and the points lost in each imagined deal


def report(game: str, count: int, seed: int) -> Iterator[str]:
    rng, every = Random(seed), list[Sample]()
    yield "| estimate from | mean estimate | mean loss | error | lose nothing |"
    yield "|--:|--:|--:|--:|--:|"
    for low, high in zip(BANDS, (*BANDS[1:], float("inf")), strict=True):
        plays = tqdm(range(-(-count // len(BANDS))), leave=False, disable=None)
        estimates, forks = zip(*(_sample(game, low, high, rng) for _ in plays), strict=True)
        band = list(zip(estimates, losses(game, forks), strict=True))
        every += band
        lost = mean(fmean(each) for _, each in band)
        harmless = fmean(sum(each) <= 0 for _, each in band)
        cells = f"{fmean(c for c, _ in band):.2f} | {lost:z.2f} | {error(band)} | {harmless:.0%}"
        yield f"| {low} | {cells} |"
    used = coaching_of(game).calibration
    fit = ratio([(used * fmean(each), cost) for cost, each in every])
    yield f"\nError over all: {error(every)}. Calibration: {fit:.2f} (in use: {used})"


def error(samples: Sequence[Sample]) -> str:
    """The root mean square, with its interval."""
    squares = [(cost - fmean(lost)) ** 2 - variance(lost) / len(lost) for cost, lost in samples]
    margin = mean(squares).margin or 0
    low, middle, high = (max(0, fmean(squares) + side * margin) ** 0.5 for side in (-1, 0, 1))
    return f"{middle:.2f} ({low:.2f}–{high:.2f})"


def _sample(game: str, low: float, high: float, rng: Random) -> tuple[float, Fork]:
    """A play that some level made, whose cost is estimated to be within these bounds."""
    while True:
        deal = fresh_deal(rng, game)
        players = rng.choices(PLAYERS, k=len(deal.variant.seats))
        deal = play_on(deal, players, rng, until=rng.randrange(deal.variant.stock_size or 36))
        view = deal.view(deal.position.turn)
        move = play_on(deal, players, rng, until=len(deal.plays) + 1).moves[-1]
        advice = finish(corrected(view, finish(advise(view))))
        if low <= advice.cost(move.card) < high:
            worlds = range(WORLDS_FOR_TWO if view.stock_count else WORLDS)
            odds = finish(odds_of(view))
            decks = [odds.draw_deck(rng) for _ in worlds]
            fork = Fork(deal, spoken(deal, move.card), spoken(deal, advice.best), decks)
            return advice.cost(move.card), fork
