"""How many of Normal's exact mistakes have a proven idea, and which?"""

from collections import Counter
from collections.abc import Iterator
from random import Random

from tqdm import tqdm

from tressette_core.ai.thinking import finish
from tressette_core.coach.review import review_deal
from tressette_core.rules import STOCK_SIZE
from tressette_tools.coach_figures.games import fresh_deal, play_on
from tressette_tools.intervals import ratio


def report(deals: int, rng: Random) -> Iterator[str]:
    named: Counter[str | None] = Counter()
    by_deal = []
    for _ in tqdm(range(deals), leave=False, disable=None):
        deal = play_on(fresh_deal(rng), ("normal", "normal"), rng)
        verdicts = finish(review_deal(deal, STOCK_SIZE)).verdicts
        found = [each.idea for each in verdicts if each.mistake]
        named.update(found)
        by_deal.append((len(found) - found.count(None), len(found)))
    yield "| idea | mistakes | share |\n|---|--:|--:|"
    for idea, count in named.most_common():
        yield f"| {idea or 'none'} | {count} | {count / named.total():.1%} |"
    if named:
        yield f"\nWith an idea: {ratio(by_deal):.1%} of {named.total()}"
