"""How many of Easy's and Normal's mistakes have an idea, and does breaking a maxim lose points?

A maxim is tried wherever it arises, whatever the network thinks: a card that keeps it and one that
breaks it are drawn by lot, each with its honest signal, and Masters play both out in the real deal.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from tqdm import tqdm

from tressette_core.ai.thinking import finish
from tressette_core.coach.four.maxims import Maxim, MaximCase, choices
from tressette_core.coach.four.sight import Sight
from tressette_core.coach.games import coaching_of
from tressette_core.coach.judging.verdict import judge
from tressette_core.table.match import Deal
from tressette_tools.figures.games import fresh_deal, play_on, spoken
from tressette_tools.figures.playouts import Fork, losses
from tressette_tools.intervals import mean, ratio

LEVELS = ("easy", "normal")
#: A rare maxim gets fewer trials: those of so many deals for each one asked for.
PATIENCE = 3


def report(game: str, count: int, seed: int) -> Iterator[str]:
    rng, named = Random(seed), Counter[str | None]()
    for level in LEVELS:
        deals = [missed(game, level, rng) for _ in tqdm(range(count), leave=False, disable=None)]
        named.update(idea for each in deals for idea in each)
        share = ratio([(len(each) - each.count(None), len(each)) for each in deals])
        yield f"{level}: {share:.1%} of {sum(map(len, deals))} mistakes have an idea"
    lost: dict[str, list[float]] = defaultdict(list)
    for idea, _, points in trials(
        game, getattr(coaching_of(game).method, "maxims", ()), count, rng
    ):
        lost[idea].append(points)
    yield "\n| idea | share of mistakes | breaking it loses |\n|---|--:|--:|"
    for idea in coaching_of(game).ideas:
        yield f"| `{idea}` | {named[idea] / max(named.total(), 1):.1%} | {mean(lost[idea]):.2f} |"


def missed(game: str, level: str, rng: Random) -> list[str | None]:
    """The idea of each mistake of one seat, which sits where a person does at Normal."""
    deal = fresh_deal(rng, game)
    players = [level, "normal", "master" if deal.variant.has_partners else "normal", "normal"]
    deal, ideas = play_on(deal, players, rng, until=0), []
    while not deal.is_over:
        view = deal.view(deal.position.turn)
        deal = play_on(deal, players, rng, until=len(deal.plays) + 1)
        if view.seat == 0 and (verdict := finish(judge(view, deal.plays[-1]))).mistake:
            ideas.append(verdict.idea)
    return ideas


def trials(
    game: str, maxims: Sequence[Maxim], count: int, rng: Random
) -> list[tuple[str, str, float]]:
    """Each maxim up to `count` times, and once a deal: its idea, its case and the points lost."""
    tried, names, forks = Counter[str](), [], []
    for _ in range(PATIENCE * count):
        if not (wanted := [maxim for maxim in maxims if tried[maxim.idea] < count]):
            break
        deal, arisen = fresh_deal(rng, game), defaultdict[str, list[tuple[Deal, MaximCase]]](list)
        players = rng.choices((*LEVELS, "normal"), k=len(deal.variant.seats))
        deal = play_on(deal, players, rng, until=0)
        while not deal.is_over:
            if len(deal.position.legal) > 1:
                for idea, choice in choices(wanted, Sight(deal.view(deal.position.turn))):
                    arisen[idea].append((deal, choice))
            deal = play_on(deal, players, rng, until=len(deal.plays) + 1)
        for idea, cases in arisen.items():
            before, choice = rng.choice(cases)
            moves = [spoken(before, rng.choice(cards)) for cards in (choice.breaks, choice.keeps)]
            tried[idea] += 1
            names.append((idea, choice.case))
            forks.append(Fork(before, moves[0], moves[1]))
    return [(*name, lost) for name, [lost] in zip(names, losses(game, forks), strict=True)]
