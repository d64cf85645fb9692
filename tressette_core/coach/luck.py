"""Luck in a deal for two, measured where chance acts: at the deal and at each draw.

Both parts average exactly zero, however well or badly the players play and whatever the
network's errors: the deal's because swapping the seats turns its sign, and a draw's because it is
measured against the other cards that the stock could have given.
"""

from math import fsum
from typing import NamedTuple

from tressette_core.ai.thinking import Thinking
from tressette_core.coach.judging.course import EVEN, Adviser, expected_for_two
from tressette_core.table.match import Deal
from tressette_core.variants import TWO


class Luck(NamedTuple):
    """Seat 0's, in card points."""

    deal: float
    draws: tuple[float, ...]  # after each trick that drew cards

    @property
    def total(self) -> float:
        return self.deal + fsum(self.draws)


def measure(deal: Deal) -> Thinking[Luck]:
    dealt = (yield from expected_for_two(deal.rewound(0), Adviser())) - EVEN
    draws = []
    drawing = len(deal.plays) - (deal.went_out is not None)  # nobody draws once a side is out
    for count in range(len(TWO.seats), min(drawing, TWO.stock_size) + 1, len(TWO.seats)):
        draws.append((yield from _of_draws(deal.rewound(count - 1), deal.plays[count - 1])))
    return Luck(dealt, tuple(draws))


def _of_draws(before: Deal, card: int) -> Thinking[float]:
    """The outlook after `card` ends a trick, less its mean over every cut of the stock.

    The cuts give each card of the stock once to each seat.
    """
    stock = before.position.stock
    outlooks = []
    for cut in range(len(stock)):
        position = before.position._replace(stock=stock[cut:] + stock[:cut])
        deck = before.deck[: -len(stock)] + position.stock
        after = before._replace(deck=deck, position=position).play(card)
        outlooks.append((yield from Adviser().outlook(after)))
        yield
    return outlooks[0] - fsum(outlooks) / len(outlooks)
