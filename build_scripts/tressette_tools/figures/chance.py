"""Does the review's chance of the match come true? Master plays itself."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, linear_regression, pstdev

from tqdm import tqdm

from tressette_core.ai.thinking import finish
from tressette_core.coach.chance import chances
from tressette_core.coach.judging import course
from tressette_core.coach.review import review_deal
from tressette_core.table.match import Deal, Match
from tressette_core.table.shuffle import shuffled_deck
from tressette_tools.figures.games import fresh_deal, play_on
from tressette_tools.intervals import ratio

BANDS = 5
TRICKS = 10


def report(game: str, count: int, seed: int) -> Iterator[str]:
    rng = Random(seed)
    forecasts = []  # of each match: its chances, and whether seat 0 won
    expectations = []
    for _ in tqdm(range(count), leave=False, disable=None):
        match, said = _match(rng, game), list[float]()
        for deal in match.deals:
            opening = deal.rewound(TRICKS * len(deal.variant.seats) - 1)
            review = finish(review_deal(opening))
            expectations.append((deal, review.expected))
            said += finish(chances(opening, review))
        forecasts.append((said, match.winner == 0))
    yield from calibration(forecasts, len(match.variant.sides))
    yield from _fits(expectations, len(match.variant.seats))


def _match(rng: Random, game: str) -> Match:
    first = fresh_deal(rng, game)
    match = Match(first.rules, (first,))
    while True:
        match = match.with_deal(play_on(match.deal, ["master"] * len(first.variant.seats), rng))
        if match.winner is not None:
            return match
        match = match.start_deal(shuffled_deck(rng))


def calibration(forecasts: Sequence[tuple[list[float], bool]], sides: int) -> Iterator[str]:
    """With two sides, each forecast is taken for its favourite, whichever side that is."""
    lowest = 1 / 2 if sides == 2 else 0

    def band_of(chance: float) -> int:
        return min(int(BANDS * (chance - lowest) / (1 - lowest)), BANDS - 1)

    matches = [
        [(1 - each, not won) if each < lowest else (each, won) for each in said]
        for said, won in forecasts
    ]
    yield "| forecast | came true |\n|--:|--:|"
    for band in range(BANDS):
        within = [[each for each in match if band_of(each[0]) == band] for match in matches]
        if groups := [(sum(won for _, won in each), len(each)) for each in within if each]:
            yield f"| {fmean(c for each in within for c, _ in each):.1%} | {ratio(groups):.1%} |"


def _fits(expectations: Sequence[tuple[Deal, Sequence[float]]], seats: int) -> Iterator[str]:
    """What the game's `spread`, `doubt` and `stretch` should be."""
    points = [deal.position.points[0] for deal, _ in expectations]
    yield f"\nSpread of a deal's points: {pstdev(points):.2f}"
    yield "| after trick | doubt | stretch still wanted |\n|--:|--:|--:|"
    for trick in (0, 1, 3, 5, 7, 9):
        said = [expected[trick * seats] for _, expected in expectations]
        doubt = sqrt(fmean((a - b) ** 2 for a, b in zip(said, points, strict=True)))
        stretch = "—"
        if len(expectations[0][0].variant.sides) == 2 and len(set(said)) > 1:
            bases = [course.banked(deal.rewound(trick * seats)) for deal, _ in expectations]
            x, y = ([a - b for a, b in zip(each, bases, strict=True)] for each in (said, points))
            stretch = f"{linear_regression(x, y, proportional=True).slope:.2f}"
        yield f"| {trick} | {doubt:.2f} | {stretch} |"
