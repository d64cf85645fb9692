"""Whom do the grades blame, and what does a card of each grade truly lose?

One seat plays beside Masters. Each card of its own that is not the coach's is played out against
the coach's, by Masters, in the real deal.
"""

from collections.abc import Iterator
from random import Random

from tqdm import tqdm

from tressette_core.ai.thinking import finish
from tressette_core.coach.grades import BEST, GRADES
from tressette_core.coach.judging.advice import advise
from tressette_core.coach.judging.verdict import Verdict, judge
from tressette_core.table.match import Deal
from tressette_tools.figures.games import RANDOM, fresh_deal, play_on, spoken
from tressette_tools.figures.playouts import Fork, losses
from tressette_tools.intervals import mean, ratio

LEVELS = (RANDOM, "normal", "master")

Choice = tuple[Verdict, Fork]


def report(game: str, count: int, seed: int) -> Iterator[str]:
    rng, every = Random(seed), list[Choice]()
    yield "| seat | deals with no card blamed | choices blamed | opening leads ticked |"
    yield "|---|--:|--:|--:|"
    for level in LEVELS:
        deals = [choices(game, level, rng) for _ in tqdm(range(count), leave=False, disable=None)]
        every += (choice for each in deals for choice in each)
        blamed = [(sum(verdict.blamed for verdict, _ in each), len(each)) for each in deals]
        clean = mean(not some for some, _ in blamed)
        leads = mean(v.grade == BEST for each in deals for v, _ in each[:1] if not v.play)
        yield f"| {level} | {clean:.1%} | {ratio(blamed):.1%} | {leads:.0%} |"
    yield "\n| grade | cards | mean estimate | true loss |\n|---|--:|--:|--:|"
    for grade in GRADES:
        tried = [(v, fork) for v, fork in every if v.grade == grade and v.card != fork.better.card]
        lost = mean(each for [each] in losses(game, [fork for _, fork in tried]))
        yield f"| {grade} | {len(tried)} | {mean(v.cost for v, _ in tried):.2f} | {lost:z.2f} |"


def choices(game: str, level: str, rng: Random) -> list[Choice]:
    """Those of seat 0 in one deal, while costs are estimated."""
    deal = fresh_deal(rng, game)
    players = [level] + ["master"] * 3
    deal, found = play_on(deal, players, rng, until=0), []
    while len(deal.plays) < (deal.variant.stock_size or len(deal.deck)):
        before, deal = deal, play_on(deal, players, rng, until=len(deal.plays) + 1)
        if before.position.turn == 0 and len(before.legal) > 1:
            found.append(_judged(before, deal.plays[-1]))
    return found


def _judged(deal: Deal, card: int) -> Choice:
    view = deal.view(deal.position.turn)
    advice = finish(advise(view))
    fork = Fork(deal, spoken(deal, card), spoken(deal, advice.best))
    return finish(judge(view, card, advice)), fork
