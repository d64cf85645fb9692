"""The one place that turns the table, so that this person sits at the bottom.

A `Game` numbers its seats as they were dealt. All that is shown or summed up is turned first.
"""

from functools import lru_cache
from typing import TypeVar

from tressette_core.table.match import Deal, Match
from tressette_core.view import View

T = TypeVar("T")

#: Once the table is turned: this person's seat, and their side.
YOU = US = 0


def turned(items: tuple[T, ...], seat: int) -> tuple[T, ...]:
    """Things kept by seat or by side, starting from those of `seat`.

    >>> turned(("south", "east", "north", "west"), 3), turned((7, 4), 3)
    (('west', 'south', 'east', 'north'), (4, 7))
    """
    first = seat % len(items)
    return items[first:] + items[:first]


def turned_view(view: View) -> View:
    seat = view.seat
    if seat == YOU:
        return view
    leader, score = view.variant.next_seat(view.leader, -seat), turned(view.score, seat)
    known = view.dealt, turned(view.declared, seat), view.plays, view.draws, view.signals
    return View(view.rules, YOU, leader, score, *known, view.trumps)


def turned_match(match: Match, seat: int) -> Match:
    if seat == YOU:
        return match
    return Match(match.rules, tuple(_turned_deal(deal, seat) for deal in match.deals))


@lru_cache(32)  # turning replays the deal, and each play asks again for the deals before it
def _turned_deal(deal: Deal, seat: int) -> Deal:
    for _ in range(seat):
        deal = deal.swapped()
    return deal
