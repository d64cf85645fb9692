"""An ending played out without errors, and what changes hands between two such lines."""

from collections.abc import Iterable
from typing import NamedTuple

from tressette_core.cards import Card, Cards, thirds_of
from tressette_core.position import Position, Trick
from tressette_core.rules import LAST_TRICK_THIRDS


class Spoils(NamedTuple):
    """Things that score."""

    cards: Cards = ()
    last_trick: bool = False

    @property
    def thirds(self) -> int:
        return sum(map(thirds_of, self.cards)) + LAST_TRICK_THIRDS * self.last_trick

    @property
    def figures(self) -> int:
        """How many of the cards are worth a third."""
        return sum(thirds_of(card) == 1 for card in self.cards)


class Line(NamedTuple):
    """The rest of a deal, as it turns out for `seat`, whose card opens it."""

    seat: int
    cards: Cards
    tricks: tuple[Trick, ...]  # from the one being played
    thirds: int  # with which the side of `seat` ends the deal
    partner: int | None = None
    scored: int | None = None  # its points, where they are not just its whole thirds

    @property
    def points(self) -> int:
        return self.thirds // 3 if self.scored is None else self.scored

    @property
    def won(self) -> tuple[Trick, ...]:
        return tuple(trick for trick in self.tricks if trick.winner in (self.seat, self.partner))

    def spoils(self, tricks: Iterable[Trick]) -> Spoils:
        """What scores in some of this line's tricks."""
        tricks = tuple(tricks)
        cards = sorted(card for trick in tricks for card in trick.cards if thirds_of(card))
        return Spoils(tuple(cards), self.tricks[-1] in tricks)

    def beyond(self, other: "Line") -> Spoils:
        """What `seat` takes in this line and not in `other`."""
        mine, anyway = self.spoils(self.won), other.spoils(other.won)
        cards = tuple(card for card in mine.cards if card not in anyway.cards)
        return Spoils(cards, mine.last_trick and not anyway.last_trick)

    def trick_with(self, card: Card) -> Trick:
        return next(trick for trick in self.tricks if card in trick.cards)

    def takes_with(self, card: Card) -> bool:
        """Does `card` take the trick that it is played to?"""
        trick = self.trick_with(card)
        return trick.played_by(trick.winner) == card

    def run_from(self, trick: Trick) -> tuple[Trick, ...]:
        """`trick`, and those that its winner takes straight after it."""
        later = self.tricks[self.tricks.index(trick) :]
        lost = (index for index, each in enumerate(later) if each.winner != trick.winner)
        return later[: next(lost, len(later))]


def line_between(start: Position, end: Position) -> Line:
    """The play from one position to the end of its deal, for the seat to move."""
    seat, variant, tricks = start.turn, start.variant, end.tricks[len(start.tricks) :]
    cards = tuple(card for trick in tricks for card in trick.cards)[len(start.trick) :]
    partner = variant.next_seat(seat, 2) if variant.has_partners else None
    side = variant.side_of(seat)
    return Line(seat, cards, tricks, end.thirds[side], partner, end.points[side])
