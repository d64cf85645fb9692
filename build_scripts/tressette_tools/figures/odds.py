"""Do the odds come true, and how much better are they than evenly imagined deals?

They are asked of the seat to move, at one play in each trick. Evenly imagined deals know all that
the facts settle, so the gain is the network's alone. What is settled is left out of the bands.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from math import log
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from tressette_core.ai.thinking import finish
from tressette_core.coach.odds.estimate import even_odds, odds_of
from tressette_core.table.match import Deal
from tressette_core.variants import VARIANTS
from tressette_tools.arena.players import Level, Player, open_player
from tressette_tools.figures.games import fresh_deal
from tressette_tools.intervals import ratio

BANDS = 10


class Guess(NamedTuple):
    """Of one card in one place."""

    chance: float
    even: float
    is_true: bool


def report(game: str, count: int, seed: int, strangers: Sequence[str] = ()) -> Iterator[str]:
    heads = " | ".join(f"{100 * band // BANDS}%" for band in range(BANDS))
    yield "A band has the points by which its odds came true more often than they said.\n"
    yield f"| among | log-loss | even | gain | {heads} |"
    yield "|---|" + "--:|" * (3 + BANDS)
    for name in ("master", "normal"):
        yield row(name, measure(game, Level(name), count, Random(seed)))
    for command in strangers:
        with closing(open_player(command, "the stranger")) as player:
            yield row(command, measure(game, player, count, Random(seed)))


def measure(game: str, player: Player, count: int, rng: Random) -> list[list[Guess]]:
    """The guesses of each deal, with `player` in every seat."""
    variant, deals = VARIANTS[game], []
    seats = len(variant.seats)
    for _ in tqdm(range(count), leave=False, disable=None):
        deal, guesses = fresh_deal(rng, game), list[Guess]()
        if deal.must_name_trumps:
            deal = deal.name_trumps(player.name_trumps(deal.view(deal.leader), rng))
        for _ in range(variant.stock_size // seats or variant.tricks - 1):
            asked = rng.randrange(seats)
            for position in range(seats):
                guesses += _guesses(deal) if position == asked else ()
                deal = deal.play(*player.choose(deal.view(deal.position.turn), rng))
        deals.append(guesses)
    return deals


def _guesses(deal: Deal) -> Iterator[Guess]:
    position = deal.position
    view = deal.view(position.turn)
    both = finish(odds_of(view)).chances, finish(even_odds(view)).chances
    for card in view.unseen:
        chances = [(*each[card], 1 - sum(each[card])) for each in both]
        places = (*position.hands, position.stock) if position.stock else position.hands
        for cards, chance, even in zip(places, *chances, strict=False):
            yield Guess(chance, even, card in cards)


def losses(guesses: Sequence[Guess]) -> tuple[float, float, int]:
    """The log-loss of the odds and of evenly imagined deals, each summed over so many cards."""
    true = [each for each in guesses if each.is_true]
    return -sum(log(each.chance) for each in true), -sum(log(each.even) for each in true), len(true)


def row(name: str, deals: Sequence[Sequence[Guess]]) -> str:
    summed = list(map(losses, deals))
    ours, even, cards = map(sum, zip(*summed, strict=True))
    gain = ratio([(even - ours, even) for ours, even, _ in summed])
    cells = [name, f"{ours / cards:.3f}", f"{even / cards:.3f}", f"{gain:.1%}"]
    for band in range(BANDS):
        inside = (
            [each for each in guesses if 0 < each.chance < 1 and int(each.chance * BANDS) == band]
            for guesses in deals
        )
        errors = [(100 * sum(g.is_true - g.chance for g in each), len(each)) for each in inside]
        cells.append(f"{ratio([each for each in errors if each[1]]):+z.0f}")
    return f"| {' | '.join(cells)} |"
