"""A review under Pyodide against what a native bot spends on one side of the same deal."""

import json
from collections.abc import Iterator
from contextlib import closing
from random import Random
from statistics import fmean
from time import perf_counter

from tqdm import tqdm

from tressette_core.table.match import Deal, Match
from tressette_core.table.record import write_record
from tressette_tools.arena.players import Player, open_player
from tressette_tools.bench.wasm import Pyodide
from tressette_tools.coach_figures import timed
from tressette_tools.coach_figures.games import fresh_deal, play_on
from tressette_tools.intervals import percentile

# Easy makes the most endgame mistakes, and each one is played out twice to explain it.
PLAYERS = ("easy", "normal")


def report(count: int, rng: Random, baseline: str) -> Iterator[str]:
    yield "| milliseconds | mean | median | p95 | worst | slice, p99 | slice, worst |"
    yield "|---|---|---|---|---|---|---|"
    with (
        closing(open_player(baseline, "the baseline")) as bot,
        closing(Pyodide(timed.__name__, timed.time_work.__name__)) as pyodide,
    ):
        sides, reviews = [], []
        for _ in tqdm(range(count), "reviews", leave=False, disable=None):
            deal = play_on(fresh_deal(rng), PLAYERS, rng)
            sides.append([_one_side(bot, deal)])
            reviews.append(json.loads(pyodide.call(write_record(Match(deal.rules, (deal,))))))
        yield _row("baseline, one side of a deal", sides)
        yield _row("review", reviews)
        for rating in (1000, 1500, 2000):
            orders = [json.dumps([rating, rng.getrandbits(32)]) for _ in range(count)]
            yield _row(f"puzzle near {rating}", [json.loads(pyodide.call(o)) for o in orders])
    ratios = [sum(review) / sum(side) for review, side in zip(reviews, sides, strict=True)]
    yield (
        f"\nReview against baseline: {sum(map(sum, reviews)) / sum(map(sum, sides)):.1f}x in all,"
        f" {max(ratios):.1f}x at worst, {ratios[0]:.1f}x for the first, which reads the weights"
    )


def _one_side(bot: Player, deal: Deal) -> float:
    moments = map(deal.rewound, range(len(deal.plays)))
    views = [each.view(0) for each in moments if each.position.turn == 0]
    start = perf_counter()
    for view in views:
        bot.choose(view, Random(0))
    return perf_counter() - start


def _row(title: str, runs: list[list[float]]) -> str:
    totals = [sum(run) for run in runs]
    slices = [each for run in runs if len(run) > 1 for each in run]
    cells = [f"{1000 * fmean(totals):.0f}"]
    cells += [f"{1000 * percentile(totals, each):.0f}" for each in (50, 95, 100)]
    cells += [f"{1000 * percentile(slices, each):.1f}" if slices else "" for each in (99, 100)]
    return f"| {title} | {' | '.join(cells)} |"
