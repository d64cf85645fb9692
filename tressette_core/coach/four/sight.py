"""What the seat to move can be sure of, at a table of four."""

from collections.abc import Callable, Sequence

from tressette_core.cards import Card, Cards, suit_of, thirds_of
from tressette_core.coach.reasons.suits import above, in_suit
from tressette_core.rules import beats
from tressette_core.view import View

US, PARTNER, THEM = "us", "partner", "them"


class Sight:
    """In a puzzle it is given all the `hands`."""

    def __init__(self, view: View, hands: Sequence[Cards] = ()) -> None:
        self.view, variant = view, view.variant
        self.hand, self.legal, self.trick = view.hand, view.legal, view.trick
        self.partner = variant.next_seat(view.seat, 2) if variant.has_partners else None
        to_come = range(1, len(variant.seats) - len(view.trick))
        self.later = [variant.next_seat(view.seat, steps) for steps in to_come]
        #: The cards that each other seat may hold.
        self.possible = hands or [
            (*up, *(card for card in view.unseen if suit_of(card) not in voids))
            for up, voids in zip(view.face_up, view.voids, strict=True)
        ]
        #: The cards in the other three hands.
        self.out = view.shown + view.unseen
        self.pot = sum(map(thirds_of, view.trick))
        self.is_discarding = bool(view.trick) and not in_suit(view.hand, view.trick[0])
        #: The legal cards that are trumps, and those that are not.
        self.trumps = self.cards(self.is_trump)
        self.plain = self.but(*self.trumps)
        #: Who is certain to take the trick after each card, unless our partner overtakes us.
        self.takers = {card: self._taker(card) for card in self.legal}

    def holder(self, card: Card) -> int:
        """The seat that holds the trick once `card` is on it."""
        return self.view.holder_after(card)

    def _taker(self, card: Card) -> str | None:
        view, holder = self.view, self.holder(card)
        top = (*view.trick, card)[(holder - view.trick_leader) % len(view.variant.seats)]
        ours = holder in (view.seat, self.partner)
        for seat in self.later:
            if (seat == self.partner) != ours and self._may_beat(seat, top, (*view.trick, card)[0]):
                return None
        return US if holder == view.seat else PARTNER if ours else THEM

    def _may_beat(self, seat: int, top: Card, led: Card) -> bool:
        cards = self.possible[seat]
        if self.view.trumps is not None and self._must_follow(seat, led):
            cards = in_suit(cards, led)
        return any(beats(card, top, self.view.trumps) for card in cards)

    def _must_follow(self, seat: int, led: Card) -> bool:
        """Has it a card of the suit that nobody else can have?"""
        others = [each for each in self.view.variant.seats if each not in (seat, self.view.seat)]
        return any(
            all(card not in self.possible[other] for other in others)
            for card in in_suit(self.possible[seat], led)
        )

    def is_trump(self, card: Card) -> bool:
        return suit_of(card) == self.view.trumps

    @property
    def opponents(self) -> list[int]:
        return [s for s in self.view.variant.seats if s not in (self.view.seat, self.partner)]

    @property
    def their_trumps(self) -> Cards:
        """Those that an opponent may hold, weakest first."""
        held = {card for seat in self.opponents for card in self.possible[seat]}
        return tuple(sorted(filter(self.is_trump, held)))

    @property
    def we_named_trumps(self) -> bool:
        return self.view.leader not in self.opponents

    def partner_lacks(self, card: Card) -> bool:
        """Is our partner known to have none of this card's suit?"""
        return self.partner is not None and suit_of(card) in self.view.voids[self.partner]

    def _awaits_trump(self, card: Card) -> bool:
        """Is an opponent known to have none of this card's suit, while it may hold a trump?"""
        hands = (self.possible[seat] for seat in self.opponents)
        return any(not in_suit(each, card) and any(map(self.is_trump, each)) for each in hands)

    def answers_busso(self, card: Card) -> bool:
        """Is this our highest card in the suit that our partner has just called for?"""
        view = self.view
        called = (
            view.trick and view.trick_leader == self.partner and view.signals[-1:] == ("busso",)
        )
        is_highest = bool(called) and in_suit(view.hand, view.trick[0])[-1:] == (card,)
        return is_highest and not self._awaits_trump(card)

    def returns_suit(self, card: Card) -> bool:
        """Is this a lead in the suit of our partner's latest *busso*?"""
        view = self.view
        said = zip(view.tricks, view.signals, strict=False)
        calls = [t.cards[0] for t, word in said if word == "busso" and t.leader == self.partner]
        is_called = not view.trick and bool(in_suit(tuple(calls[-1:]), card))
        return is_called and not self._awaits_trump(card)

    def threats(self, card: Card) -> Cards:
        """The cards above `card` that an opponent yet to play may hold, weakest first."""
        seats = (seat for seat in self.later if seat != self.partner)
        return above(tuple({each for seat in seats for each in self.possible[seat]}), card)

    def goes_ahead(self, card: Card) -> bool:
        return self.holder(card) == self.view.seat

    def wins(self, card: Card) -> bool:
        """Is it sure that no opponent takes the trick from this card?"""
        return self.takers[card] == US

    def is_top(self, card: Card) -> bool:
        """Is it the best left in its suit? It may still be trumped."""
        return not above(self.out, card)

    def is_master(self, card: Card) -> bool:
        """Would it take any trick that it led?"""
        return not any(beats(each, card, self.view.trumps) for each in self.out)

    def suit(self, card: Card) -> Cards:
        return in_suit(self.hand, card)

    def cards(self, test: Callable[[Card], object]) -> Cards:
        return tuple(filter(test, self.legal))

    def but(self, *cards: Card) -> Cards:
        return tuple(card for card in self.legal if card not in cards)
