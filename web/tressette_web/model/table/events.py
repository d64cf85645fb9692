"""What happens in a deal, as the player sees it. Scenes, pauses, speech and motion read these."""

from collections.abc import Iterator
from typing import NamedTuple

from tressette_core.cards import Card, Cards, Suit
from tressette_core.position import Trick
from tressette_core.rules import Declaration, Score, trick_thirds
from tressette_core.view import View


class Named(NamedTuple):
    """As trumps."""

    seat: int
    suit: Suit


class Played(NamedTuple):
    seat: int
    card: Card


class Signalled(NamedTuple):
    seat: int
    signal: str


class Taken(NamedTuple):
    trick: Trick
    thirds: int


class Drawn(NamedTuple):
    seat: int
    card: Card


class Declared(NamedTuple):
    seat: int
    made: tuple[Declaration, ...]

    @property
    def cards(self) -> Cards:
        return tuple(dict.fromkeys(card for each in self.made for card in each.cards))

    @property
    def points(self) -> int:
        return sum(each.points for each in self.made)


class Claimed(NamedTuple):
    """The player lays down the rest. What follows from that is over at once."""

    cards: Cards
    rest: tuple["Event", ...]


class ThrownIn(NamedTuple):
    """A hand is shown and sent *a monte*. It is no part of any deal's story."""

    seat: int
    cards: Cards


class Turn(NamedTuple):
    seat: int


class Scored(NamedTuple):
    score: Score  # of the match


Event = Named | Played | Signalled | Taken | Drawn | Declared | Claimed | ThrownIn | Turn | Scored


def events_of(view: View, score: Score | None) -> Iterator[Event]:
    """The deal so far. `score` is the match's once the deal is over, and None until then."""
    variant = view.variant
    seats = len(variant.seats)
    accusi = [Declared(seat, made) for seat, made in enumerate(view.declared) if made]
    if view.trumps is not None:
        yield Turn(view.leader)
        yield Named(view.leader, view.trumps)
    if variant.plays_before_declaring == 0:
        yield from accusi
    leaders = [view.leader, *(trick.winner for trick in view.tricks)]
    for index, card in enumerate(view.plays):
        number, place = divmod(index, seats)
        seat = variant.next_seat(leaders[number], place)
        yield Turn(seat)
        yield Played(seat, card)
        if not place and view.signals and view.signals[number]:
            yield Signalled(seat, view.signals[number])
        if place == seats - 1:
            trick = view.tricks[number]
            yield Taken(trick, trick_thirds(trick.cards, last=number + 1 == variant.tricks))
            has_gone_out = score is not None and index + 1 == len(view.plays)
            for steps, drawn in enumerate(() if has_gone_out else trick.draws):
                yield Drawn(variant.next_seat(trick.winner, steps), drawn)
        if variant.plays_before_declaring == index + 1:
            yield from accusi
    yield Turn(view.turn) if score is None else Scored(score)
