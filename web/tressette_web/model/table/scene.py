"""The table at one moment: a pure function of the events so far."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import NamedTuple, TypeVar

from tressette_core.cards import Card, Cards, Suit, strength_of, suit_of
from tressette_core.rules import HAND_SIZE, Score
from tressette_core.variants import Variant
from tressette_core.view import View
from tressette_web.model.table.events import (
    Claimed,
    Declared,
    Drawn,
    Event,
    Named,
    Played,
    Scored,
    Signalled,
    Taken,
    ThrownIn,
    Turn,
    events_of,
)
from tressette_web.model.table.sitting import Sitting
from tressette_web.model.table.turning import YOU

T = TypeVar("T")


class Scene(NamedTuple):
    variant: Variant
    known: tuple[Cards, ...]  # by seat: the cards that the player knows it to hold
    counts: tuple[int, ...]  # by seat
    stock: int
    score: Score  # this and the next two are by side
    piles: Score  # tricks
    thirds: Score
    voids: tuple[frozenset[int], ...]  # by seat: the suits of which it has no face-down card
    turn: int | None = None  # None while the table is busy
    played: Cards = ()
    trick: tuple[Played, ...] = ()
    signal: str = ""
    last: Taken | None = None
    last_signal: str = ""
    drawn: tuple[Drawn, ...] = ()  # after the last trick
    accusi: tuple[Declared, ...] = ()
    is_gathering: bool = False  # the last trick is on its way to its pile
    laid: Named | Declared | Claimed | ThrownIn | None = None  # spread on the table for a moment
    is_scored: bool = False
    trumps: Suit | None = None  # once they have been heard

    @property
    def hand(self) -> list[Card]:
        """The player's cards, in the order of the keys 1 to 0."""
        return in_hand_order(self.known[YOU])

    @property
    def holder(self) -> Played | None:
        """The card that takes the trick as it stands."""
        if not self.trick:
            return None
        cards = tuple(each.card for each in self.trick)
        return self.trick[self.variant.trick_winner(cards, 0, self.trumps)]

    @property
    def is_trick_full(self) -> bool:
        return len(self.trick) == len(self.counts)

    @property
    def awaits_trumps(self) -> bool:
        return self.variant.has_trumps and self.trumps is None

    @property
    def trumping(self) -> tuple[Played, ...]:
        """The trumps in the trick, if another suit was led."""
        trumps = tuple(each for each in self.trick if suit_of(each.card) == self.trumps)
        return () if trumps[:1] == self.trick[:1] else trumps

    def after(self, event: Event) -> "Scene":
        match event:
            case Turn(seat):
                return self._replace(turn=seat, is_gathering=False, laid=None)
            case Named(_, suit):
                return self._replace(turn=None, trumps=suit, laid=event)
            case Played(seat, card):
                held = tuple(each for each in self.known[seat] if each != card)
                is_discard = self.trick and suit_of(card) != suit_of(self.trick[0].card)
                scene = self._out_of_the_suit(seat) if is_discard else self
                return scene._holding(seat, held, -1)._replace(
                    turn=None, played=(*self.played, card), trick=(*self.trick, event)
                )
            case Signalled(seat, signal):
                scene = self._out_of_the_suit(seat) if signal == "volo" else self
                return scene._replace(signal=signal)
            case Taken(trick, thirds):
                side = self.variant.side_of(trick.winner)
                return self._replace(
                    piles=_plus(self.piles, side, 1),
                    thirds=_plus(self.thirds, side, thirds),
                    trick=(),
                    signal="",
                    last=event,
                    last_signal=self.signal,
                    drawn=(),
                    is_gathering=True,
                )
            case Drawn(seat, card):
                scene = self._holding(seat, (*self.known[seat], card), 1)
                return scene._replace(stock=self.stock - 1, drawn=(*self.drawn, event))
            case Declared(seat):
                held = tuple({*self.known[seat], *event.cards}.difference(self.played))
                return self._holding(seat, held, 0)._replace(
                    score=_plus(self.score, self.variant.side_of(seat), event.points),
                    accusi=(*self.accusi, event),
                    is_gathering=False,
                    laid=event,
                )
            case Claimed(_, rest):
                return self.through(rest)._replace(is_gathering=False, laid=event)
            case ThrownIn(seat, cards):
                return self._replace(laid=ThrownIn(seat, tuple(in_hand_order(cards))))
            case Scored(score):
                return self._replace(score=score, is_gathering=False, laid=None, is_scored=True)

    def through(self, events: Iterable[Event]) -> "Scene":
        return reduce(Scene.after, events, self)

    def _out_of_the_suit(self, seat: int) -> "Scene":
        voids = self.voids[seat] | {suit_of(self.trick[0].card)}
        return self._replace(voids=_with(self.voids, seat, voids))

    def _holding(self, seat: int, known: Cards, change: int) -> "Scene":
        counts = _plus(self.counts, seat, change)
        return self._replace(known=_with(self.known, seat, tuple(sorted(known))), counts=counts)


def opening(sitting: Sitting) -> Scene:
    """The scene before any event."""
    view, variant = sitting.view, sitting.variant

    def known(seat: int) -> Cards:
        if sitting.mode.has_open_cards:
            return tuple(sorted(sitting.deal.dealt(seat)))
        return view.dealt if seat == YOU else ()

    counts, nothing = (HAND_SIZE,) * len(variant.seats), variant.no_score
    hands, voids = tuple(map(known, variant.seats)), (frozenset[int](),) * len(counts)
    return Scene(variant, hands, counts, variant.stock_size, view.score, nothing, nothing, voids)


def story(sitting: Sitting) -> tuple[Event, ...]:
    return _story(sitting.view, sitting.score if sitting.is_deal_over else None)


@lru_cache(maxsize=1)  # each move asks again for the story that the last one ended on
def _story(view: View, score: Score | None) -> tuple[Event, ...]:
    return tuple(events_of(view, score))


def in_hand_order(cards: Iterable[Card]) -> list[Card]:
    """By suit, strongest first."""
    return sorted(cards, key=lambda card: (suit_of(card), -strength_of(card)))


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _plus(figures: Score, index: int, change: int) -> Score:
    return _with(figures, index, figures[index] + change)
