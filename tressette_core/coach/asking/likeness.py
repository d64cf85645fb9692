"""Knowing a hand again in disguise. Only a seat's own cards count, so it gives nothing away."""

from collections.abc import Collection, Iterable

from tressette_core.cards import SUITS, Card, strength_of, suit_of
from tressette_core.view import View

#: The ranks held in each suit, whichever suit that is.
Shape = tuple[tuple[int, ...], ...]


def shape_of(hand: Collection[Card]) -> Shape:
    by_suit = (sorted(strength_of(c) for c in hand if suit_of(c) == suit) for suit in SUITS)
    return tuple(sorted(map(tuple, by_suit)))


def shapes_held(views: Iterable[View]) -> set[Shape]:
    """Of each ten cards that these seats have held: as dealt, and after every draw."""
    shapes = set()
    for view in views:
        hand = set(view.dealt)
        shapes.add(shape_of(hand))
        for trick in view.tricks:
            if len(trick.draws) == len(trick.cards):
                hand ^= {trick.played_by(view.seat), trick.draws[view.seat != trick.winner]}
                shapes.add(shape_of(hand))
    return shapes
