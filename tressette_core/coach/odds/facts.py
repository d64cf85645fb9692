"""What the play has made public about the other hands."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from tressette_core.cards import SUITS, Card, Suit, make_card, suit_of
from tressette_core.rules import CODAS, TOP_RANKS
from tressette_core.view import View

#: A signal is a fact of its own name. The first two leave a seat no hidden card of the suit.
VOID, VOLO, DISCARD, NAMED, UNDECLARED = "void", "volo", "discard", "named", "undeclared"


class Fact(NamedTuple):
    kind: str
    seat: int
    suit: Suit
    #: The card that was played, or for UNDECLARED the one that would have made an accuso.
    card: Card | None = None
    trick: int | None = None  # counted from 1

    @property
    def is_void(self) -> bool:
        return self.kind in (VOID, VOLO)


def facts_of(view: View) -> list[Fact]:
    """Those that still bear on a hidden card, by suit and then by seat.

    Of one seat in one suit, a void says all; otherwise there are its latest signal and its first
    discard.
    """
    found: dict[tuple[Suit, int, str], Fact] = {}
    if view.trumps is not None:
        found[view.trumps, view.leader, NAMED] = Fact(NAMED, view.leader, view.trumps)
    for fact in _told_by_the_play(view):
        if fact.is_void or fact.kind == DISCARD:
            found.setdefault((fact.suit, fact.seat, VOID if fact.is_void else DISCARD), fact)
        else:
            found[fact.suit, fact.seat, "signal"] = fact
    for seat, (card, *others) in undeclared(view):
        if not others:
            found[suit_of(card), seat, str(card)] = Fact(UNDECLARED, seat, suit_of(card), card)
    hidden = set(map(suit_of, view.unseen))
    telling = (
        fact
        for fact in found.values()
        if fact.seat != view.seat
        and fact.suit in hidden
        and (fact.is_void or fact.suit not in view.voids[fact.seat])
    )
    return sorted(telling, key=lambda fact: (fact.suit, fact.seat))


def _told_by_the_play(view: View) -> Iterator[Fact]:
    for number, (leader, cards) in enumerate(view.tricks_begun, 1):
        led = suit_of(cards[0])
        if view.signals and view.signals[number - 1]:
            yield Fact(view.signals[number - 1], leader, led, cards[0], number)
        for steps, card in enumerate(cards):
            seat = view.variant.next_seat(leader, steps)
            if suit_of(card) != led:
                yield Fact(VOID, seat, led, card, number)
            if suit_of(card) not in (led, view.trumps):
                yield Fact(DISCARD, seat, suit_of(card), card, number)


def promises(view: View) -> Iterator[tuple[int, Suit]]:
    """Each other seat and suit in which a *busso* or a *liscio* vouches for a hidden card."""
    played = view.played
    for kind, seat, suit, _, trick in _told_by_the_play(view):
        if kind in ("busso", "liscio") and seat != view.seat:
            since = (*played[seat][trick:], *view.face_up[seat])
            if suit not in map(suit_of, since):
                yield seat, suit


def undeclared(view: View) -> Iterator[tuple[int, frozenset[Card]]]:
    """Each other seat, with hidden cards that it cannot all hold: it would have declared more."""
    order = TOP_RANKS + CODAS[view.rules.coda]
    runs = [
        [make_card(suit, strength) for strength in order[:length]]
        for suit in SUITS
        for length in range(len(TOP_RANKS), len(order) + 1)
    ]
    threes = [
        [make_card(suit, strength) for suit in suits]
        for strength in TOP_RANKS
        for suits in combinations(SUITS, 3)
    ]
    told, hidden = (view.rules, view.plays, view.trumps), set(view.unseen)
    for seat, played in enumerate(view.played):
        dealt = {*played, *view.face_up[seat]}.difference(view.draws)
        smallest: list[frozenset[Card]] = []
        for cards in (*runs, *threes) if seat != view.seat else ():
            missing = frozenset(cards) - dealt
            is_new = missing and missing <= hidden and not any(map(missing.issuperset, smallest))
            if is_new and view.variant.declared(dealt | missing, *told) != view.declared[seat]:
                smallest.append(missing)
                yield seat, missing
