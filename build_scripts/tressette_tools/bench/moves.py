"""The speed of moves and endgames, natively and under Pyodide, beside a baseline."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from statistics import fmean
from time import perf_counter
from typing import NamedTuple
from zlib import crc32

from tqdm import tqdm

from tressette_core.ai import levels
from tressette_core.ai.thinking import finish
from tressette_core.ai.two.beginner import normal_card
from tressette_core.ai.two.sampling import HiddenHands
from tressette_core.cards import Cards
from tressette_core.rules import Move, Rules
from tressette_core.table.match import Deal
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import TWO, VARIANTS
from tressette_core.view import View
from tressette_tools.bench.timing import COLD_ENDGAME, ENDGAME, Timing
from tressette_tools.intervals import percentile
from tressette_tools.protocol import write_request

TIMED_LEVELS = levels.LEVELS[1:]  # Easy is Normal, or quicker
#: Runs `timing.time_move` somewhere.
Runner = Callable[[str], str]
Baseline = Callable[[View, Random], Move]
PLAIN_PLAYOUTS = "ten random playouts of each legal card, in plain native Python"


def plain_playouts(view: View, rng: Random) -> Move:
    """The baseline when no bot is given: a fixed piece of ordinary native Python."""
    totals = dict.fromkeys(view.legal, 0)
    for _, (hidden, stock) in zip(range(10), _worlds(view, rng), strict=False):
        for card in totals:
            position = view.imagine_hands(hidden, stock).play(card)
            while not position.is_over:
                position = position.play(rng.choice(position.legal))
            totals[card] += position.points[view.variant.side_of(view.seat)]
    return Move((min if view.variant.lowest_wins else max)(totals, key=totals.__getitem__))


def _worlds(view: View, rng: Random) -> Iterator[tuple[list[Cards], list[int]]]:
    """Each seat's face-down cards, and the stock. For four, any cards will do: it is only timed."""
    if view.variant.has_stock:
        for hand in HiddenHands(view).sample(rng):
            stock = [card for card in view.unseen if card not in hand]
            rng.shuffle(stock)
            yield [tuple(hand)] * len(TWO.seats), stock
    sizes = [count - len(shown) for count, shown in zip(view.counts, view.face_up, strict=True)]
    sizes[view.seat] = 0
    while True:
        cards = iter(rng.sample(view.unseen, len(view.unseen)))
        yield [tuple(islice(cards, size)) for size in sizes], []


class Series(NamedTuple):
    """The times of one task on each position, by where it ran, and the baseline's beside them."""

    baseline: list[float]
    timings: dict[str, list[Timing]]


def positions(count: int) -> tuple[list[View], list[View]]:
    """From seeded deals between two Normals: a choice in tricks 1-10, and the lead to trick 11."""
    early: list[View] = []
    late: list[View] = []
    rng = Random(0)
    while len(late) < count:
        deal, choices = Deal.start(Rules(), rng.choice(TWO.seats), shuffled_deck(rng)), []
        while len(deal.plays) < TWO.stock_size:
            view = deal.view(deal.position.turn)
            if len(view.legal) > 1:
                choices.append(view)
            deal = deal.play(normal_card(view, rng))
        early.append(rng.choice(choices))
        late.append(deal.view(deal.position.turn))
    return early, late


def positions_for_four(count: int, game: str) -> list[View]:
    """From each of some seeded deals between four Normals, one turn that has a choice of cards."""
    views = []
    rng = Random(0)
    for _ in range(count):
        deal = Deal.start(Rules(game=game), rng.choice(VARIANTS[game].seats), shuffled_deck(rng))
        if deal.must_name_trumps:
            deal = deal.name_trumps(
                finish(levels.name_trumps("normal", deal.view(deal.leader), rng))
            )
        choices = []
        while not deal.is_over:
            view = deal.view(deal.position.turn)
            if len(view.legal) > 1:
                choices.append(view)
            deal = deal.play(*finish(levels.move("normal", view, rng)))
        views.append(rng.choice(choices))
    return views


def _rounds(count: int, game: str) -> list[tuple[Sequence[str], list[View]]]:
    """Tasks, and the positions to time them on."""
    if game != TWO.name:
        return [(TIMED_LEVELS, positions_for_four(count, game))]
    early, late = positions(count)
    return [(TIMED_LEVELS, early), ((ENDGAME,), late), ((COLD_ENDGAME,), late)]


def measure(
    count: int, baseline: Baseline, runners: Mapping[str, Runner], game: str = TWO.name
) -> dict[str, Series]:
    """Everyone takes each position in turn, so that a busy moment slows them all alike."""
    rounds = _rounds(count, game)
    measured: dict[str, Series] = {}
    with tqdm(total=len(rounds) * count, unit="position", leave=False, disable=None) as progress:
        for tasks, views in rounds:
            seconds: list[float] = []
            measured |= {task: Series(seconds, {name: [] for name in runners}) for task in tasks}
            # The first turn is not counted: it pays for imports and for reading weights.
            for turn, view in enumerate([views[-1], *views]):
                start = perf_counter()
                baseline(view, Random(0))
                if turn:
                    seconds.append(perf_counter() - start)
                    progress.update()
                for task in tasks:
                    for name, runner in runners.items():
                        reply = runner(json.dumps([task, write_request(view)]))
                        if turn:
                            measured[task].timings[name].append(Timing(*json.loads(reply)))
    return measured


def report(measured: Mapping[str, Series]) -> Iterator[str]:
    places = list(measured["master"].timings)
    is_for_two = ENDGAME in measured
    yield _row("milliseconds", ["baseline", *places, *(f"{name} ratio" for name in places)])
    for level in TIMED_LEVELS:
        yield _compared(f"{level.title()}, tricks 1-10, mean", measured[level], fmean)
    titles = {"hard": "Hard", "master": "Master"}
    in_detail = {ENDGAME: "first exact move", COLD_ENDGAME: "the same, cold"}
    for task, title in (in_detail if is_for_two else titles).items():
        yield _compared(f"{title}, median", measured[task], lambda times: percentile(times, 50))
        yield _compared(f"{title}, p95", measured[task], lambda times: percentile(times, 95))
        yield _compared(f"{title}, worst", measured[task], max)
    for task, title in (titles | ({COLD_ENDGAME: "endgame"} if is_for_two else {})).items():
        slices = [[each.longest_slice for each in run] for run in measured[task].timings.values()]
        cells = [f"{1000 * percentile(each, 95):.2f}" for each in slices]
        yield _row(f"longest slice, {title}, p95", ["", *cells])
    yield ""
    yield "signature: " + ", ".join(f"{_signature(measured, name)} ({name})" for name in places)


def _signature(measured: Mapping[str, Series], place: str) -> str:
    """The solver's nodes; for four, which has no solver, a checksum of the cards chosen."""
    if ENDGAME in measured:
        return f"{sum(each.nodes for each in measured[ENDGAME].timings[place])} nodes"
    cards = bytes(each.card for series in measured.values() for each in series.timings[place])
    return f"cards {crc32(cards):08x}"


def _compared(title: str, series: Series, statistic: Callable[[list[float]], float]) -> str:
    base = statistic(series.baseline)
    ours = [statistic([each.seconds for each in run]) for run in series.timings.values()]
    times = [f"{1000 * seconds:.2f}" for seconds in (base, *ours)]
    return _row(title, times + [f"{seconds / base:.2f}x" for seconds in ours])


def _row(title: str, cells: Sequence[str]) -> str:
    return f"{title:<28}" + "".join(f"{cell:>{10 + 4 * (n > 2)}}" for n, cell in enumerate(cells))
