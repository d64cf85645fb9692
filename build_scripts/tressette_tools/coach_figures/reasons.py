"""How often has the coach no claim to give as its reason, in tricks 1-10?"""

from collections.abc import Iterator
from random import Random

from tqdm import tqdm

from tressette_core.ai.thinking import finish
from tressette_core.coach.hint import hint
from tressette_core.coach.verdict import judge
from tressette_core.rules import STOCK_SIZE
from tressette_tools.coach_figures.games import fresh_deal, play_on


def report(deals: int, rng: Random) -> Iterator[str]:
    mistakes, hints = [], []
    for _ in tqdm(range(deals), leave=False, disable=None):
        deal = play_on(fresh_deal(rng), ("easy", "normal"), rng, until=STOCK_SIZE)
        for count, card in enumerate(deal.plays):
            before = deal.rewound(count)
            view = before.view(before.position.turn)
            hints.append(finish(hint(view)).reason.kind == "best_estimate")
            if reason := finish(judge(view, card)).reason:
                mistakes.append(reason.kind == "worse_estimate")
    yield "| reasons for | given | with no claim |"
    yield "|---|---|---|"
    for name, found in (("mistakes", mistakes), ("hints", hints)):
        yield f"| {name} | {len(found)} | {sum(found)} |"
